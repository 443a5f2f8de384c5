// The set-ups, actions, states and views of both modes. Bots and replays depend on the names in all
// of them but the states.
import type { Seat } from '../../../engine/game.ts';
import type { Direction, Point } from '../../../engine/geometry.ts';
import type { AnyMode } from '../../../engine/modes.ts';
import type { RandomState } from '../../../engine/random.ts';
import type { GeneratorSettings } from '../generators/generate.ts';
import type { GeneratorId } from '../generators/index.ts';
import type { EncodedRows } from '../grid/encoded-rows.ts';
import type { Cell, Grid } from '../grid/grid.ts';
import type { PackedMaze } from '../grid/packed.ts';
import type { MazeOptions } from './options.ts';

export const ENDS = ['start', 'goal'] as const;
export type End = (typeof ENDS)[number];
export type Ends = Record<End, Point | null>;

export const GROUNDS = ['floor', 'mud', 'block'] as const;
export type Ground = (typeof GROUNDS)[number];

/** An action that `continues` a stroke is undone together with the one before it. */
type StrokePoint = { x: number; y: number; continues?: boolean };

export type ExploreAction =
  | ({ type: 'place'; end: End } & StrokePoint)
  | ({ type: 'wall'; side: Direction; stands: boolean } & StrokePoint)
  | ({ type: 'paint'; ground: Ground } & StrokePoint)
  | { type: 'remove'; end: End }
  | { type: 'suggest' }
  | { type: 'undo' }
  | { type: 'generate'; generator: GeneratorId };

export type RunnerAction =
  { type: 'move'; direction: Direction } | { type: 'resign' } | { type: 'idle' };
export type HouseAction =
  | { type: 'time-up' }
  | { type: 'forfeit'; seat: Seat }
  | { type: 'rename'; seat: Seat; name: string };
export type RaceAction = RunnerAction | HouseAction;

export interface ExploreSetup {
  mode: 'explore';
  maze: GeneratorSettings | PackedMaze;
}

export interface RaceSetup {
  mode: 'race';
  maze: GeneratorSettings;
  /** By seat. */
  names: string[];
  /** What a step takes the rival of a lone player, if there is one. */
  rivalStepMs: number | null;
  fog: boolean;
  /** Null leaves only a stopwatch. */
  limitMs: number | null;
}

export type CellBytes = [Cell, number][];

/** All that it takes to watch the maze being made again. */
export interface MazeOrigin {
  recipe: GeneratorSettings;
  random: RandomState;
}

/** What one change replaced, which is enough to take it back. */
interface Undo extends Ends {
  /** Oldest first. */
  cells: CellBytes;
  /** If a generator replaced it all. */
  maze?: { grid: Grid; origin: MazeOrigin };
}

export interface ExploreState extends Ends {
  mode: 'explore';
  grid: Grid;
  rows: EncodedRows;
  /** Null for a maze from a file. */
  origin: MazeOrigin | null;
  history: Undo[];
  random: RandomState;
}

export interface ExploreView extends Ends {
  mode: 'explore';
  width: number;
  height: number;
  rows: EncodedRows;
  origin: MazeOrigin | null;
  canUndo: boolean;
}

/** What everyone may know of a runner. */
export interface Standing extends Point {
  name: string;
  status: 'running' | 'finished' | 'resigned' | 'out-of-time';
  moves: number;
  /** The play time at which the run ended. */
  endedMs: number | null;
  /** 1 for the first at the goal. */
  place: number | null;
}

export interface Runner extends Standing {
  /** The way back to the start, with detours taken out. */
  trail: readonly Point[];
  seen: EncodedRows;
}

export interface RaceState {
  mode: 'race';
  setup: RaceSetup;
  grid: Grid;
  rows: EncodedRows;
  start: Point;
  goal: Point;
  shortest: number;
  /** By seat, and then the rival if there is one. */
  runners: Runner[];
  rivalRoute: Cell[];
  /** What any runner has seen, which is what spectators get. */
  seen: EncodedRows;
}

export interface RaceView {
  mode: 'race';
  width: number;
  height: number;
  rows: EncodedRows;
  start: Point;
  goal: Point;
  fog: boolean;
  limitMs: number | null;
  /** In moves. Null until the race is over. */
  shortest: number | null;
  rivalStepMs: number | null;
  runners: Standing[];
  /** Null for a spectator. */
  you: { seat: Seat; exits: Direction[]; trail: readonly Point[] } | null;
}

export interface ExploreTypes {
  options: MazeOptions;
  setup: ExploreSetup;
  state: ExploreState;
  action: ExploreAction;
  view: ExploreView;
}

export interface RaceTypes {
  options: MazeOptions;
  setup: RaceSetup;
  state: RaceState;
  action: RaceAction;
  view: RaceView;
}

export type MazeModes = { explore: ExploreTypes; race: RaceTypes };
export type MazeTypes = AnyMode<MazeModes>;
export type Action = MazeTypes['action'];
