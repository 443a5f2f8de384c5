import { boardBeforePlay, flood } from '../rules/board.ts';
import { allCells } from '../rules/grid.ts';
import type { FinishedView } from '../rules/types.ts';

export interface ThreeBv {
  total: number;
  solved: number;
}

/**
 * 3BV: the fewest clicks that clear the board, less a start that was opened for the player.
 * `solved` is how many of those cells the player got open.
 */
export function threeBv(view: FinishedView): ThreeBv {
  const clicksAmong = (cells: number[]): number[] => {
    const state = boardBeforePlay(view);
    return cells.filter((cell) => !state.layout[cell] && flood(state, cell).length > 0);
  };
  // With a lopsided mask one opening can swallow another. A later click is never opened by an
  // earlier one, so making them again in reverse leaves only those that nothing else opens.
  const clicked = clicksAmong(clicksAmong(allCells(view)).reverse());
  const solved = clicked.filter((cell) => view.clues[cell] !== null).length;
  return { total: clicked.length, solved };
}
