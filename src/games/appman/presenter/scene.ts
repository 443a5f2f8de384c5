import type { Direction, Point } from '../../../engine/geometry.ts';
import type { Colour } from '../../../ui/palette.ts';
import type { Maze } from '../rules/types.ts';
import type { WallPiece } from './walls.ts';

/** The one thing on the board that can be held down. */
export type Target = 'rewind';

/** Someone at a place in tiles, which need not be whole. */
export interface Figure extends Point {
  heading: Direction | null;
  /** The share of the present step, from 0 up to 1. */
  progress: number;
}

export type GhostLook = 'hunting' | 'frightened' | 'flashing' | 'eaten';

export interface SceneGhost extends Figure {
  name: string;
  /** Picks its shape, so that ghosts differ by more than colour. */
  index: number;
  colour: Colour;
  look: GhostLook;
  /** Stands beside its name in the panel. */
  note: string;
  urgent: boolean;
  /** Steered from this screen. */
  mine: boolean;
}

/** What X-ray shows of one ghost. */
export interface GhostRoute {
  initial: string;
  colour: Colour;
  /** Brought inside the maze, if it lies beyond the edge. */
  target: Point | undefined;
  tiles: Point[];
}

export interface ScenePopup extends Point {
  text: string;
  colour: Colour;
  /** From 0 to 1. */
  age: number;
}

export interface BonusKind {
  name: string;
  glyph: string;
  colour: Colour;
  /** Five pixels square: `#` is its colour and `o` is white. */
  sprite: readonly string[];
}

export interface WallColours {
  line: Colour;
  fill: Colour;
}

export interface Scene {
  maze: Maze;
  /** The same array for as long as the walls are the same. */
  walls: readonly WallPiece[];
  wallColours: WallColours;
  pelletsLit: boolean;
  player: Figure;
  /** In a room, who steers App-Man. */
  playerNote: string | undefined;
  playerLook: 'normal' | 'caught' | 'happy';
  /** How far the animation of that mood has run, from 0 to 1. */
  endProgress: number;
  ghosts: SceneGhost[];
  /** They leave the session to a death or a cleared maze. */
  ghostsHidden: boolean;
  routes: GhostRoute[];
  bonus: (Point & BonusKind) | undefined;
  popups: ScenePopup[];
  /** Words to show over the maze, and their place. */
  banner: (Point & { text: string }) | undefined;
  /** Whoever is steered from this screen, or else App-Man. A large maze scrolls to follow. */
  focus: Figure;
  /** The turn that `focus` is waiting to take. */
  wanted: Direction | null;
  /** Classic counts none. */
  lives: number | undefined;
  coinsLeft: number;
  /** The share of the coins collected. */
  cleared: number;
  /** False for whoever only watches. */
  canSteer: boolean;
  canRewind: boolean;
}

export const VICTORY_WALLS: WallColours = { line: 'green', fill: 'tintGood' };

export const GHOST_COLOURS: readonly Colour[] = ['red', 'pink', 'cyan', 'orange'];

export function bodyColour({ look, colour }: SceneGhost): Colour {
  if (look === 'frightened') return 'blue';
  return look === 'flashing' ? 'text' : colour;
}
