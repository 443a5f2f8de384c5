// What a pupil, a spectator and the host may know. A mark would reveal the right answer,
// so both are sent at the same time.

import type { Viewer } from '../../../../engine/game.ts';
import { picturesIn } from '../../questions/picture.ts';
import type { Question } from '../../questions/question.ts';
import { givenIn, withoutKey } from '../answers.ts';
import { noticeOf } from '../setup.ts';
import type { Reveal } from '../types.ts';
import { hasFinished, timeFor, turnOf } from './pupil.ts';
import type { PacedAnswer, PacedMark, PacedState, PacedView, Pupil } from './types.ts';

export function markOf(answer: PacedAnswer | null, isKnown: boolean): PacedMark {
  if (!answer) return 'silent';
  if (!isKnown) return 'sent';
  return answer.right ? 'right' : 'wrong';
}

export function revealOf(question: Question, answer: PacedAnswer | null): Reveal {
  return {
    choice: answer?.choice ?? null,
    ...(answer && question.kind && { given: givenIn(answer) }),
    right: answer?.right ?? false,
    correct: question.correct,
    explanation: question.explanation ?? null,
    ...picturesIn(question, 'explanation'),
  };
}

function progressOf(state: PacedState): PacedView['progress'] {
  const present = state.pupils.filter(({ hasLeft }) => !hasLeft);
  const finished = present.filter((pupil) => hasFinished(state, pupil));
  return { playing: present.length, finished: finished.length };
}

function ownPart(state: PacedState, pupil: Pupil): Partial<PacedView> {
  const { setup, questions } = state;
  const phase = state.phase === 'open' ? pupil.step : state.phase;
  const mayReview = phase === 'over' || (phase === 'done' && setup.keys !== 'at-close');
  const isMarked = mayReview || setup.keys === 'at-once';
  const turn = turnOf(pupil);
  const own = {
    phase,
    turn,
    marks: pupil.answers.map((answer) => markOf(answer, isMarked)),
    review: mayReview ? { questions, pupils: [pupil] } : null,
  };
  const question = questions[turn - 1];
  if (phase === 'question') {
    return { ...own, question: withoutKey(question), time: timeFor(state, pupil) };
  }
  if (phase !== 'answered') return own;
  const answer = pupil.answers[turn - 1];
  return {
    ...own,
    question: withoutKey(question, isMarked),
    given: answer && givenIn(answer),
    reveal: isMarked ? revealOf(question, answer) : null,
  };
}

export function observe(state: PacedState, viewer: Viewer): PacedView {
  const { setup, phase } = state;
  const pupil = viewer === 'spectator' ? undefined : state.pupils[viewer];
  return {
    mode: 'self-paced',
    phase: phase === 'open' ? 'ready' : phase,
    turn: 0,
    you: pupil && viewer !== 'spectator' ? viewer : null,
    questions: setup.questions,
    inRoom: setup.inRoom,
    keys: setup.keys,
    isTimed: setup.seconds !== null,
    question: null,
    time: null,
    given: null,
    reveal: null,
    marks: [],
    review: null,
    sheet: null,
    progress: pupil ? null : progressOf(state),
    ...noticeOf(setup.inRoom ? {} : setup),
    ...(pupil && ownPart(state, pupil)),
  };
}

export function hostView(state: PacedState, viewer: Viewer): PacedView {
  const { setup, questions, pupils } = state;
  return {
    ...observe(state, viewer),
    ...noticeOf(setup),
    sheet: { questions, pupils },
    progress: progressOf(state),
  };
}
