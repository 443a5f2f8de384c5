// The odds of a position, and the best cell to open. Start here to read this folder.
// docs/reference/mines-strength.md has the method.

import type { Job } from '../../../engine/jobs.ts';
import { isCovered } from '../rules/board.ts';
import { allCells, topologyOf } from '../rules/grid.ts';
import type { Position } from '../rules/types.ts';
import { type BoardCount, countBoard } from './board-count.ts';
import { solveEndgame, solveSealedRegion } from './endgame.ts';
import { unavoidableGuess } from './fifty-fifty.ts';
import { fittedGuess } from './fitted-guess.ts';
import { KnownCells, UNKNOWN } from './known-cells.ts';

interface Odds {
  /** False if counting ran out of budget, so that some of the probabilities are estimates. */
  exact: boolean;
  /** By cell, the chance of a mine. It is 0 or 1 only for an opened or a proved cell. */
  probabilities: number[];
}

export interface Analysis extends Odds {
  /** The covered cell to open next; null if only mines are left. */
  best: number | null;
}

export interface OddsOverlay extends Analysis {
  /** The covered cells that no clue counts. They all carry the same risk. */
  far: Set<number>;
}

export interface BestMove {
  cell: number;
  /** Why it is the one to open. */
  basis: 'proved' | 'safest' | 'unavoidable' | 'look-ahead' | 'endgame';
  /** From an endgame search: the chance of winning with the best play that it found. */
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

/** Proved mines would join regions that are really apart, and hide 50/50s. */
function withoutProvedMines(count: BoardCount): BoardCount {
  const { known, risks } = count;
  const mines = new Map<number, boolean>();
  for (let cell = 0; cell < risks.length; cell++) {
    if (risks[cell] === 1 && known.states[cell] === UNKNOWN) mines.set(cell, true);
  }
  if (mines.size === 0) return count;
  known.learn(mines);
  return countBoard(known);
}

/** The cell to open when none is proved safe, or nothing if only mines are left. */
export function bestGuess(first: BoardCount): BestMove | undefined {
  const fallback = safest(first);
  if (!fallback || first.uncounted.length > 0) return fallback;
  const count = withoutProvedMines(first);
  if (count.uncounted.length > 0) return fallback;
  const fiftyFifty = unavoidableGuess(count);
  if (fiftyFifty !== undefined) return { cell: fiftyFifty, basis: 'unavoidable' };
  const searched = solveEndgame(count);
  if (searched) return { ...searched, basis: 'endgame' };
  const sealed = solveSealedRegion(count);
  if (sealed) return { cell: sealed.cell, basis: 'unavoidable' };
  const cell = fittedGuess(count);
  return cell === undefined ? fallback : { cell, basis: 'look-ahead' };
}

function choose(count: BoardCount): BestMove | undefined {
  const { safe, position } = count.known;
  const cell =
    safe[0]?.cell ?? count.risks.findIndex((risk, at) => risk === 0 && position.clues[at] === null);
  return cell >= 0 ? { cell, basis: 'proved' } : bestGuess(count);
}

/** The odds alone. Flags count as covered, exploded mines as known. Throws `InputError`. */
export function oddsOf(position: Position, budget?: number): Odds {
  const { uncounted, risks } = countBoard(new KnownCells(position), budget);
  return { exact: uncounted.length === 0, probabilities: risks };
}

/** The odds, and the best move with its grounds. Throws `InputError`. */
export function analyzePosition(position: Position): Analysis & { choice: BestMove | undefined } {
  const count = countBoard(new KnownCells(position));
  const choice = choose(count);
  const exact = count.uncounted.length === 0;
  return { exact, probabilities: count.risks, best: choice?.cell ?? null, choice };
}

/** The covered cells that are proved safe. */
export function safeCellsOf(position: Position, { probabilities }: Odds): number[] {
  return allCells(position).filter((cell) => isCovered(position, cell) && !probabilities[cell]);
}

function overlayFor(position: Position): OddsOverlay {
  const { exact, probabilities, best } = analyzePosition(position);
  const { countedBy } = topologyOf(position);
  const isFar = (cell: number): boolean =>
    isCovered(position, cell) && countedBy[cell].every((clue) => position.clues[clue] === null);
  return { exact, probabilities, best, far: new Set(allCells(position).filter(isFar)) };
}

export const oddsJob: Job<Position, OddsOverlay> = { name: 'mines/odds', run: overlayFor };
