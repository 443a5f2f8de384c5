import type { Cell } from '../../../engine/csv.ts';
import { kindOf, rightAnswerOf, spreadOf } from '../questions/kinds/index.ts';
import { letterOf } from '../questions/question.ts';
import {
  answersTo,
  commonestMistake,
  markOf,
  questionTotals,
  type Totals,
  totalsOf,
} from './marks.ts';
import type { Reply, Report, ReportQuestion } from './report.ts';

const TOTALS_HEADINGS = ['Asked', 'Right', 'Wrong', 'No answer', 'Percent right', 'Mean seconds'];
const POINTS = { right: 1, wrong: 0, silent: 0, absent: undefined };

function totalsCells({ asked, right, wrong, silent, percentRight, seconds }: Totals): Cell[] {
  return [asked, right, wrong, silent, percentRight, seconds];
}

function answerCells(question: ReportQuestion, reply: Reply): Cell[] {
  const given = typeof reply === 'object' ? kindOf(question).describe(question, reply) : undefined;
  return [given, POINTS[markOf(question, reply)]];
}

/** Best first, and those who left last. */
export function playerTable({ players, questions }: Report): Cell[][] {
  const perQuestion = questions.flatMap(({ number, text }) => [
    `Q${number}: ${text}`,
    `Q${number} points`,
  ]);
  const rank = (seat: number): number => players[seat].place ?? players.length + 1;
  const seats = [...players.keys()].sort((one, other) => rank(one) - rank(other));
  const rows = seats.map((seat) => {
    const { name, place, square } = players[seat];
    const pairs = questions.map((question) => [question, question.replies[seat]] as const);
    const answers = pairs.flatMap(([question, reply]) => answerCells(question, reply));
    return [name, place ?? 'left', square, ...totalsCells(totalsOf(pairs)), ...answers];
  });
  return [['Player', 'Place', 'Square', ...TOTALS_HEADINGS, ...perQuestion], ...rows];
}

export function questionTable({ questions }: Report): Cell[][] {
  const spreads = questions.map((question) => spreadOf(question, answersTo(question)));
  const mostChoices = Math.max(0, ...spreads.map(({ length }) => length));
  const letters = Array.from({ length: mostChoices }, (_, index) => letterOf(index));
  const headings = [
    ...['Number', 'Question', 'Topic', 'Level', 'Right answer'],
    ...TOTALS_HEADINGS,
    'Commonest mistake',
    ...letters.flatMap((letter) => [`Choice ${letter}`, `Chose ${letter}`]),
  ];
  const rows = questions.map((question, at) => {
    const { number, text, topic, level } = question;
    const spread = spreads[at];
    const choices = question.choices.slice(0, spread.length);
    return [
      ...[number, text, topic, level, rightAnswerOf(question)],
      ...totalsCells(questionTotals(question)),
      commonestMistake(question)?.text,
      ...letters.flatMap((_, index) => [choices[index], spread[index]]),
    ];
  });
  return [headings, ...rows];
}
