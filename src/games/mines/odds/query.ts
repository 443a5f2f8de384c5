import { InputError } from '../../../engine/errors.ts';
import { cellName } from '../rules/grid.ts';
import { MASKS, maskPicture, type Offset, offsetsOf } from '../rules/mask.ts';
import type { Position } from '../rules/types.ts';
import { type Analysis, analyzePosition } from './analyze.ts';

/** A position as a program gives it. Cells are row-major indexes. */
export interface PositionQuery {
  width: number;
  height: number;
  /** All the mines on the board. */
  mines: number;
  /** By cell; null for a covered cell. */
  clues: readonly (number | null)[];
  /** A name or a picture. The default is `ooo/oxo/ooo`. */
  mask?: string;
  /** Whether opposite edges meet. */
  wrap?: boolean;
}

let lastMask = { text: MASKS.square, offsets: offsetsOf(MASKS.square) };

function offsetsFor(text: string): Offset[] {
  if (typeof text !== 'string') throw new InputError('mask must be a name or a picture.');
  if (text !== lastMask.text) lastMask = { text, offsets: offsetsOf(maskPicture(text)) };
  return lastMask.offsets;
}

function checkWhole(name: string, value: number, least: number): void {
  if (Number.isInteger(value) && value >= least) return;
  throw new InputError(`${name} must be a whole number from ${least} up, not ${String(value)}.`);
}

/** Throws `InputError` if the query is malformed. */
function positionOf(query: PositionQuery): Position {
  const { width, height, mines, clues, mask = MASKS.square, wrap = false } = query;
  checkWhole('width', width, 1);
  checkWhole('height', height, 1);
  checkWhole('mines', mines, 0);
  if (!Array.isArray(clues) || clues.length !== width * height) {
    throw new InputError(`clues must be an array of ${width * height} cells, row by row.`);
  }
  const marks = new Array(clues.length).fill(null);
  const position = { width, height, offsets: offsetsFor(mask), wrap, mines, clues, marks };
  for (let cell = 0; cell < clues.length; cell++) {
    const clue = clues[cell];
    if (clue === null || (Number.isInteger(clue) && clue >= 0)) continue;
    const place = `The clue at ${cellName(position, cell)}`;
    throw new InputError(`${place} must be null or a whole number from 0 up, not ${String(clue)}.`);
  }
  return position;
}

/** The odds of every cell, and the best one to open. Throws if the position is impossible. */
export function analyze(query: PositionQuery): Analysis {
  const { exact, probabilities, best } = analyzePosition(positionOf(query));
  return { exact, probabilities, best };
}
