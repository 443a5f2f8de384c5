import { type BestMove, bestGuess } from '../odds/analyze.ts';
import { type BoardCount, countBoard } from '../odds/board-count.ts';
import { KnownCells } from '../odds/known-cells.ts';
import { cellName } from '../rules/grid.ts';
import type { View } from '../rules/types.ts';
import { type CellChoice, satisfiedClueReason } from './player.ts';

/** A count this short usually finds a safe cell, even where it cannot give exact odds. */
const QUICK_BUDGET = 4000;

function percent(chance: number): string {
  return `${Math.min(99.9, Number((chance * 100).toPrecision(3)))}%`;
}

function guessReason(view: View, count: BoardCount, best: BestMove): string {
  const { cell, basis, winChance = 0 } = best;
  const roughly = count.uncounted.length > 0 ? 'roughly ' : '';
  const guess = `I guess ${cellName(view, cell)}, at ${roughly}${percent(count.risks[cell])} risk`;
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

function countedSafe(view: View, { risks }: BoardCount): CellChoice[] {
  const choices: CellChoice[] = [];
  for (let cell = 0; cell < risks.length; cell++) {
    if (risks[cell] > 0 || view.clues[cell] !== null) continue;
    choices.push({ cell, reason: `No layout that fits has a mine at ${cellName(view, cell)}.` });
  }
  return choices;
}

export function championChoices(view: View): CellChoice[] {
  const known = new KnownCells(view);
  const plain = known.safe.flatMap(({ cell, clue }) =>
    clue === undefined ? [] : { cell, reason: satisfiedClueReason(view, clue, cell) },
  );
  if (plain.length > 0) return plain;

  let count = countBoard(known, QUICK_BUDGET);
  let safe = countedSafe(view, count);
  if (safe.length === 0 && count.uncounted.length > 0) {
    count = countBoard(known);
    safe = countedSafe(view, count);
  }
  const best = safe.length > 0 ? undefined : bestGuess(count);
  return best ? [{ cell: best.cell, reason: guessReason(view, count, best) }] : safe;
}
