// What the presenter hands to both painters on each frame. Places are in tiles.

import { DIRECTIONS, type Direction, type Point, STEP } from '../../../engine/geometry.ts';
import { msg, type Text } from '../../../engine/messages.ts';
import type { Colour } from '../../../ui/palette.ts';
import { tilesOf, WALL } from '../mazes/tiles.ts';
import type { Maze, Placement } from '../rules/types.ts';

/** The one thing on the board that can be held down. */
export type Target = 'rewind';

/** Someone at a place in tiles, which need not be whole. */
export interface Figure extends Placement {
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
  note: Text;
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
  /** From 0 to 1. */
  age: number;
}

export interface BonusArt {
  glyph: string;
  colour: Colour;
  /** Five pixels square: `#` is its colour and `o` is white. */
  sprite: readonly string[];
}

export interface WallColours {
  line: Colour;
  fill: Colour;
}

/** The animation of a lost life or a cleared maze. */
export interface Ending {
  kind: 'none' | 'caught' | 'cleared';
  /** From 0 to 1. */
  progress: number;
  hidesGhosts: boolean;
}

export interface Animations {
  ending: Ending;
  wallColours: WallColours;
  pelletsLit: boolean;
  bonus: (Point & BonusArt) | undefined;
  popups: ScenePopup[];
  /** Words to show over the maze, and their place. */
  banner: (Point & { text: string }) | undefined;
}

export interface Scene {
  animations: Animations;
  maze: Maze;
  /** The same array for as long as the walls are the same. */
  walls: readonly WallPiece[];
  player: Figure;
  /** In a room, who steers App-Man. */
  playerNote: Text | undefined;
  ghosts: SceneGhost[];
  routes: GhostRoute[];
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

/** Names the steering keys, and the buttons that a page has for them. */
export const STEER = msg('appman.steer', 'Steer');

export const GHOST_COLOURS: readonly Colour[] = ['red', 'pink', 'cyan', 'orange'];

export function bodyColour({ look, colour }: SceneGhost): Colour {
  if (look === 'frightened') return 'blue';
  return look === 'flashing' ? 'text' : colour;
}

/** Walls are drawn as lines through the middle of their tiles, which leaves roomy corridors. */
export interface WallPiece extends Point {
  /** The directions in which a line leaves it. */
  lines: Direction[];
  /** The square between it and the tile below and to its right lies inside a block. */
  filled: boolean;
  /** No floor touches it, so no outline passes through it. */
  buried: boolean;
}

export function wallPieces(maze: Maze): WallPiece[] {
  const isWall = (x: number, y: number): boolean => maze[y]?.[x] === WALL;
  return tilesOf(maze, WALL).map(({ x, y }) => {
    const solid = (dx: number, dy: number): boolean =>
      isWall(x + dx, y) && isWall(x, y + dy) && isWall(x + dx, y + dy);
    const lines = DIRECTIONS.filter((direction) => {
      const { x: dx, y: dy } = STEP[direction];
      const inside = solid(dx || -1, dy || -1) && solid(dx || 1, dy || 1);
      return isWall(x + dx, y + dy) && !inside;
    });
    const filled = solid(1, 1);
    return { x, y, lines, filled, buried: filled && lines.length === 0 };
  });
}
