import { InputError } from '../../../engine/errors.ts';
import { plural } from '../../../engine/text.ts';
import { cellName } from '../rules/grid.ts';
import type { Position } from '../rules/types.ts';

export function impossibleClue(position: Position, cell: number, why: string): InputError {
  const clue = `the ${position.clues[cell]} at ${cellName(position, cell)}`;
  return new InputError(`This position is impossible: ${clue} ${why}.`);
}

export function conflictingClue(position: Position, cell: number): InputError {
  return impossibleClue(position, cell, 'cannot hold together with the clues around it');
}

export function impossibleTotal({ mines }: Position): InputError {
  const total = `the mine total of ${plural(mines, 'mine')}`;
  return new InputError(`This position is impossible: no layout fits both the clues and ${total}.`);
}
