import type { RandomState } from '../../engine/random.ts';
import type { Face, ModuleName, Rules } from './modules/index.ts';
import type { ModuleSizes, Range } from './modules/module.ts';

export const TICKS_PER_SECOND = 10;

export type Difficulty = 'easy' | 'medium' | 'hard';

export type BombOptions = {
  mode: string;
  difficulty: Difficulty;
  speed: number;
  guide: boolean;
};

/** The numbers that a difficulty sets. */
export interface Level extends ModuleSizes {
  tedax: number;
  benches: number;
  modulesAtStart: number;
  modulesToWin: number;
  clockSeconds: number;
  /** The mean time between two modules. */
  gapSeconds: number;
  workSeconds: Range;
  /** How often each type appears, relative to the others. */
  shares: Partial<Record<ModuleName, number>>;
}

export interface Setup extends Level {
  /** How far a gap may stray from the mean, as a share of it. */
  gapSpread: number;
  /** How long a defused module stays: `min` on a crowded board, `max` otherwise. */
  lingerSeconds: Range;
  /** The number of modules that makes the board crowded. */
  crowd: number;
  speed: number;
  rules: Rules;
}

/** A command. Tedax, benches and modules count from 1; whatever is left out is chosen. */
export interface Action {
  type: 'send';
  tedax?: number;
  bench?: number;
  module?: number;
  instruction: string;
}

/** An accepted command, as a tedax holds it. */
export interface Order {
  module: number;
  /** Null while any bench will do. */
  bench: number | null;
  instruction: string;
}

export type Status = 'ticking' | 'defused' | 'exploded';

export interface Tedax {
  id: number;
  status: 'free' | 'waiting' | 'working';
  order: Order | null;
  /** Only a working tedax has one. */
  queued: Order | null;
  ticksWorked: number;
}

export interface Module {
  id: number;
  face: Face;
  workTicks: number;
  mistakes: number;
  defusedAt: number | null;
}

/** Who holds a bench or a module is read from the orders alone, so the two cannot disagree. */
export interface State {
  setup: Setup;
  status: Status;
  tick: number;
  /** Only the board draws from it, so a seed gives the same modules however it is played. */
  random: RandomState;
  nextModuleAt: number;
  appeared: number;
  defused: number;
  errors: number;
  lastVerdictAt: number;
  modules: Module[];
  tedax: Tedax[];
  /** The tedax that wait for a bench, in order of arrival. */
  waiting: number[];
}

export interface TedaxView extends Omit<Tedax, 'ticksWorked'> {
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
  face: Face;
}

export interface View {
  status: Status;
  secondsLeft: number;
  clockSeconds: number;
  defused: number;
  modulesToWin: number;
  errors: number;
  tedax: TedaxView[];
  benches: BenchView[];
  modules: ModuleView[];
  rules: Rules;
}

export interface BombTypes {
  options: BombOptions;
  setup: Setup;
  state: State;
  action: Action;
  view: View;
}
