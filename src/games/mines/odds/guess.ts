import type { BoardCount } from './board-count.ts';
import { solveEndgame, solveSealedRegion } from './endgame.ts';
import { unavoidableGuess } from './fifty-fifty.ts';
import { UNKNOWN } from './known-cells.ts';
import { lookAhead } from './look-ahead.ts';

/** Why a cell is the one to open. */
type Basis = 'proved' | 'safest' | 'unavoidable' | 'look-ahead' | 'endgame';

export interface BestMove {
  cell: number;
  basis: Basis;
  /** From an endgame search: the chance of winning with perfect play. */
  winChance?: number;
}

function safest({ known, risks }: BoardCount): BestMove | undefined {
  let best: BestMove | undefined;
  for (let cell = 0; cell < risks.length; cell++) {
    if (known.states[cell] !== UNKNOWN) continue;
    if (risks[cell] < (best ? risks[best.cell] : 1)) best = { cell, basis: 'safest' };
  }
  return best;
}

/** The cell to open when none is proved safe, or nothing if only mines are left. */
export function bestGuess(boardCount: BoardCount): BestMove | undefined {
  const fallback = safest(boardCount);
  if (!fallback || boardCount.uncounted.length > 0) return fallback;
  const perfect = solveEndgame(boardCount);
  if (perfect) return { ...perfect, basis: 'endgame' };
  const forced = solveSealedRegion(boardCount)?.cell ?? unavoidableGuess(boardCount);
  if (forced !== undefined) return { cell: forced, basis: 'unavoidable' };
  const cell = lookAhead(boardCount);
  return cell === undefined ? fallback : { cell, basis: 'look-ahead' };
}
