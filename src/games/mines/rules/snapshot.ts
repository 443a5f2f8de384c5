import type { PositionFile } from '../formats/contents.ts';
import { coveredBoard, setFlag } from './board.ts';
import type { Setup, View } from './types.ts';

const PLAIN_RULES = { firstClick: 'safe', forgiving: false, assist: false } as const;

/** A position from outside any game, as screens and solvers take it. */
export function viewOfPosition(
  { width, height, mines, clues, flags }: Omit<PositionFile, 'kind'>,
  { mask, wrap }: Pick<Setup, 'mask' | 'wrap'>,
): View {
  const { board } = coveredBoard({ ...PLAIN_RULES, width, height, mines, mask, wrap }, '');
  for (const cell of flags) setFlag(board, cell, true);
  const opened = clues.filter((clue) => clue !== null).length;
  return { ...board, status: 'playing', clues, opened };
}
