import type { Position } from '../rules/types.ts';
import { type BoardCount, countBoard } from './board-count.ts';
import { type BestMove, bestGuess } from './guess.ts';
import { KnownCells } from './known-cells.ts';
import { type PositionQuery, positionOf } from './query.ts';

export type { PositionQuery } from './query.ts';

export interface Odds {
  /** False if counting ran out of budget, so that some of the probabilities are estimates. */
  exact: boolean;
  /** By cell, the chance of a mine. It is 0 or 1 only for an opened or a proved cell. */
  probabilities: number[];
}

export interface Analysis extends Odds {
  /** The covered cell to open next; null if only mines are left. */
  best: number | null;
}

function oddsIn({ uncounted, risks }: BoardCount): Odds {
  return { exact: uncounted.length === 0, probabilities: risks };
}

function choose(boardCount: BoardCount): BestMove | undefined {
  const { safe, position } = boardCount.known;
  const cell =
    safe[0]?.cell ??
    boardCount.risks.findIndex((risk, at) => risk === 0 && position.clues[at] === null);
  return cell >= 0 ? { cell, basis: 'proved' } : bestGuess(boardCount);
}

/** The odds alone. Flags count as covered, exploded mines as known. Throws `InputError`. */
export function oddsOf(position: Position, budget?: number): Odds {
  return oddsIn(countBoard(new KnownCells(position), budget));
}

/** The odds, and the best move with its grounds. Throws `InputError`. */
export function analyzePosition(position: Position): Analysis & { choice: BestMove | undefined } {
  const boardCount = countBoard(new KnownCells(position));
  const choice = choose(boardCount);
  const { exact, probabilities } = oddsIn(boardCount);
  return { exact, probabilities, best: choice?.cell ?? null, choice };
}

/** The odds of every cell, and the best one to open. Throws if the position is impossible. */
export function analyze(query: PositionQuery): Analysis {
  const { exact, probabilities, best } = analyzePosition(positionOf(query));
  return { exact, probabilities, best };
}
