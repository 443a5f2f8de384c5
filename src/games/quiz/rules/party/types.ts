import type { Seat } from '../../../../engine/game.ts';
import type { AnswerGroup } from '../../questions/kinds/index.ts';
import type { Given } from '../../questions/kinds/kind.ts';
import type { PictureView } from '../../questions/picture.ts';
import type { Question } from '../../questions/question.ts';
import type { QuizOptions } from '../options.ts';
import type {
  DealAction,
  Person,
  SharedSetup,
  SharedState,
  SharedView,
  Simulated,
  Standing,
} from '../types.ts';
import type { Verdict } from '../verdict.ts';

export const MOST_PLAYERS = 200;

/** The scoring in which only a right answer moves by the die. All in squares. */
export interface Chase {
  /** For a wrong answer, or none. */
  wrong: number;
  /** Each right answer just before this one adds 1, up to this. */
  mostStreak: number;
  /** Each gap of this size to the leader adds 1 to a right answer, up to `mostCatchUp`. */
  gap: number;
  mostCatchUp: number;
}

export interface PartySetup extends SharedSetup {
  mode: 'party';
  /** People come first, so that a player's index is also their seat. */
  players: (Person | Simulated)[];
  questions: number;
  /** A room has a host, and seats to spare for latecomers. */
  inRoom: boolean;
  /** An answer and the podium stay until the host moves on. */
  hostPaced: boolean;
  chase?: Chase;
  teams?: { count: number; chosen: boolean };
  /** The first roll waits while players choose, for the host or else for so many ticks. */
  lineUp?: number;
}

/** Each question is `roll`, `deal`, `question` and `reveal`. The `podium` follows the last. */
type PartyPhase = 'roll' | 'deal' | 'question' | 'reveal' | 'podium' | 'over';

export interface Answer extends Given {
  /** Once a question with a `kind` has closed. The host may change it for a typed one. */
  right?: boolean;
  /** Since the question was shown, pauses left out, to a tenth of a second. */
  ms: number;
}

/** A question that is closed. */
export interface Round {
  turn: number;
  /** As it was asked, with its key and explanation. */
  question: Question;
  roll: number;
  /** Only in a chase: the leader's square before it. */
  lead?: number;
  /** The host dropped it, so it counts for nobody. */
  skipped: boolean;
  /** The host has put what was typed on the projector. */
  shown?: boolean;
  /** By seat, null for no answer. Those who joined later lie beyond its end. */
  answers: (Answer | null)[];
}

/** How a player or a team stands. An older server's views lack the optional members. */
export interface Progress extends Standing {
  /** From 1, shared in a dead heat. Null for a player who has left, and for an empty team. */
  place: number | null;
  /** The time spent on right answers, which breaks ties. */
  ms: number;
  /** The square before the last question. */
  from?: number;
  /** Places gained by the last question. */
  climbed?: number;
  /** A player's right answers in a row. */
  streak?: number;
  /** Only in the view of a chase: what the next right answer gains for being behind. */
  catchUp?: number;
}

export interface TeamView extends Progress {
  size: number;
}

export type TeamTotals = Pick<Team, 'distance' | 'ms' | 'asked' | 'right'>;

/** `asked` and `right` add up its members' answers. `ms` grows by their average. */
export interface Team extends Progress {
  /** Finer than `square`, which is this rounded. */
  distance: number;
  /** Before the last question, as is `behind`. */
  before: TeamTotals;
  behind?: number;
}

export interface Racer extends Progress {
  name: string;
  kind: 'person' | 'simulated';
  /** Only once they have chosen one. */
  pawn?: number;
  team?: number;
  /** Only in a seat that was someone else's: how many questions had counted by then. */
  joinedAfter?: number;
}

export interface PartyState extends SharedState<PartyPhase> {
  mode: 'party';
  setup: PartySetup;
  /** One for each question, drawn at the start because they give the board its length. */
  rolls: number[];
  goal: number;
  paused: boolean;
  players: Racer[];
  /** The seats of those still there, best first. */
  order: Seat[];
  /** To the open question, by seat. A simulated player's is drawn when the question is dealt. */
  answers: (Answer | null)[];
  /** How many gave each choice, once the question is closed. */
  spread: number[];
  history: Round[];
  /** Who was in the race when the last question closed. */
  scored: Seat[];
  teams: Team[];
  /** Only with teams: whose connection is down. */
  away: Seat[];
  /** Those of `scored` who count for their teams. */
  averaged: Seat[];
  isLiningUp: boolean;
  /** How often each seat has changed its pawn or team. */
  picks: number[];
}

export const HOST_COMMANDS = ['close', 'continue', 'skip', 'pause', 'resume'] as const;
export type HostAction = { type: (typeof HOST_COMMANDS)[number] } | ReviewAction;

export type ReviewAction = { type: 'show' | 'hide'; turn?: number } | Verdict;

export type PickAction = { type: 'pawn'; pawn: number } | { type: 'team'; team: number };

export type PartyAction =
  /** With `turn`, an answer that arrives late cannot land on the next question. */
  | ({ type: 'answer'; turn?: number } & Given)
  | PickAction
  | DealAction
  | { type: 'join'; seat: Seat; name: string }
  | { type: 'rename'; seat: Seat; name: string }
  | { type: 'forfeit'; seat: Seat }
  | { type: 'rejoin'; seat: Seat }
  | { type: 'away' | 'back'; seat: Seat }
  | { type: 'finish' }
  | HostAction;

export interface RacerView extends Racer {
  seat: Seat;
}

export interface PartyReveal {
  correct: number[];
  explanation: string | null;
  pictures?: PictureView[];
  /** How many gave each choice. Empty unless the question is a `choice` or an `all`. */
  spread: number[];
  /** For a question with a `kind`: how many were right and gave an answer, and whether you were. */
  marks?: { right: number; answered: number; isYoursRight: boolean };
  /** Of those who were in the race when it closed. An older server does not say. */
  count?: { asked: number; answered: number; right: number };
  /** You joined, or came back, only after it had closed. */
  wasAbsent?: boolean;
  /** What was typed, while the host shows it. Players in a room never get it. */
  typed?: AnswerGroup[];
}

export interface PartyView extends SharedView<PartyPhase> {
  mode: 'party';
  /** Whole seconds, so that a view changes seldom. Both 0 in a phase that waits for the host. */
  secondsLeft: number;
  secondsTotal: number;
  paused: boolean;
  questions: number;
  inRoom: boolean;
  /** How many are in the race. */
  playing: number;
  /** Null without a seat, as is `choice`. */
  me: RacerView | null;
  /** What you answered to this question. */
  choice: number | null;
  /** The same for a question with a `kind`. */
  given?: Given;
  reveal: PartyReveal | null;
  /** The first three. */
  leaders: RacerView[];
  /** The nearest player ahead of you, in a room without teams, unless they are a leader. */
  ahead?: RacerView;
  /** Everyone, by seat. Null for a player in a room who is not its host, as is `answered`. */
  players: RacerView[] | null;
  answered: number | null;
  /** Only for the host and a solo player. */
  history: Round[] | null;
  /** By number, in a game of teams. */
  teams?: TeamView[];
  /** The first roll waits while players choose. */
  isLiningUp?: boolean;
  /** What you may choose now. */
  mayPick?: PickAction['type'];
}

export interface PartyTypes {
  options: QuizOptions;
  setup: PartySetup;
  state: PartyState;
  action: PartyAction;
  view: PartyView;
}
