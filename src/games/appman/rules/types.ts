// The set-up, state, actions and view of App-Man. Replays store set-ups and actions, and bots read
// views, so only the names in the state are free to change.
import type { Direction, Point } from '../../../engine/geometry.ts';
import type { Options } from '../../../engine/options.ts';
import type { RandomState } from '../../../engine/random.ts';

/** Rows of marks: `#` or `%` wall, `.` coin, `o` pellet, `P` player, `G` ghost, `-` door. */
export type Maze = readonly string[];

export type Mode = 'arcade' | 'classic';

type AppmanOptions = Options & {
  layout: string;
  ghosts: number;
  speed: number;
  upQuirk: boolean;
  ghostSeats: number;
};

/** In percent of the set-up's full pace. */
export interface Speeds {
  player: number;
  playerInFright: number;
  ghost: number;
  frightened: number;
  tunnel: number;
}

/** Counts of coins are already scaled to the maze, and include pellets. */
export interface Level {
  /** Ticks of scatter, chase, scatter and so on. Chase follows for good. */
  waves: number[];
  speeds: Speeds;
  frightTicks: number;
  /** The first ghost hurries with this many coins left. */
  hurryAt: number;
  bonusPoints: number;
  /** By ghost: the coins eaten while it is first in line that let it out of the house. */
  leaveAfter: number[];
  /** So long with no coin eaten lets the next ghost out. */
  idleTicks: number;
}

/** The phases that last a set time. Nobody moves in them. */
export type Pause = 'ready' | 'eating' | 'dying' | 'cleared';

/** Only classic ends in `won`: arcade goes on until the last life is lost. */
export type Phase = Pause | 'playing' | 'won' | 'lost';

interface TurnTiming {
  /** Ticks for which a wanted turn is remembered. */
  playerTicks: number;
  ghostTicks: number;
  /** How far before and after an opening the player's turn counts, in the units of `TILE`. */
  early: number;
  late: number;
  /** How far after a junction a ghost's turn counts. Only people in a room are ever late. */
  ghostLate: number;
}

export interface Setup {
  mode: Mode;
  maze: Maze;
  /** Multiplies the clock's rate. The rules count ticks and never see it. */
  speed: number;
  /** Seats 1 and up steer the first so many ghosts. */
  ghostSeats: number;
  /** While the player faces up, "ahead" is as far to the left too. */
  upQuirk: boolean;
  /** Distance covered in a tick at 100%, in the units of `TILE`. */
  fullPace: number;
  /** The last one repeats. */
  levels: Level[];
  lives: number;
  pauses: Record<Pause, number>;
  turns: TurnTiming;
  /** Ticks for which eating halts the player. */
  halts: { coin: number; pellet: number };
  points: { coin: number; pellet: number; ghost: number; catch: number; extraLife: number };
  /** By ghost: the coins since a lost life that let it out of the house. */
  leaveAfterDeath: number[];
  bonus: { after: number[]; leastTicks: number; mostTicks: number };
}

export interface Placement extends Point {
  /** Null until the first step. */
  heading: Direction | null;
}

/** Someone on the way from the tile at `x`,`y` to its neighbour. */
export interface Mover extends Placement {
  /** From 0, on the tile, up to `TILE`. */
  progress: number;
  /** The distance left over from the tick that reached this tile. */
  carry: number;
}

interface WantedTurn {
  direction: Direction;
  /** Counts ticks of play only, so a turn chosen in a pause is kept. */
  ticksLeft: number;
}

/** A tile where a ghost had a choice, and its heading as it came in. */
export interface Junction extends Placement {
  /** The exits that it did not take. */
  others: Direction[];
}

export interface Ghost extends Mover {
  name: string;
  stage: 'house' | 'leaving' | 'roaming' | 'eaten' | 'reviving';
  frightened: boolean;
  /** It must turn back on the next tile. */
  reversing: boolean;
  reviveTicks: number;
  /** A player or a program steers it, in place of its own rule. */
  steered: boolean;
  wanted: WantedTurn | null;
  /** The junction for which a late turn may still come. */
  passed: Junction | null;
  catches: number;
  /** A random number for its next decision, drawn ahead so that deciding needs no generator. */
  roll: number;
}

