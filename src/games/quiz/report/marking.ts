// A report's answers as marks, for the gradebook.

import type { MarkedAnswer, Marking, Marksheet } from '../../../ui/gradebook/marking.ts';
import { kindOf, rightAnswerOf } from '../questions/kinds/index.ts';
import { questionId } from '../questions/missed.ts';
import { commonestMistake, markOf } from './marks.ts';
import { parseReport, type Reply, type Report, type ReportQuestion } from './report.ts';
import { reviewBank } from './review.ts';

function markedAnswer(question: ReportQuestion, reply: Reply = 'absent'): MarkedAnswer | undefined {
  if (typeof reply === 'string') return reply === 'silent' ? { right: false } : undefined;
  const given = kindOf(question).describe(question, reply);
  return { right: markOf(question, reply) === 'right', given, seconds: reply.ms / 1000 };
}

export function marksheetOf({ players, questions }: Report): Marksheet {
  return {
    questions: questions.map((question) => ({
      id: questionId(question),
      number: question.number,
      text: question.text,
      topic: question.topic,
      rightAnswer: rightAnswerOf(question),
      commonestMistake: commonestMistake(question),
    })),
    players: players.map(({ name, place }, index) => ({
      name,
      place: place ?? undefined,
      answers: questions.map((question) => markedAnswer(question, question.replies[index])),
    })),
  };
}

function withNames(report: Report, names: readonly (string | null)[]): Report {
  const stays = (_: unknown, index: number): boolean => names[index] !== null;
  return {
    ...report,
    players: report.players
      .map((player, index) => ({ ...player, name: names[index] ?? '' }))
      .filter(stays),
    questions: report.questions.map((question) => ({
      ...question,
      replies: question.replies.filter(stays),
    })),
  };
}

export const marking: Marking = {
  marksheet: (content) => marksheetOf(parseReport(content)),
  withNames: (content, names) => withNames(parseReport(content), names),
  review: reviewBank,
};
