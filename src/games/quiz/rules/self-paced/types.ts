import type { Seat } from '../../../../engine/game.ts';
import type { Given } from '../../questions/kinds/kind.ts';
import type { Question } from '../../questions/question.ts';
import type { QuizOptions } from '../options.ts';
import type { DealAction, Reveal, SharedSetup, SharedView } from '../types.ts';
import type { Verdict } from '../verdict.ts';
import type { KeyTime } from './options.ts';

export interface PacedSetup extends Pick<SharedSetup, 'maxChoices' | 'notice' | 'leftOut'> {
  mode: 'self-paced';
  /** Those who are there at the start, by seat. A room may start with none. */
  names: string[];
  questions: number;
  inRoom: boolean;
  keys: KeyTime;
  /** The time for a question that brings none of its own. Null if no question is timed. */
  seconds: number | null;
}

export interface PacedAnswer extends Given {
  right: boolean;
  /** Since the question was opened. */
  ms: number;
}

export interface Pupil {
  name: string;
  /** One for each question that they have closed. Null where the time ran out. */
  answers: (PacedAnswer | null)[];
  /** A question opens only when they ask for it, so they can stop after any answer. */
  step: 'ready' | 'question' | 'answered' | 'done';
  /** The play time at which their latest question opened. */
  openedAt: number;
  /** The host removed them, or their seat went to a newcomer. */
  hasLeft: boolean;
}

export interface PacedState {
  mode: 'self-paced';
  setup: PacedSetup;
  /** All questions are dealt before anyone answers. */
  phase: 'deal' | 'open' | 'over';
  /** The number of the next question to be dealt. */
  turn: number;
  questions: Question[];
  /** For each question, the typed answers that the host has accepted, as `groupOf` names them. */
  accepted: string[][];
  pupils: Pupil[];
}

/** With `turn`, an action that comes twice cannot land on the next question. */
export type PupilAction =
  ({ type: 'answer'; turn?: number } & Given) | { type: 'next' | 'timeout'; turn?: number };

export type PacedAction =
  | PupilAction
  | DealAction
  | Verdict
  | { type: 'join'; seat: Seat; name: string }
  | { type: 'rename'; seat: Seat; name: string }
  | { type: 'forfeit'; seat: Seat }
  | { type: 'rejoin'; seat: Seat }
  | { type: 'finish' };

/** `sent` is an answer whose mark this viewer may not know. */
export type PacedMark = 'right' | 'wrong' | 'silent' | 'sent';

/** Every question with its key, and what some pupils answered. */
export interface Sheet {
  questions: Question[];
  pupils: Pupil[];
}

export interface PacedView
  extends Pick<
    SharedView<Pupil['step'] | 'deal' | 'over'>,
    'phase' | 'turn' | 'you' | 'question' | 'notice' | 'leftOut'
  > {
  mode: 'self-paced';
  questions: number;
  inRoom: boolean;
  keys: KeyTime;
  isTimed: boolean;
  /** The play times between which the open question may be answered, if it is timed. */
  time: { from: number; to: number } | null;
  /** Your answer to this question. */
  given: Given | null;
  reveal: Reveal | null;
  /** Yours, for each question that you have closed. */
  marks: PacedMark[];
  /** Your own answers with all keys, once you may have them. */
  review: Sheet | null;
  /** Everyone's, by seat. Only the host gets it. */
  sheet: Sheet | null;
  /** Null for a pupil, whose view then changes only when they act. */
  progress: { playing: number; finished: number } | null;
}

export interface PacedTypes {
  options: QuizOptions;
  setup: PacedSetup;
  state: PacedState;
  action: PacedAction;
  view: PacedView;
}
