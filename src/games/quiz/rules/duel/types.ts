import type { Seat } from '../../../../engine/game.ts';
import type { Given } from '../../questions/kinds/kind.ts';
import type { QuizOptions } from '../options.ts';
import type {
  AnswerResult,
  DealAction,
  Person,
  Reveal,
  SharedSetup,
  SharedState,
  SharedView,
  Simulated,
  Standing,
} from '../types.ts';

export interface DuelSetup extends SharedSetup {
  /** A person comes first, so that a player's index is also their seat. */
  players: [Person, Person | Simulated];
  goal: number;
}

/** A turn is `roll`, then `deal`, `question` and `reveal`, or `finish` if the roll alone wins. */
type DuelPhase = 'roll' | 'deal' | 'question' | 'reveal' | 'finish' | 'over';

export interface DuelState extends SharedState<DuelPhase> {
  setup: DuelSetup;
  active: Seat;
  standings: Standing[];
  /** Where the active pawn stood when the turn began. */
  from: number;
  roll: number | null;
  result: AnswerResult | null;
  /** Known from the winning move on, which is shown before the game is over. */
  winner: Seat | null;
  forfeited: Seat | null;
}

export type DuelAction =
  | ({ type: 'answer' } & Given)
  | { type: 'continue' }
  | DealAction
  | { type: 'rename'; seat: Seat; name: string }
  | { type: 'forfeit'; seat: Seat };

export interface DuelView extends SharedView<DuelPhase> {
  ticksLeft: number;
  ticksTotal: number;
  active: Seat;
  players: ((Person | Simulated) & Standing)[];
  from: number;
  reveal: Reveal | null;
  winner: Seat | null;
  forfeited: Seat | null;
}

export interface DuelTypes {
  options: QuizOptions;
  setup: DuelSetup;
  state: DuelState;
  action: DuelAction;
  view: DuelView;
}
