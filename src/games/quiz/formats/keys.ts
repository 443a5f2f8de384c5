// The key of each kind of question, from what any format gives.

import { msg } from '../../../engine/messages.ts';
import { readingsOf } from '../questions/kinds/numeral.ts';
import { type Draft, indexesWhere } from './format.ts';

/** With its percentage of the marks. */
export interface MarkedAnswer {
  text: string;
  mark: number;
}

interface Span {
  value: number;
  tolerance: number;
}

const PART_MARKS = msg('quiz.warning.partMarks', 'an answer that earns part marks counts as wrong');
const EXCEPTIONS = msg(
  'quiz.warning.exceptions',
  'a wrong answer that is listed before a * counts as right if the * matches it',
);

function bestMark(answers: MarkedAnswer[]): number {
  return answers.reduce((most, { mark }) => Math.max(most, mark), 0);
}

function keyFrom(answers: MarkedAnswer[], least: number): Draft & { correct: number[] } {
  return {
    correct: indexesWhere(answers, ({ mark }) => mark > 0 && mark >= least),
    warning: answers.some(({ mark }) => mark > 0 && mark < least) ? PART_MARKS : undefined,
  };
}

/** Where several are to be ticked, they share the full marks. */
export function choiceKey(answers: MarkedAnswer[], kind: 'choice' | 'all'): Draft {
  const best = bestMark(answers);
  const least = kind === 'choice' || best >= 100 ? best : 0;
  return { kind, choices: answers.map(({ text }) => text), ...keyFrom(answers, least) };
}

export function acceptedKey(accepted: string[]): Draft {
  const choices = [...new Set(accepted)];
  const key: Draft = { kind: 'text', choices, correct: [...choices.keys()] };
  return choices.length > 0 ? key : { ...key, fault: 'noKey' };
}

export function textKey(answers: MarkedAnswer[], exact = false): Draft {
  const { correct, warning } = keyFrom(answers, bestMark(answers));
  // Moodle marks by the first answer that fits.
  const hasExceptions = correct.some((at, place) => at > place && answers[at].text.includes('*'));
  const key = acceptedKey(correct.map((at) => answers[at].text));
  return { ...key, exact, warning: hasExceptions ? EXCEPTIONS : warning };
}

/** In 1,000 the comma could be either mark. */
function numberIn(text: string): number {
  const readings = readingsOf(text);
  return readings.length > 1 && text.includes(',') ? Number.NaN : (readings[0] ?? Number.NaN);
}

/** `3.14`, `3.14:0.01`, `3.14 ± 1%` or `1..5`. */
function spanIn(text: string): Span {
  const withoutNoise = (number: number): number => Number(number.toPrecision(14));
  const ends = text.split('..').map(numberIn);
  if (ends.length === 2) {
    const [low, high] = ends;
    const tolerance = withoutNoise(Math.abs(high - low) / 2);
    return { value: withoutNoise((low + high) / 2), tolerance };
  }
  const [given, margin, ...more] = text.split(/:|±|\+\/?-/).map((part) => part.trim());
  const value = more.length > 0 ? Number.NaN : numberIn(given);
  if (!margin?.endsWith('%')) return { value, tolerance: Math.abs(numberIn(margin || '0')) };
  return { value, tolerance: withoutNoise(Math.abs(value * numberIn(margin.slice(0, -1))) / 100) };
}

/** Of several right answers, the widest must take in the others. */
export function numberKey(answers: MarkedAnswer[]): Draft {
  const { correct, warning } = keyFrom(answers, bestMark(answers));
  const written = correct.map((at) => answers[at].text.trim());
  const unread: Draft = { kind: 'number', choices: written.slice(0, 1), correct: [0] };
  if (written.length === 0) return { ...unread, fault: 'noKey' };
  const spans = written.map(spanIn).sort((one, other) => other.tolerance - one.tolerance);
  if (spans.some((span) => Number.isNaN(span.value + span.tolerance))) {
    return { ...unread, fault: 'unclearNumber' };
  }
  const [{ value, tolerance }, ...others] = spans;
  if (others.some((other) => Math.abs(other.value - value) + other.tolerance > tolerance)) {
    return { ...acceptedKey(written), fault: 'severalNumbers' };
  }
  // 1/3 reads better than its digits do.
  const shown = /^-?\d+\/\d+$/.test(written[0]) ? written[0] : String(value);
  return { ...unread, choices: [shown], tolerance, warning };
}

/** A pair with no prompt adds a wrong choice, and prompts may share a choice. */
export function matchKey(pairs: [prompt: string, choice: string][]): Draft {
  const given = pairs.filter(([prompt, choice]) => prompt || choice);
  const places = new Map<string, number>();
  for (const [, choice] of given) places.set(choice, places.get(choice) ?? places.size);
  const asked = given.filter(([prompt]) => prompt);
  return {
    kind: 'match',
    prompts: asked.map(([prompt]) => prompt),
    choices: [...places.keys()],
    correct: asked.map(([, choice]) => places.get(choice)),
  };
}

export function orderKey(items: string[]): Draft {
  return { kind: 'order', choices: items, correct: [...items.keys()] };
}
