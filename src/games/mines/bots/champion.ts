import { msg, type Text } from '../../../engine/messages.ts';
import { type BestMove, bestGuess } from '../odds/analyze.ts';
import { type BoardCount, countBoard } from '../odds/board-count.ts';
import { KnownCells } from '../odds/known-cells.ts';
import { cellName } from '../rules/grid.ts';
import type { View } from '../rules/types.ts';
import { type CellChoice, satisfiedClueReason } from './player.ts';

/** A count this short usually finds a safe cell, even where it cannot give exact odds. */
const QUICK_BUDGET = 4000;

/** To three figures, and never 100. */
function precisePercent(chance: number): number {
  return Math.min(99.9, Number((chance * 100).toPrecision(3)));
}

function guessReason(view: View, count: BoardCount, best: BestMove): Text {
  const guess = { cell: cellName(view, best.cell), risk: precisePercent(count.risks[best.cell]) };
  switch (best.basis) {
    case 'endgame':
      return msg(
        'mines.bot.endgame',
        'I guess {cell}, at {risk}% risk: of the endings I tried, this wins most often ({wins}%).',
        { ...guess, wins: precisePercent(best.winChance ?? 0) },
      );
    case 'unavoidable':
      return msg(
        'mines.bot.unavoidable',
        'I guess {cell}, at {risk}% risk: no later clue can decide this cell.',
        guess,
      );
    case 'look-ahead':
      return msg(
        'mines.bot.lookAhead',
        'I guess {cell}, at {risk}% risk: nothing is safe, and it best prepares the next move.',
        guess,
      );
    default:
      return msg(
        'mines.bot.safest',
        'I guess {cell}, at {exact, select, true {{risk}%} other {roughly {risk}%}} risk: ' +
          'nothing is proved safe, and no cell is safer.',
        { ...guess, exact: count.uncounted.length === 0 },
      );
  }
}

function countedSafe(view: View, { risks }: BoardCount): CellChoice[] {
  const choices: CellChoice[] = [];
  for (let cell = 0; cell < risks.length; cell++) {
    if (risks[cell] > 0 || view.clues[cell] !== null) continue;
    const values = { cell: cellName(view, cell) };
    const reason = msg('mines.bot.counted', 'No layout that fits has a mine at {cell}.', values);
    choices.push({ cell, reason });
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
