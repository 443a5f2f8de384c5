// Bomb's options, set-up, actions, state and views. The names in all but the state are released.

import type { Seat } from '../../../engine/game.ts';
import type { Text } from '../../../engine/messages.ts';
import type { OptionValues } from '../../../engine/options.ts';
import type { RandomState } from '../../../engine/random.ts';
import type { Face, ModuleName, Rules } from '../modules/index.ts';
import type { BombContext, ModuleSizes, Range, Recurrence } from '../modules/module.ts';

export const TICKS_PER_SECOND = 10;

export type Difficulty = 'easy' | 'medium' | 'hard';

export type BombOptions = OptionValues & {
  mode: string;
  difficulty: Difficulty;
  challenge: string;
  /** Module types for training, joined by commas. */
  types: string;
  /** The rule seed. */
  rules: string;
  speed: number;
  guide: boolean;
  motion: boolean;
};

/** The numbers that a difficulty sets. */
export interface Level extends ModuleSizes {
  tedax: number;
  benches: number;
  modulesAtStart: number;
  modulesToWin: number;
  /** Null for no clock. */
  clockSeconds: number | null;
  /** The mean time between two modules. */
  gapSeconds: number;
  workSeconds: Range;
  /** How often each type appears, relative to the others. */
  shares: Partial<Record<ModuleName, number>>;
}

export type Medal = 'gold' | 'silver' | 'bronze';

export interface Specialisms {
  /** The types that each tedax is quick at. */
  strengths: ModuleName[][];
  /** What the work time is multiplied by, on those types and on the rest. */
  quick: number;
  slow: number;
}

/** Modules keep coming after `modulesToWin`. */
interface Endless {
  /** Each gap is this share of the one before. */
  gapShrink: number;
  /** What a defusal adds to the clock. */
  bonusSeconds: number;
  /** One more module than this, not yet defused, sets the bomb off. */
  mostModules: number;
}

export interface Challenge {
  /** Also seeds the types, work times and gaps, so that only the faces differ between games. */
  name: string;
  /** The longest times that earn each medal. Any defusal earns bronze. */
  goldSeconds: number;
  silverSeconds: number;
}

export interface Recurring extends Recurrence {
  type: ModuleName;
}

/** All that sets the modes apart. Classic has none of it. */
export interface Twists {
  specialisms?: Specialisms;
  endless?: Endless;
  challenge?: Challenge;
  recurring?: Recurring;
  /** The error that sets the bomb off. */
  fatalError?: number;
  hidesClock?: boolean;
  /** Shows the right answer as soon as a wrong one is judged. */
  explains?: boolean;
  /** How many seats hold the manual in place of the coordinator. With 0 it is on paper. */
  readers?: number;
}

export interface Setup extends Level, Twists {
  /** How far a gap may stray from the mean, as a share of it. */
  gapSpread: number;
  /** How long a defused module stays: `min` on a crowded board, `max` otherwise. */
  lingerSeconds: Range;
  /** The number of modules that makes the board crowded. */
  crowd: number;
  speed: number;
  ruleSeed: string;
  rules: Rules;
}

/** A command. Tedax, benches and modules count from 1; whatever is left out is chosen. */
export interface Send {
  type: 'send';
  tedax?: number;
  bench?: number;
  module?: number;
  instruction: string;
}

/** The house says that a co-op player has left, has lost the connection, or has it again. */
export interface Presence {
  type: 'leave' | 'away' | 'back';
  seat: Seat;
}

export type Action = Send | Presence;

/** An accepted command, as a tedax holds it. */
export interface Order {
  module: number;
  /** Null while any bench will do. */
  bench: number | null;
  instruction: string;
}

type Status = 'ticking' | 'defused' | 'exploded';

export interface Tedax {
  id: number;
  status: 'free' | 'waiting' | 'working';
  order: Order | null;
  /** Only a working tedax has one. */
  queued: Order | null;
  ticksWorked: number;
  /** The tick at which its status last changed. */
  since: number;
}

export interface Module {
  id: number;
  face: Face;
  workTicks: number;
  mistakes: number;
  defusedAt: number | null;
  /** Only a recurring module has this, and it does not count towards the bomb. */
  burstsAt: number | null;
}

