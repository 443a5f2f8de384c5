// What people are told about the odds: the best move, and why a position is impossible.
// Hints, the screens and the command line share it.

import { InputError } from '../../../engine/errors.ts';
import { clamp } from '../../../engine/geometry.ts';
import { type MessageValues, msg, type Text } from '../../../engine/messages.ts';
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
  return exact
    ? msg('mines.odds.mustGuess', 'You must guess: {guess} is best, with {risk}% risk.', {
        guess,
        risk,
      })
    : msg('mines.odds.noProof', 'No proof: {guess} is best, with about {risk}% risk.', {
        guess,
        risk,
      });
}

function impossible(cause: Text): InputError {
  return new InputError(
    msg('mines.impossible.position', 'This position is impossible: {cause}', { cause }),
  );
}

/** Why a position is impossible, if that is what the text says. */
export function impossibleCause(text: Text): MessageValues[string] | undefined {
  if (typeof text === 'string' || text.id !== 'mines.impossible.position') return undefined;
  return text.values?.cause;
}

export function clueTooHigh(position: Position, cell: number, covered: number): InputError {
  return impossible(
    msg(
      'mines.impossible.tooHigh',
      'the {clue} at {cell} counts only {covered, plural, one {# covered cell} ' +
        'other {# covered cells}}.',
      { clue: position.clues[cell] ?? 0, cell: cellName(position, cell), covered },
    ),
  );
}

export function conflictingClue(position: Position, cell: number): InputError {
  return impossible(
    msg(
      'mines.impossible.conflict',
      'the {clue} at {cell} cannot hold together with the clues around it.',
      { clue: position.clues[cell] ?? 0, cell: cellName(position, cell) },
    ),
  );
}

export function impossibleTotal({ mines }: Position): InputError {
  return impossible(
    msg(
      'mines.impossible.total',
      'no layout fits both the clues and the mine total of ' +
        '{mines, plural, one {# mine} other {# mines}}.',
      { mines },
    ),
  );
}
