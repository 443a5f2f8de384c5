import type { Position } from '../rules/types.ts';
import { type Census, takeCensus } from './board-count.ts';
import { bestGuess, type Choice } from './guess.ts';
import { Knowledge } from './known-cells.ts';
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

function oddsIn({ uncounted, risks }: Census): Odds {
  return { exact: uncounted.length === 0, probabilities: risks };
}

function choose(census: Census): Choice | undefined {
  const { safe, position } = census.knowledge;
  const cell =
    safe[0]?.cell ??
    census.risks.findIndex((risk, at) => risk === 0 && position.clues[at] === null);
  return cell >= 0 ? { cell, basis: 'proved' } : bestGuess(census);
}

/** The odds alone. Flags count as covered, exploded mines as known. Throws `InputError`. */
export function oddsOf(position: Position, budget?: number): Odds {
  return oddsIn(takeCensus(new Knowledge(position), budget));
}

/** The odds, and the best move with its grounds. Throws `InputError`. */
export function analyzePosition(position: Position): Analysis & { choice: Choice | undefined } {
  const census = takeCensus(new Knowledge(position));
  const choice = choose(census);
  const { exact, probabilities } = oddsIn(census);
  return { exact, probabilities, best: choice?.cell ?? null, choice };
}

/** The odds of every cell, and the best one to open. Throws if the position is impossible. */
export function analyze(query: PositionQuery): Analysis {
  const { exact, probabilities, best } = analyzePosition(positionOf(query));
  return { exact, probabilities, best };
}
