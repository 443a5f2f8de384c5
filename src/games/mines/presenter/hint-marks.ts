// What a hint puts on the board, in a game or on a pasted position.

import type { Hint } from '../hints/hint.ts';
import { neighbours } from '../rules/grid.ts';
import type { View } from '../rules/types.ts';
import { type CellFace, GUESS, PROVED_MINE, PROVED_SAFE, type Scene, WRONG_FLAG } from './scene.ts';

const EARLIER_MINE: CellFace = { kind: 'mine', text: '', colour: 'text' };
const FLAGGED_GUESS: CellFace = { kind: 'flag', text: '?', colour: 'accent' };

/** The cells that a hint asks the player to open or flag. The cursor goes to the first. */
export function hintedCells({ guess, safe, mines }: Hint): number[] {
  return guess === undefined ? [...safe, ...mines] : [guess];
}

/** `provedMines` are those of all hints so far, and keep their sign. No sign hides a flag. */
export function hintMarks(
  { marks }: View,
  hint: Hint | undefined,
  provedMines: Iterable<number>,
): Pick<Scene, 'faces' | 'evidence'> {
  const faces = new Map<number, CellFace>();
  for (const cell of provedMines) {
    if (!marks[cell])
      faces.set(cell, !hint || hint.mines.includes(cell) ? PROVED_MINE : EARLIER_MINE);
  }
  if (!hint) return { faces };
  for (const cell of hint.safe) faces.set(cell, marks[cell] ? WRONG_FLAG : PROVED_SAFE);
  if (hint.guess !== undefined) faces.set(hint.guess, marks[hint.guess] ? FLAGGED_GUESS : GUESS);
  return { faces, evidence: new Set(hint.clues) };
}

/** The cursor's neighbours or, on a cell that a hint proves, what the hint's clues count. */
export function litCells(view: View, cursor: number, hint: Hint | undefined): number[] {
  const isProved = hint && hint.guess === undefined && hintedCells(hint).includes(cursor);
  return (isProved ? hint.clues : [cursor]).flatMap((cell) => neighbours(view, cell));
}
