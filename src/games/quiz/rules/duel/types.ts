import type { Seat } from '../../../../engine/game.ts';
import type { RandomState } from '../../../../engine/random.ts';
import type { Question } from '../../questions/question.ts';
import type { QuizOptions } from '../options.ts';
import type {
  AnswerResult,
  Person,
  QuestionView,
  Reveal,
  SharedSetup,
  Simulated,
  Stakes,
  Standing,
} from '../types.ts';

export interface DuelSetup extends SharedSetup {
  /** A person comes first, so that a player's index is also their seat. */
  players: [Person, Person | Simulated];
  goal: number;
}

/** A turn is `roll`, then `deal`, `question` and `reveal`, or `finish` if the roll alone wins. */
type DuelPhase = 'roll' | 'deal' | 'question' | 'reveal' | 'finish' | 'over';

export interface DuelState {
  setup: DuelSetup;
  random: RandomState;
  phase: DuelPhase;
  ticksLeft: number;
  ticksTotal: number;
  turn: number;
  active: Seat;
  standings: Standing[];
  /** Where the active pawn stood when the turn began. */
  from: number;
  roll: number | null;
  question: Question | null;
  result: AnswerResult | null;
  /** Known from the winning move on, which is shown before the game is over. */
  winner: Seat | null;
  forfeited: Seat | null;
}

export type DuelAction =
  | { type: 'answer'; choice: number }
  | { type: 'continue' }
  | { type: 'deal'; question: Question }
  | { type: 'forfeit'; seat: Seat };

type PlayerView = (Person | Simulated) & Standing;

export interface DuelView {
  phase: DuelPhase;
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

export interface DuelTypes {
  options: QuizOptions;
  setup: DuelSetup;
  state: DuelState;
  action: DuelAction;
  view: DuelView;
}
