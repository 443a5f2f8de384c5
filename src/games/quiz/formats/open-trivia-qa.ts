import { letterOf } from '../questions/question.ts';
import {
  atLine,
  type BankFile,
  type BankItem,
  choicesReading,
  type Draft,
  type Format,
  itemAt,
} from './format.ts';
import type { SkipReason } from './reasons.ts';

const QUESTION = /^\s*#Q(\s|$)/i;
const KEY = /^\s*\^/;
const CHOICE = /^([A-Z])[.)]?(\s|$)/i;

function choicesIn(lines: string[]): string[] {
  const choices: string[] = [];
  for (const line of lines.map((untrimmed) => untrimmed.trim()).filter(Boolean)) {
    const letter = CHOICE.exec(line)?.[1].toUpperCase();
    const isNext = letter === letterOf(choices.length);
    if (isNext || choices.length === 0) choices.push(line.replace(CHOICE, '').trim());
    else choices[choices.length - 1] += ` ${line}`;
  }
  return choices;
}

function toDraft(lines: string[]): Draft | SkipReason {
  const keyAt = lines.findIndex((line) => KEY.test(line));
  if (keyAt < 0) return 'noCaret';
  const rest = lines.slice(keyAt + 1);
  if (rest.some((line) => KEY.test(line))) return 'manyCarets';
  const choices = choicesIn(rest);
  const correct = choicesReading(choices, lines[keyAt].replace(KEY, '').trim());
  if (correct.length === 0) return 'keyNamesNothing';
  return { text: lines.slice(0, keyAt).join('\n').replace(QUESTION, ''), choices, correct };
}

function* read({ lines }: BankFile): Iterable<BankItem> {
  const starts = lines.flatMap((line, index) => (QUESTION.test(line) ? [index] : []));
  const orphan = lines.slice(0, starts[0]).findIndex((line) => KEY.test(line));
  if (orphan >= 0) yield itemAt(atLine(orphan + 1), 'noQuestionLine');
  for (const [index, start] of starts.entries()) {
    yield itemAt(atLine(start + 1), toDraft(lines.slice(start, starts[index + 1])));
  }
}

/** `#Q` and the question, `^` and the right answer, then lettered choices. */
export const openTriviaQa: Format = {
  name: 'open-trivia-qa',
  detects: ({ lines }) =>
    lines.some((line) => QUESTION.test(line)) && lines.some((line) => KEY.test(line)),
  read,
};
