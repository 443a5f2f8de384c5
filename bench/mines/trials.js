// Tries each shortlisted guess of a game, and plays on to see how good it was.
// Luck is kept out where it can be: a guess costs its exact risk and never ends the game, and play
// stops at a position whose value is known, from the endgame search or from an earlier trial.
import { CELLS, Field, layoutOf, shuffledCells, withOpeningsKept } from './field.js';
import { layoutWithSafe } from './redraw.js';
import { solver } from './solver.js';

/** Endgames up to this many layouts are searched, which is quick. */
const QUICKLY_SEARCHED = 500;
const keyRandom = new solver.Random('positions');
const KEYS = CELLS.map(() => Array.from({ length: 9 }, () => keyRandom.below(2 ** 42)));

/** The same for positions that differ only in what is already solved. */
function keyOf(field, count) {
  let key = count.known.minesLeft;
  for (let cell = 0; cell < CELLS.length; cell++) {
    if (field.unknown[cell]) key += KEYS[cell][0];
    else if (field.clues[cell] !== null && field.unknownAround[cell] > 0) {
      key += KEYS[cell][field.missing(cell)];
    }
  }
  return key;
}

/** Whether the solver would search the endgame, and so has no use for weights. */
export function isSearched(count) {
  return solver.isSearchable(Math.exp(count.logLayouts), count.known.unknownCells);
}

function guessesBy(shortlist) {
  return withOpeningsKept((count) => {
    const forced = solver.unavoidableGuess(count) ?? solver.solveSealedRegion(count)?.cell;
    if (forced !== undefined) return [forced];
    const guesses = count.uncounted.length > 0 ? [] : shortlist(new solver.LookAhead(count));
    return (guesses.length > 0 ? guesses : [solver.bestGuess(count)]).map(({ cell }) => cell);
  });
}

const guessesToCompare = guessesBy(solver.shortlistOf);
/** Play goes on by the two-move score, which is quicker and needs no weights. */
const quickGuess = guessesBy((lookAhead) => lookAhead.shortlist(1, 1));

export class Trials {
  /** By position, the chance of winning that play from it gave. */
  values = new Map();
  records = [];

  constructor(seed) {
    this.random = new solver.Random(seed);
    this.order = shuffledCells(this.random);
    const field = new Field(layoutOf(this.order));
    this.value(field, field.advance(0), true);
  }

  /** The clue that the cell shows, and the chance of winning, given that it is safe. */
  tryCell(from, count, cell, isMainLine) {
    const field = from.copy();
    const { layout } = field;
    const { order, random } = this;
    if (layout[cell]) field.layout = layoutWithSafe(cell, count, { layout, order, random });
    const clue = field.clueAt(cell);
    return {
      cell,
      clue,
      value: this.value(field, field.advance(cell), isMainLine && !layout[cell]),
    };
  }

  value(field, count, isMainLine) {
    if (!count) return 1;
    const key = keyOf(field, count);
    if (!this.values.has(key)) this.values.set(key, this.play(field, count, isMainLine));
    return this.values.get(key);
  }

  /** Guesses are compared on the main line: the game as it goes until it would be lost. */
  play(field, count, isMainLine) {
    const endgame = count.logLayouts < Math.log(QUICKLY_SEARCHED) && solver.solveEndgame(count);
    if (endgame) return endgame.winChance;
    const cells = (isMainLine && !isSearched(count) ? guessesToCompare : quickGuess)(field, count);
    const trials = cells.map((cell, at) =>
      this.tryCell(field, count, cell, isMainLine && at === 0),
    );
    if (trials.length > 1) this.records.push({ board: field.picture, trials });
    return (1 - count.risks[cells[0]]) * trials[0].value;
  }
}
