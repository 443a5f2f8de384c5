import { Field, layoutOf, shuffledCells, withOpeningsKept } from './field.js';
import { solver } from './solver.js';

const guessFor = withOpeningsKept((count) => solver.bestGuess(count).cell);

/** Plays an expert board from a safe corner, with the guesses of `analyze` and the champion. */
export function winsBoard(seed) {
  const field = new Field(layoutOf(shuffledCells(new solver.Random(seed))));
  let count = field.advance(0);
  while (count) {
    const cell = guessFor(field, count);
    if (field.layout[cell]) return false;
    count = field.advance(cell);
  }
  return true;
}
