// The types that all modes share. Set-ups, actions and views are released formats.

import type { Seat } from '../../../engine/game.ts';
import type { Text } from '../../../engine/messages.ts';
import type { RandomState } from '../../../engine/random.ts';
import type { Given } from '../questions/kinds/kind.ts';
import type { PictureView } from '../questions/picture.ts';
import type { Kind, Level, Question, RichText } from '../questions/question.ts';

export const DIE_FACES = 6;
export const TICKS_PER_SECOND = 10;
export const MS_PER_TICK = 1000 / TICKS_PER_SECOND;

export interface Person {
  kind: 'person';
  name: string;
}

/** Played by the rules themselves. It takes no seat, so nobody can act for it. */
export interface Simulated {
  kind: 'simulated';
  name: string;
  /** Its chance of a right answer, in percent. */
  accuracy: number;
}

/** All in ticks. */
export interface Pauses {
  /** While the die tumbles. */
  roll: number;
  /** Before a simulated player answers. */
  think: number;
  /** While the right answer is shown. */
  reveal: number;
  /** What every 100 characters to read add to `think` and `reveal`. */
  reading: number;
}

/** How many questions a bank skipped, and the first of them. */
export interface LeftOut {
  count: number;
  where: Text;
  reason: Text;
}

/** What the set-ups of all modes hold. */
export interface SharedSetup {
  /** Added to the roll for a right answer. */
  bonus: number;
  /** Taken from the roll for a wrong answer, or none. */
  penalty: number;
  /** The time to answer a question that brings no time of its own. */
  seconds: number;
  pauses: Pauses;
  /** Questions with more choices are not asked. */
  maxChoices: number;
  /** Tells the players, in English, that the bank has questions that cannot be played. */
  notice?: string;
  /** The same for a screen. Older set-ups lack it. */
  leftOut?: LeftOut;
}

/** What the states of all modes hold. */
export interface SharedState<Phase extends string = string> {
  setup: SharedSetup;
  random: RandomState;
  phase: Phase;
  /** Both 0 in a phase that waits for the house or the host. */
  ticksLeft: number;
  ticksTotal: number;
  /** Counts the questions, from 1. */
  turn: number;
  question: Question | null;
}

/** As much of a state as the house goes by. */
export interface Dealing extends Pick<SharedState, 'phase' | 'turn'> {
  setup: Pick<SharedSetup, 'maxChoices'>;
}

export type DealAction = { type: 'deal'; question: Question };

/** What the views of all modes hold. */
export interface SharedView<Phase extends string = string> {
  phase: Phase;
  turn: number;
  /** Null for a spectator, or a host who does not play. */
  you: Seat | null;
  goal: number;
  roll: number | null;
  question: QuestionView | null;
  stakes: Stakes | null;
  notice: string | null;
  leftOut?: LeftOut;
}

export interface Standing {
  square: number;
  asked: number;
  right: number;
}

export interface AnswerResult {
  /** Null if the time ran out, or the question is of another kind. */
  choice: number | null;
  /** The answer to another kind. It is empty where it was typed by someone else. */
  given?: Given;
  right: boolean;
}

export interface QuestionView {
  kind?: Kind;
  text: string;
  /** Empty while a typed question is open. */
  choices: string[];
  prompts?: string[];
  exact?: boolean;
  /** Only once the question is closed. */
  tolerance?: number;
  topic: string | null;
  level: Level | null;
  pictures?: PictureView[];
  rich?: RichText;
}

export interface Reveal extends AnswerResult {
  correct: number[];
  explanation: string | null;
  /** Those of the explanation. */
  pictures?: PictureView[];
}

/** The squares that an answer leads to. */
export interface Stakes {
  right: number;
  wrong: number;
}
