// The errors for a position that no layout of mines can fit.
import { InputError } from '../../../engine/errors.ts';
import { type MessageValues, msg, type Text } from '../../../engine/messages.ts';
import { cellName } from '../rules/grid.ts';
import type { Position } from '../rules/types.ts';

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
    msg('mines.impossible.conflict', 'the {clue} at {cell} contradicts the clues around it.', {
      clue: position.clues[cell] ?? 0,
      cell: cellName(position, cell),
    }),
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
