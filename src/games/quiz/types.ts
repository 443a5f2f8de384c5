import type { Seat } from '../../engine/game.ts';
import type { RandomState } from '../../engine/random.ts';
import type { QuizOptions } from './options.ts';
import type { Level, Question } from './questions/question.ts';

export const TICKS_PER_SECOND = 10;
export const DIE_FACES = 6;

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

export interface Setup {
  /** A person comes first, so that a player's index is also their seat. */
  players: [Person, Person | Simulated];
  goal: number;
  /** Added to the roll for a right answer. */
  bonus: number;
  /** Taken from the roll for a wrong answer, or none. */
  penalty: number;
  /** The time to answer a question that brings no time of its own. */
  seconds: number;
  pauses: Pauses;
  /** Questions with more choices are not asked. */
  maxChoices: number;
  /** Something to tell the players as the game begins. */
  notice?: string;
}

/** A turn is `roll`, then `deal`, `question` and `reveal`, or `finish` if the roll alone wins. */
export type Phase = 'roll' | 'deal' | 'question' | 'reveal' | 'finish' | 'over';

export interface Standing {
  square: number;
  asked: number;
  right: number;
}

export interface Verdict {
  /** Null if the time ran out. */
  choice: number | null;
  right: boolean;
}

export interface State {
  setup: Setup;
  random: RandomState;
  phase: Phase;
  ticksLeft: number;
  ticksTotal: number;
  turn: number;
  active: Seat;
  standings: Standing[];
  /** Where the active pawn stood when the turn began. */
  from: number;
  roll: number | null;
  question: Question | null;
  verdict: Verdict | null;
  /** Known from the winning move on, which is shown before the game is over. */
  winner: Seat | null;
  forfeited: Seat | null;
}

export type Action =
  | { type: 'answer'; choice: number }
  | { type: 'continue' }
  | { type: 'deal'; question: Question }
  | { type: 'forfeit'; seat: Seat };

export type PlayerView = (Person | Simulated) & Standing;

export interface QuestionView {
  text: string;
  choices: string[];
  topic: string | null;
  level: Level | null;
}

export interface Reveal extends Verdict {
  correct: number[];
  explanation: string | null;
}

/** The squares that an answer leads to. */
export interface Stakes {
  right: number;
  wrong: number;
}

export interface View {
  phase: Phase;
  ticksLeft: number;
  ticksTotal: number;
  turn: number;
  /** Null for a spectator. */
  you: Seat | null;
  active: Seat;
  goal: number;
  players: PlayerView[];
  from: number;
  roll: number | null;
  question: QuestionView | null;
  stakes: Stakes | null;
  reveal: Reveal | null;
  winner: Seat | null;
  forfeited: Seat | null;
  notice: string | null;
}

export interface Types {
  options: QuizOptions;
  setup: Setup;
  state: State;
  action: Action;
  view: View;
}
