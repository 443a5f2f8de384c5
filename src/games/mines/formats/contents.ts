import { InputError } from '../../../engine/errors.ts';
import { msg } from '../../../engine/messages.ts';
import { MAX_SIDE } from '../rules/limits.ts';

/** Where the mines are. */
export interface BoardFile {
  kind: 'board';
  width: number;
  height: number;
  /** Row-major cells, in ascending order. */
  mines: number[];
  /** The cell to open first, if the file names one. */
  start?: number;
}

/** What a player sees part-way through a game. */
export interface PositionFile {
  kind: 'position';
  width: number;
  height: number;
  /** How many there are in all. */
  mines: number;
  /** By cell; null while it is covered. */
  clues: (number | null)[];
  /** Cells. They are opinions, and count as covered. */
  flags: number[];
}

export function checkSize(width: number, height: number): void {
  if (Math.min(width, height) >= 1 && Math.max(width, height) <= MAX_SIDE) return;
  throw new InputError(
    msg('mines.file.badSize', 'Sides must be from 1 to {most} cells, not {width}×{height}.', {
      most: MAX_SIDE,
      width,
      height,
    }),
  );
}
