import type { Census } from './board-count.ts';
import { solveEndgame, solvePocket } from './endgame.ts';
import { unavoidableGuess } from './fifty-fifty.ts';
import { UNKNOWN } from './known-cells.ts';
import { lookAhead } from './look-ahead.ts';

/** Why a cell is the one to open. */
type Basis = 'proved' | 'safest' | 'unavoidable' | 'look-ahead' | 'endgame';

export interface Choice {
  cell: number;
  basis: Basis;
  /** From an endgame search: the chance of winning with perfect play. */
  winChance?: number;
}

function safest({ knowledge, risks }: Census): Choice | undefined {
  let best: Choice | undefined;
  for (let cell = 0; cell < risks.length; cell++) {
    if (knowledge.states[cell] !== UNKNOWN) continue;
    if (risks[cell] < (best ? risks[best.cell] : 1)) best = { cell, basis: 'safest' };
  }
  return best;
}

/** The cell to open when none is proved safe, or nothing if only mines are left. */
export function bestGuess(census: Census): Choice | undefined {
  const fallback = safest(census);
  if (!fallback || census.uncounted.length > 0) return fallback;
  const perfect = solveEndgame(census);
  if (perfect) return { ...perfect, basis: 'endgame' };
  const forced = solvePocket(census)?.cell ?? unavoidableGuess(census);
  if (forced !== undefined) return { cell: forced, basis: 'unavoidable' };
  const cell = lookAhead(census);
  return cell === undefined ? fallback : { cell, basis: 'look-ahead' };
}