/** A stretch of a tedax's time, in seconds. Outside these it was idle. */
export interface WorkSpan {
  tedax: number;
  module: number;
  /** Null while it waited for whichever came free. */
  bench: number | null;
  activity: 'waiting' | 'working';
  from: number;
  to: number;
  /** Only for work that was finished. */
  verdict?: 'defused' | 'error';
}

export interface Mistake {
  at: number;
  module: number;
  type: ModuleName;
  /** The module, in words. */
  shown: string;
  /** Null if it burst. */
  sent: string | null;
  answer: string;
  /** The rule that gives the answer. */
  why: string;
  /** `shown` and `why` for a screen to translate. An older server sends none. */
  messages?: { shown: Text; why: Text };
}

/** What ended a game. */
export type Ending = 'defused' | 'clock' | 'errors' | 'overflow';

export interface Outcome {
  ending: Ending | null;
  won: boolean;
  seconds: number;
  defused: number;
  errors: number;
}

export interface Debrief {
  outcome: Outcome;
  /** The built-in bot on the same bomb. */
  dispatcher: Outcome;
  medal: Medal | null;
  tedax: WorkSpan[][];
  /** The work done at each bench. */
  benches: WorkSpan[][];
  mistakes: Mistake[];
}

/** Who holds a bench or a module is read from the orders alone, so the two cannot disagree. */
export interface State {
  setup: Setup;
  seed: string;
  status: Status;
  ending: Ending | null;
  tick: number;
  bonusTicks: number;
  /** Only the board draws from it, so a seed gives the same modules however it is played. */
  random: RandomState;
  nextModuleAt: number;
  /** Recurring modules are left out of this count and the next. */
  appeared: number;
  defused: number;
  errors: number;
  lastJudgedAt: number;
  /** When the recurring module was last dealt with. */
  restingSince: number;
  serial: string;
  /** Of every module so far: M1 is first. */
  faces: Face[];
  modules: Module[];
  tedax: Tedax[];
  /** The tedax that wait for a bench, in order of arrival. */
  waiting: number[];
  /** Those that have ended. */
  spans: WorkSpan[];
  mistakes: Mistake[];
  /** The seat that has the bomb. */
  coordinator: Seat;
  /** By seat: the tick from which its player counts as gone, or null while they are here. */
  goneFrom: (number | null)[];
}

export interface TedaxView extends Omit<Tedax, 'ticksWorked' | 'since'> {
  /** The types that it is quick at. */
  strengths: ModuleName[];
  /** From 0 to 1. */
  progress: number;
  /** Null until work has started. */
  secondsLeft: number | null;
}

export interface BenchView {
  id: number;
  tedax: number | null;
  /** Who waits for this bench or for any, in the order they will be served. */
  waiting: number[];
}

export interface ModuleView {
  id: number;
  status: 'pending' | 'working' | 'defused';
  /** Who works on it or has claimed it. */
  tedax: number | null;
  mistakes: number;
  /** Seconds, and null unless it is a recurring module that is still to be dealt with. */
  burstsIn: number | null;
  face: Face;
}

/** A coordinator has the bomb and a reader the manual. `solo` has both, a spectator neither. */
export type Role = 'solo' | 'coordinator' | 'reader' | 'spectator';

export interface View {
  role: Role;
  status: Status;
  secondsPlayed: number;
  /** Both are null if the clock is hidden, or there is none. */
  secondsLeft: number | null;
  clockSeconds: number | null;
  twists: Twists;
  /** The types that this bomb can hold. */
  types: ModuleName[];
  workSeconds: Range;
  defused: number;
  modulesToWin: number;
  errors: number;
  tedax: TedaxView[];
  benches: BenchView[];
  modules: ModuleView[];
  /** The serial number and earlier faces, on which some answers depend. */
  context: BombContext | null;
  rules: Rules | null;
  /** Names the manual to print. Null for those in a room who may not read it. */
  ruleSeed: string | null;
  /** In training: the last error, until its module is defused. */
  lesson: Mistake | null;
  /** Only once the game is over. */
  debrief: Debrief | null;
}

export interface BombTypes {
  options: BombOptions;
  setup: Setup;
  state: State;
  action: Action;
  view: View;
}
