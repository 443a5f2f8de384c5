import { letterOf } from '../questions/question.ts';
import { atLine, type BankFile, type BankItem, type Draft, type Format, itemAt } from './format.ts';
import type { SkipReason } from './reasons.ts';

const CHOICE = /^\s*([A-Z])[.)]/i;
const ANSWER = /^\s*(?:correct )?answer\s*:/i;
const LETTERS = /^[A-Z]([\s,;&]+[A-Z]){0,7}[.)]?$/i;

interface Item {
  line: number;
  text: string[];
  choices: { letter: string; text: string }[];
}

function toDraft({ text, choices }: Item, key: string): Draft | SkipReason {
  if (choices.length === 0) return 'noChoices';
  const letters = choices.map(({ letter }) => letter);
  if (letters.some((letter, index) => letter !== letterOf(index))) {
    return 'lettersOutOfOrder';
  }
  if (!LETTERS.test(key)) return 'answerNotALetter';
  const correct = (key.toUpperCase().match(/[A-Z]/g) ?? []).map((one) => letters.indexOf(one));
  if (correct.includes(-1)) return 'keyNamesNothing';
  return { text: text.join('\n'), choices: choices.map((choice) => choice.text), correct };
}

function leadingLetter(line: string): string | undefined {
  return CHOICE.exec(line)?.[1].toUpperCase();
}

/** Whether the words at `start` are a new question, and not the rest of a wrapped choice. */
function startsQuestion(lines: string[], start: number): boolean {
  const ahead = lines.slice(start, start + 40);
  const next = ahead.find((line) => CHOICE.test(line) || ANSWER.test(line));
  return !CHOICE.test(lines[start]) && (next === undefined || leadingLetter(next) === 'A');
}

function addLine(item: Item, line: string): void {
  const letter = leadingLetter(line);
  const last = item.choices.at(-1);
  // A question may itself begin with an initial, as in "A. A. Milne wrote".
  if (letter && item.text.length > 0 && (last || letter === 'A')) {
    item.choices.push({ letter, text: line.replace(CHOICE, '') });
  } else if (last) last.text += ` ${line.trim()}`;
  else item.text.push(line);
}

function unanswered({ line }: Item): BankItem {
  return itemAt(atLine(line), 'noAnswerLine');
}

function* read({ lines }: BankFile): Iterable<BankItem> {
  let item: Item | undefined;
  for (const [index, line] of lines.entries()) {
    if (line.trim() === '') continue;
    const isKey = ANSWER.test(line);
    if (!isKey && item?.choices.length && startsQuestion(lines, index)) {
      yield unanswered(item);
      item = undefined;
    }
    item ??= { line: index + 1, text: [], choices: [] };
    if (isKey) {
      yield itemAt(atLine(item.line), toDraft(item, line.replace(ANSWER, '').trim()));
      item = undefined;
    } else addLine(item, line);
  }
  if (item) yield unanswered(item);
}

/** A question, choices as `A)` or `A.`, then `ANSWER: B`. */
export const aiken: Format = {
  name: 'aiken',
  detects: ({ lines }) =>
    lines.some((line) => ANSWER.test(line)) && lines.some((line) => leadingLetter(line) === 'A'),
  read,
};
