import type { Census } from './census.ts';
import { UNKNOWN } from './knowledge.ts';

/** Why a cell is the one to open. */
export type Basis = 'proved' | 'safest' | 'unavoidable' | 'look-ahead' | 'endgame';

export interface Choice {
  cell: number;
  basis: Basis;
  /** From an endgame search: the chance of winning with perfect play. */
  winChance?: number;
}

/** The cell to open when none is proved safe, or nothing if only mines are left. */
export function bestGuess({ knowledge, risks }: Census): Choice | undefined {
  let best: Choice | undefined;
  for (const [cell, risk] of risks.entries()) {
    if (knowledge.states[cell] !== UNKNOWN) continue;
    if (risk < (best ? risks[best.cell] : 1)) best = { cell, basis: 'safest' };
  }
  return best;
}
