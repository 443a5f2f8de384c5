export type Row = readonly string[];

export interface Header {
  /** Its index among the rows. */
  row: number;
  question: number;
  /** The columns of choices, with the number from 1 by which a key names each. */
  choices: { column: number; number: number }[];
  /** The key. Beside `wrong` columns, these hold the right choices themselves. */
  keys: number[];
  wrong: number[];
  /** The title of the key's column says that it holds numbers or letters. */
  keyIsByPlace: boolean;
  extras: Partial<Record<Extra, number>>;
}

const MAX_TITLE_ROWS = 100;

const EXTRAS = {
  type: /^(question )?type\b/,
  media: /^(question )?(image|picture|audio|video|media)\b/,
  explanation: /^((answer|question) )?(explanation|feedback|rationale)|^explica/,
  seconds: /^(question )?(time|timer|seconds|secs|duration|tempo)\b/,
  topic: /^(question )?(topic|category|subject|tema)\b/,
  level: /^(question )?(level|difficulty)\b/,
};
export type Extra = keyof typeof EXTRAS;

const JSON_MEMBER = /"\s?:/;
const NUMBERING = /^question (#|(no|nr|num|number|id)\b)/;
const QUESTION = /^(questions?|prompt|pergunta|pregunta|frage)\b|^(q|text)$/;
const CHOICE =
  /^(?:(?:answer )?(?:answer|option|choice|alternative|opcao|alternativa|resposta) (?:# )?(\d+|[a-z])\b|([a-j]|\d)$)/;
const WRONG = /^(incorrect|wrong|distractor)\b/;
const KEY = /^(correct|right|key|answer key|solution|resposta correta|correta|gabarito)\b/;
const LONE_ANSWER = /^(answers?|resposta)( s)?( (letter|number|#))?$/;

/** "Answer_1 (Optional)" gives "answer 1 optional". */
function wordsOf(title: string): string {
  const plain = title.slice(0, 200).normalize('NFD').replace(/\p{M}/gu, '');
  const spaced = plain.replace(/([a-z])([A-Z])/g, '$1 $2').toLowerCase();
  return spaced.match(/\p{L}+|\d+|#/gu)?.join(' ') ?? '';
}

function choiceColumns(titles: string[]): Header['choices'] {
  return titles.flatMap((title, column) => {
    const [, named, bare] = CHOICE.exec(title) ?? [];
    const label = named ?? bare;
    if (!label || /\b(image|feedback|explanation)\b/.test(title)) return [];
    return [{ column, number: /\d/.test(label) ? Number(label) : label.charCodeAt(0) - 96 }];
  });
}

function headerAt(cells: Row, row: number): Header | undefined {
  const titles = cells.slice(0, 256).map((cell) => (JSON_MEMBER.test(cell) ? '' : wordsOf(cell)));
  const isExtra = (title: string): boolean => Object.values(EXTRAS).some((one) => one.test(title));
  const titled = (pattern: RegExp): number[] =>
    titles.flatMap((title, column) => {
      const isOther = isExtra(title) || NUMBERING.test(title) || /\bfeedback\b/.test(title);
      return pattern.test(title) && !isOther ? [column] : [];
    });
  const [question] = titled(QUESTION);
  const keys = titled(KEY).length > 0 ? titled(KEY) : titled(LONE_ANSWER);
  if (question === undefined || keys.length === 0) return undefined;
  const extras = Object.entries(EXTRAS)
    .map(([name, pattern]) => [name, titles.findIndex((title) => pattern.test(title))] as const)
    .filter(([, column]) => column >= 0);
  return {
    row,
    question,
    choices: choiceColumns(titles).sort((one, other) => one.number - other.number),
    keys,
    wrong: titled(WRONG),
    keyIsByPlace: /#|\b(numbers?|letters?|choose at least one)\b/.test(titles[keys[0]]),
    extras: Object.fromEntries(extras),
  };
}

/** The first row that names a question and a key. One that also names choices comes first. */
export function findHeader(rows: readonly Row[]): Header | undefined {
  const headers = rows.slice(0, MAX_TITLE_ROWS + 1).flatMap((row, at) => headerAt(row, at) ?? []);
  // With no choices to vouch for it, "Question 5: left, right or up?" must not pass for a header.
  const isBare = ({ row, question }: Header): boolean =>
    /^\p{L}+( text)?$/u.test(wordsOf(rows[row][question]));
  const hasChoices = ({ choices, wrong }: Header): boolean => choices.length + wrong.length > 0;
  return headers.find(hasChoices) ?? headers.find(isBare);
}
