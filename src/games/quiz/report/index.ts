// The teacher's report on a party: a page of the most missed questions, and two CSV files.

import { toCsv } from '../../../engine/csv.ts';
import { msg, type Text } from '../../../engine/messages.ts';
import { plainLine, type Section } from '../../../engine/text.ts';
import { t } from '../../../ui/language.ts';
import type { Reports } from '../../../ui/presenter.ts';
import { rightAnswerOf } from '../questions/kinds/index.ts';
import { isTyped } from '../questions/question.ts';
import type { QuizTypes } from '../rules/modes.ts';
import { marking, marksheetOf } from './marking.ts';
import { commonestMistake, questionTotals, totalsOf } from './marks.ts';
import {
  parseReport,
  type Report,
  type ReportQuestion,
  reportedPlayers,
  reportOf,
} from './report.ts';
import { pacedDraft } from './self-paced.ts';
import { playerTable, questionTable } from './tables.ts';

const MOST_SHOWN = 10;

function classResult({ questions }: Report, anyMissed: boolean): Text {
  const { percentRight } = totalsOf(
    questions.flatMap((question) => question.replies.map((reply) => [question, reply] as const)),
  );
  if (percentRight === undefined) return msg('quiz.report.empty', 'No question has closed yet.');
  return msg(
    'quiz.report.result',
    'The class got {percentRight}% right. {anyMissed, select, ' +
      'true {The questions most missed come first.} other {No question was missed.}}',
    { percentRight, anyMissed },
  );
}

function overview(report: Report, anyMissed: boolean): Section {
  const { players, questions, planned } = report;
  const heading = msg(
    'quiz.report.heading',
    '{players, plural, one {# player} other {# players}}, ' +
      '{asked} of {planned, plural, one {# question} other {# questions}}',
    { players: players.length, asked: questions.length, planned },
  );
  return { heading, paragraphs: [classResult(report, anyMissed)] };
}

function missedSection(question: ReportQuestion): Section {
  const { number, text, explanation = '' } = question;
  const { asked, right, silent } = questionTotals(question);
  const isPrivate = isTyped(question) && !question.shown;
  const { text: mistake = '', count: mistaken = 0 } =
    (!isPrivate && commonestMistake(question)) || {};
  const answers = msg(
    'quiz.report.answers',
    'Right: {answer}{mistaken, plural, =0 {} other { · # chose: {mistake}}}' +
      '{silent, plural, =0 {} other { · # gave no answer}}',
    { answer: plainLine(rightAnswerOf(question)), mistaken, mistake: plainLine(mistake), silent },
  );
  return {
    heading: msg('quiz.report.missed', 'Question {number}: missed by {missed} of {asked}', {
      number,
      missed: asked - right,
      asked,
    }),
    paragraphs: [plainLine(text).trim(), answers, plainLine(explanation).trim()].filter(Boolean),
  };
}

/** It can go on the projector: it names no player, and quotes only what the host has shown. */
function mostMissed(report: Report): Section[] {
  const missed = report.questions
    .map((question) => ({ question, ...questionTotals(question) }))
    .filter(({ asked, right }) => right < asked)
    .sort((one, other) => one.right / one.asked - other.right / other.asked);
  const shown = missed.slice(0, MOST_SHOWN).map(({ question }) => missedSection(question));
  return [overview(report, missed.length > 0), ...shown];
}

export const reports: Reports<QuizTypes> = {
  draft: (view) => {
    if ('sheet' in view) return pacedDraft(view);
    if (!('history' in view) || !view.history?.length) return undefined;
    const names = view.players?.map(({ name }) => name);
    const { shown, answers } = view.history[view.history.length - 1];
    const marks = answers.map((answer) => answer?.right);
    const stamp = [view.history.length, view.playing, names, shown, marks].join();
    const seats = reportedPlayers(view).map(({ seat }) => seat);
    return { stamp, seats, make: () => reportOf(view) };
  },
  marking,
  open: (stored) => {
    const report = parseReport(stored);
    return {
      sections: mostMissed(report),
      marksheet: () => marksheetOf(report),
      files: [
        {
          label: t('quiz.report.byPlayer', 'CSV by player'),
          name: 'players.csv',
          make: () => toCsv(playerTable(report)),
        },
        {
          label: t('quiz.report.byQuestion', 'CSV by question'),
          name: 'questions.csv',
          make: () => toCsv(questionTable(report)),
        },
      ],
    };
  },
};
