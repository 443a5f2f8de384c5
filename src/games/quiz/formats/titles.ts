// What the title of a column, the name of a JSON field or the label of a line says that it holds.

import { withoutAccents } from '../../../engine/text.ts';
import { anyOf, type Term } from '../questions/vocabulary.ts';
import { TOLERANCE_TITLE } from './kind-words.ts';
import type { Role } from './roles.ts';

/** A lone "Answer" is the key only if no column says "Correct". */
export type Meaning = Role | 'answer';

const END = '(?: |$)';
const QUESTION = anyOf('question');
const CHOICE = new RegExp(`^(?:${anyOf('choice')} ?(?:# )?(\\d+|[a-j])${END}|([a-j]|\\d)$)`);
const EXTRAS = ['type', 'media', 'explanation', 'seconds', 'topic', 'level', 'passage'] as const;

function opening(term: Term): string {
  return `^${anyOf(term)}${END}`;
}

/** The first that fits decides. */
const SOURCES: [Meaning, string][] = [
  ['skip', `^(${QUESTION} |q )?${anyOf('number')}$|^${QUESTION} ${anyOf('number')}${END}`],
  ['skip', `^${anyOf('number')} (de |da |de la )?${QUESTION}$`],
  ...EXTRAS.map((term): [Meaning, string] => [term, `^(${QUESTION} )?${anyOf(term)}${END}`]),
  ['explanation', `^${anyOf('answer')} ${anyOf('explanation')}`],
  ['tolerance', TOLERANCE_TITLE],
  ['code', opening('code')],
  ['wrong', opening('wrong')],
  ['correct', opening('correct')],
  ['choice', CHOICE.source],
  ['choices', opening('choices')],
  ['question', `${opening('question')}|^(q|text|texto|texte)$`],
  ['answer', `^${anyOf('answer')}( s)?( ${anyOf('place')}| index| idx| text)?( [01] based)?$`],
  ['term', `^${anyOf('term')}$`],
  ['meaning', `^${anyOf('meaning')}$`],
];
const PATTERNS = SOURCES.map(([meaning, source]) => ({ meaning, pattern: new RegExp(source) }));
/** "Option 1 image" and "Correct feedback" hold no choice and no key. */
const ABOUT_ANOTHER = new RegExp(` (image|${anyOf('explanation')})${END}`);

/** "Answer_1 (Optional)" gives "answer 1 optional". */
export function wordsOf(title: string): string {
  const spaced = withoutAccents(title.slice(0, 200)).replace(/([a-z])([A-Z])/g, '$1 $2');
  const words = spaced.toLowerCase().match(/\p{sc=Han}+|[^\P{L}\p{sc=Han}]+|\d+|#/gu);
  return words?.join(' ') ?? '';
}

export function meaningOf(words: string): Meaning | undefined {
  const meaning = PATTERNS.find(({ pattern }) => pattern.test(words))?.meaning;
  const isAnswer = meaning === 'choice' || meaning === 'correct' || meaning === 'wrong';
  return isAnswer && ABOUT_ANOTHER.test(words) ? undefined : meaning;
}

/** The number by which a key names a choice's column: 2 for "Option B". */
export function choiceNumber(words: string): number | undefined {
  const [, named, bare] = CHOICE.exec(words) ?? [];
  const label = named ?? bare;
  if (!label) return undefined;
  return /\d/.test(label) ? Number(label) : label.charCodeAt(0) - 96;
}
