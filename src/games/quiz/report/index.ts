// The teacher's report on a party: a page of the most missed questions, and two CSV files.
import { plainLine, plural, type Section } from '../../../engine/text.ts';
import type { Reports } from '../../../ui/presenter.ts';
import { rightAnswerOf } from '../formats/preview.ts';
import type { QuizTypes } from '../rules/modes.ts';
import { toCsv } from './csv.ts';
import { commonestMistake, questionTotals, totalsOf } from './marks.ts';
import type { Report, ReportQuestion } from './report.ts';
import { parseReport, reportOf } from './report.ts';
import { playerTable, questionTable } from './tables.ts';

const MOST_SHOWN = 10;

function overview({ players, questions, planned }: Report, anyMissed: boolean): Section {
  const heading = `${plural(players.length, 'player')}, ${questions.length} of ${plural(planned, 'question')}`;
  const { percentRight } = totalsOf(
    questions.flatMap((question) => question.replies.map((reply) => [question, reply] as const)),
  );
  if (percentRight === undefined) return { heading, paragraphs: ['No question has closed yet.'] };
  const lead = anyMissed ? 'The questions most missed come first.' : 'No question was missed.';
  return { heading, paragraphs: [`The class got ${percentRight}% right. ${lead}`] };
}

function missedSection(question: ReportQuestion): Section {
  const { asked, right, silent } = questionTotals(question);
  const mistake = commonestMistake(question);
  const facts = [
    `Right: ${rightAnswerOf(question)}`,
    mistake && `${mistake.count} chose: ${mistake.text}`,
    silent > 0 && `${silent} gave no answer`,
  ];
  const paragraphs = [question.text, facts.filter(Boolean).join(' · '), question.explanation ?? ''];
  return {
    heading: `Question ${question.number}: missed by ${asked - right} of ${asked}`,
    paragraphs: paragraphs.map((text) => plainLine(text).trim()).filter(Boolean),
  };
}

/** It names no player, so it can go on the projector. */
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
    if (!('history' in view) || !view.history?.length) return undefined;
    const stamp = [view.history.length, view.players?.length, view.playing].join();
    return { stamp, make: () => reportOf(view) };
  },
  open: (stored) => {
    const report = parseReport(stored);
    return {
      sections: mostMissed(report),
      files: [
        { label: 'CSV by player', name: 'players.csv', make: () => toCsv(playerTable(report)) },
        {
          label: 'CSV by question',
          name: 'questions.csv',
          make: () => toCsv(questionTable(report)),
        },
      ],
    };
  },
};
