// What people are told about the odds and the best move.
// Hints, the screens and the command line share it.

import { clamp } from '../../../engine/geometry.ts';
import { msg, type Text } from '../../../engine/messages.ts';
import { cellName } from '../rules/grid.ts';
import type { Position } from '../rules/types.ts';
import type { Analysis } from './analyze.ts';

/** Only a proof is shown as 0 or 100. */
export function percent(chance: number): number {
  if (chance === 0 || chance === 1) return 100 * chance;
  return clamp(Math.round(100 * chance), 1, 99);
}

/** `isMarked` if a screen shows ? on the guess. */
export function bestMoveText(position: Position, analysis: Analysis, isMarked = false): Text {
  const { exact, probabilities, best } = analysis;
  if (best === null) return msg('mines.odds.onlyMines', 'Only mines are left.');
  const cell = cellName(position, best);
  const risk = percent(probabilities[best]);
  if (risk === 0) return msg('mines.odds.safe', '{cell} is safe.', { cell });
  const guess = isMarked ? msg('mines.odds.markedGuess', '? at {cell}', { cell }) : cell;
  const values = { guess, risk };
  return exact
    ? msg('mines.odds.mustGuess', 'You must guess: {guess} is best, with {risk}% risk.', values)
    : msg('mines.odds.noProof', 'No proof: {guess} is best, with about {risk}% risk.', values);
}