/** Points that show for a moment where they were won. */
interface PointsPopup extends Point {
  points: number;
  ticksLeft: number;
}

interface Bonus extends Point {
  points: number;
  /** Picks its picture: 0 for the cheapest item, up to 7. */
  kind: number;
  ticksLeft: number;
}

/** How far the game has come. A view shows this as the state has it. */
interface Progress {
  /** `#` wall, `.` coin, `o` pellet, `-` door, space floor. Never edited, so views can share it. */
  maze: Maze;
  /** Ticks since the start, pauses included. */
  tick: number;
  phase: Phase;
  /** Ticks spent in this phase. */
  phaseTick: number;
  /** From 1. */
  level: number;
  /** The life in play is included until its dying ends. */
  lives: number;
  score: number;
  /** On this level, pellets included. */
  coins: number;
  coinsLeft: number;
  bonus: Bonus | null;
  popups: readonly PointsPopup[];
  /** Set from a catch until the next life begins. */
  caughtBy: string | null;
}

export interface State extends Progress {
  setup: Setup;
  player: Mover;
  haltTicks: number;
  wanted: WantedTurn | null;
  ghosts: Ghost[];
  /** Even for scatter, odd for chase. */
  wave: number;
  waveTick: number;
  frightTicks: number;
  /** Since the last pellet. */
  ghostsEaten: number;
  house: { coins: number; afterDeath: boolean; idleTicks: number };
  random: RandomState;
}

/** `release` hands a ghost back to its own rule. */
export type Action = { type: 'steer'; direction: Direction } | { type: 'release' };

export interface MoverView extends Placement {
  /** The share of the way to the next tile, from 0 up to 1. In a tunnel that is across the maze. */
  progress: number;
}

export type GhostMode = 'house' | 'leaving' | 'scatter' | 'chase' | 'frightened' | 'eaten';

export interface GhostView extends MoverView {
  name: string;
  mode: GhostMode;
  /** It may lie outside the maze. Null in the house, in fright and while a seat steers. */
  target: Point | null;
  /** Can be eaten. Unlike the mode, this shows in the house too. */
  frightened: boolean;
  /** Its fright is about to end. */
  flashing: boolean;
  /** Extra speed, in percent: 0, 5 or 10. */
  hurry: number;
  reversing: boolean;
  steered: boolean;
  /** Shown to its own seat only. */
  wanted: Direction | null;
  catches: number;
}

/** Small facts that follow from the play so far. With them, looking ahead is exact. */
export interface Counters {
  /** App-Man's, then each ghost's. */
  carry: number[];
  /** By ghost. */
  reviveTicks: number[];
  haltTicks: number;
  /** For how long the viewer's own wanted turn is remembered. */
  wantedTicks: number;
  wave: number;
  ghostsEaten: number;
  house: State['house'];
}

export interface View extends Progress {
  mode: Mode;
  /** 0 steers App-Man, and 1 to 4 steer `ghosts[seat - 1]`. Null for a spectator. */
  seat: number | null;
  /** The whole length of this phase if it is a pause, else 0. */
  phaseTicks: number;
  /** The maze as it starts, with its `P` and `G` marks. It never changes. */
  layout: Maze;
  player: MoverView;
  /** The player's turn that is waiting for an opening. Hidden from ghost seats. */
  wanted: Direction | null;
  ghosts: GhostView[];
  wave: 'scatter' | 'chase';
  /** Until the waves swap. Null once chase lasts for good. */
  waveTicksLeft: number | null;
  frightTicksLeft: number;
  /** How long a pellet lasts on this level. */
  frightTicks: number;
  speeds: Speeds;
  upQuirk: boolean;
  counters: Counters;
}

export interface AppmanTypes {
  options: AppmanOptions;
  setup: Setup;
  state: State;
  action: Action;
  view: View;
}
