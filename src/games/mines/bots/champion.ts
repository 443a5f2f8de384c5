import { type Census, takeCensus } from '../odds/board-count.ts';
import { bestGuess, type Choice } from '../odds/guess.ts';
import { Knowledge } from '../odds/known-cells.ts';
import { cellName } from '../rules/grid.ts';
import type { View } from '../rules/types.ts';
import { type Pick, satisfiedClueReason } from './player.ts';

/** A count this short usually finds a safe cell, even where it cannot give exact odds. */
const QUICK_BUDGET = 4000;

function percent(chance: number): string {
  return `${Math.min(99.9, Number((chance * 100).toPrecision(3)))}%`;
}

function guessReason(view: View, census: Census, { cell, basis, winChance = 0 }: Choice): string {
  const roughly = census.uncounted.length > 0 ? 'roughly ' : '';
  const guess = `I guess ${cellName(view, cell)}, at ${roughly}${percent(census.risks[cell])} risk`;
  switch (basis) {
    case 'endgame':
      return `${guess}: of all ways to finish, this wins most often (${percent(winChance)}).`;
    case 'unavoidable':
      return `${guess}: no later clue can spare me a guess here.`;
    case 'look-ahead':
      return `${guess}: nothing is safe, and it best prepares the next move.`;
    default:
      return `${guess}: nothing is proved safe, and no cell is safer.`;
  }
}

function countedSafe(view: View, { risks }: Census): Pick[] {
  const picks: Pick[] = [];
  for (let cell = 0; cell < risks.length; cell++) {
    if (risks[cell] > 0 || view.clues[cell] !== null) continue;
    picks.push({ cell, reason: `No layout that fits has a mine at ${cellName(view, cell)}.` });
  }
  return picks;
}

export function championPicks(view: View): Pick[] {
  const knowledge = new Knowledge(view);
  const plain = knowledge.safe.flatMap(({ cell, clue }) =>
    clue === undefined ? [] : { cell, reason: satisfiedClueReason(view, clue, cell) },
  );
  if (plain.length > 0) return plain;

  let census = takeCensus(knowledge, QUICK_BUDGET);
  let safe = countedSafe(view, census);
  if (safe.length === 0 && census.uncounted.length > 0) {
    census = takeCensus(knowledge);
    safe = countedSafe(view, census);
  }
  const choice = safe.length > 0 ? undefined : bestGuess(census);
  return choice ? [{ cell: choice.cell, reason: guessReason(view, census, choice) }] : safe;
}
