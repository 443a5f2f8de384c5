import type { Role } from '../../ui/palette.ts';
import type { GhostView, View } from './types.ts';
import type { WallPiece } from './walls.ts';

export interface SceneGhost extends GhostView {
  /** Picks its shape, so that ghosts differ by more than colour. */
  index: number;
  colour: Role;
  /** Along the corridors to the player. */
  steps: number;
}

export interface Scene {
  view: View;
  /** The same array for as long as the walls are the same. */
  walls: readonly WallPiece[];
  wallColour: Role;
  wallTint: Role;
  ghosts: SceneGhost[];
  /** The share of the coins collected. */
  cleared: number;
  /** A word to show over the maze, and the row for it. */
  banner: { text: string; row: number } | undefined;
  /** How far the closing animation has run, from 0 to 1. */
  ending: number;
}

export const GHOST_COLOURS: readonly Role[] = ['red', 'pink', 'cyan', 'orange'];

/** A ghost this near is marked as a danger. */
export const DANGER_STEPS = 4;
