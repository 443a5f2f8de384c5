// One pupil's way through the questions. There is no clock: a time limit is judged by the play time
// that each move carries, so a room in which nobody acts does no work.

import { msg } from '../../../../engine/messages.ts';
import { kindOf } from '../../questions/kinds/index.ts';
import type { Given } from '../../questions/kinds/kind.ts';
import { MAX_SECONDS, type Question } from '../../questions/question.ts';
import { givenIn, NO_QUESTION, QUESTION_CLOSED, type Refusal, STILL_OPEN } from '../answers.ts';
import type { PacedAnswer, PacedState, PacedView, Pupil, PupilAction } from './types.ts';

/** An answer that was sent in time may take this long to arrive. */
const TRAVEL_MS = 2000;

const ALL_DONE = msg('quiz.refusal.allDone', 'You have answered every question.');

export function newPupil(name: string): Pupil {
  return { name, answers: [], step: 'ready', openedAt: 0, hasLeft: false };
}

/** The number of the question that they have open, or else closed last. */
export function turnOf({ answers, step }: Pupil): number {
  return answers.length + (step === 'question' ? 1 : 0);
}

export function rightCount({ answers }: Pupil): number {
  return answers.filter((answer) => answer?.right).length;
}

export function hasFinished({ setup }: PacedState, { answers }: Pupil): boolean {
  return answers.length === setup.questions;
}

export function timeFor({ setup, questions }: PacedState, pupil: Pupil): PacedView['time'] {
  if (setup.seconds === null || pupil.step !== 'question') return null;
  const seconds = questions[pupil.answers.length].seconds ?? setup.seconds;
  return { from: pupil.openedAt, to: pupil.openedAt + seconds * 1000 };
}

function moveOn(state: PacedState, pupil: Pupil, ms: number): Refusal {
  if (pupil.step === 'question') return STILL_OPEN;
  if (pupil.step === 'done') return ALL_DONE;
  pupil.step = hasFinished(state, pupil) ? 'done' : 'question';
  pupil.openedAt = ms;
  return undefined;
}

function close(pupil: Pupil, answer: PacedAnswer | null): undefined {
  pupil.answers.push(answer);
  pupil.step = 'answered';
}

function marked(question: Question, accepted: string[], given: Given, ms: number): PacedAnswer {
  const kind = kindOf(question);
  const right = kind.isRight(question, given) || accepted.includes(kind.groupOf(question, given));
  // A question that was left open overnight would spoil the report's mean times.
  return { ...givenIn(given), right, ms: Math.min(ms, MAX_SECONDS * 1000) };
}

export function actAsPupil(
  state: PacedState,
  pupil: Pupil,
  action: PupilAction,
  ms: number,
): Refusal {
  if (action.turn !== undefined && action.turn !== turnOf(pupil)) return QUESTION_CLOSED;
  if (action.type === 'next') return moveOn(state, pupil, ms);
  if (pupil.step !== 'question') return NO_QUESTION;
  const time = timeFor(state, pupil);
  if (action.type !== 'answer') return time ? close(pupil, null) : STILL_OPEN;
  if (time && ms > time.to + TRAVEL_MS) return close(pupil, null);
  const { length } = pupil.answers;
  const [question, accepted] = [state.questions[length], state.accepted[length]];
  const refusal = kindOf(question).whyNot(question, action);
  return refusal ?? close(pupil, marked(question, accepted, action, ms - pupil.openedAt));
}
