// How a sheet or JSON names the kinds of question, in the languages of `vocabulary.ts`. The words
// are model-written. Each is a regular expression over folded text.

import { fold } from '../../../engine/text.ts';
import type { Kind } from '../questions/question.ts';

export type NamedKind = Kind | 'essay' | 'other';

/** The first that fits decides. "Multiple choice" is none: people mean both kinds by it. */
const NAMES: [NamedKind, RegExp][] = [
  ['other', /poll|draw|slide|cloud|survey|enquete|encuesta|sondage|umfrage|投票/],
  [
    'essay',
    /essay|open|long answer|paragraph|dissertativa|discursiva|aberta|ensayo|abierta|redaction|ouverte|aufsatz|offen|简答|论述|问答/,
  ],
  [
    'all',
    /^all\b|^(todas|toutes)$|check ?box|multi(ple)? ?(select|answer|response|correct)|select all|^m[sr]q?$|caixa|varias|casilla|plusieurs|cases a cocher|mehrfach|多选|多選/,
  ],
  ['match', /match|pair|associa|correspond|emparej|relacion|apparie|zuordn|匹配|连线|配对/],
  ['order', /order|sequen|sort|rank|orde[mn]|ordre|reihenfolge|排序/],
  ['number', /num(ber|er)|nombre|zahl|数值|数字/],
  [
    'text',
    /^text[eo]?$|short|blank|fill|typ(e|ing)|^(fib|sa)$|curta|lacuna|corta|completar|courte|trou|kurz|lucke|填空/,
  ],
  ['choice', /^(choice|any|radio|qualquer|au choix|任选)$|single|unica|unique|einfach|单选|單選/],
];

const ASKS_FOR_ALL = new RegExp(
  [
    'all that (apply|are)|\\b(select|choose|mark|tick|check|pick) (all|every|both|two|three|[2-4])\\b',
    '(marque|assinale|selecione|marca|selecciona|seleccione) (tod[ao]s|duas|dos)',
    '(cochez|selectionnez|choisissez) (tou(te)?s|deux)',
    'alle (zutreffenden|richtigen)|多选|多選',
  ].join('|'),
);

export const TOLERANCE_TITLE = '^(toleran(ce|cia|z)|margin|marge[mn]?|误差|容差)( |$)';

export function kindNamed(name: string): NamedKind | undefined {
  const words = fold(name).replace(/[\s_-]+/g, ' ');
  return NAMES.find(([, pattern]) => pattern.test(words))?.[0];
}

/** Such as "Mark all that apply." */
export function asksForAll(question: string): boolean {
  return ASKS_FOR_ALL.test(fold(question));
}
