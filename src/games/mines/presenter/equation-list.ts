// Writes out the solver's equations near the cursor.
// Each unknown cell gets a letter, which the board shows too.

import { commaList, msg, type Text } from '../../../engine/messages.ts';
import { translate } from '../../../ui/language.ts';
import { cellName, pointOf } from '../rules/grid.ts';
import type { View } from '../rules/types.ts';
import type { Equation } from '../solver/equation.ts';
import type { Proof, Solution } from '../solver/solve.ts';

export interface EquationRow<Words = Text> {
  /** Where the equation comes from. */
  source: Words;
  equation: Words;
  /** Empty if it settles nothing. */
  verdict: Words;
}

export interface EquationList {
  letters: Map<number, string>;
  /** Nearest first. */
  rows: EquationRow[];
  /** The mine-count equation, over the cells that are in doubt. */
  count: EquationRow;
}

/** Enough for the largest mask, without those that pass for a digit or a mark. */
const LETTERS = 'abcdefghijkmnpqrstuvwyzABCDEGHJKLMNPQRSTUVWYZαβγδ';
const MOST_ROWS = 8;
const COMFORTABLE_LETTERS = 23;
const SOURCES = {
  count: msg('mines.equations.count', 'count'),
  elimination: msg('mines.equations.combined', 'combined'),
};

function cellsOf({ equation }: Proof): number[] {
  return [...equation.terms.keys()];
}

function isLetterable(proof: Proof): boolean {
  return proof.equation.terms.size <= LETTERS.length;
}

/** The cursor's own clue comes before all others. */
function distance(view: View, cursor: number, proof: Proof): number {
  if (proof.equation.source === cursor) return -1;
  const from = pointOf(view, cursor);
  return cellsOf(proof).reduce((least, cell) => {
    const { x, y } = pointOf(view, cell);
    return Math.min(least, Math.hypot(x - from.x, y - from.y));
  }, Number.POSITIVE_INFINITY);
}

function nearest(view: View, { proofs, unsolved }: Solution, cursor: number): Proof[] {
  const isNews = ({ safe, mines }: Proof): boolean =>
    safe.length > 0 || mines.some((cell) => view.marks[cell] === null);
  const open = unsolved.map((equation) => ({ equation, safe: [], mines: [] }));
  return [...proofs.filter(isNews), ...open]
    .map((proof) => ({ proof, away: distance(view, cursor, proof) }))
    .sort((one, other) => one.away - other.away)
    .slice(0, MOST_ROWS)
    .map(({ proof }) => proof);
}

function equationText({ terms, total }: Equation, letters: Map<number, string>): string {
  const sum = [...terms]
    .sort(([cell, weight], [other, otherWeight]) => otherWeight - weight || cell - other)
    .map(([cell, weight]) => {
      const factor = Math.abs(weight) === 1 ? '' : Math.abs(weight);
      return `${weight < 0 ? '-' : '+'}${factor}${letters.get(cell)}`;
    });
  return `${sum.join('').replace(/^\+/, '')} = ${total}`;
}

function verdictText(proof: Proof, letters: Map<number, string>): Text {
  const named = (cells: number[]): Text =>
    isLetterable(proof)
      ? cells.map((cell) => letters.get(cell)).join(' ')
      : msg('mines.equations.cells', '{count, plural, one {# cell} other {# cells}}', {
          count: cells.length,
        });
  const { safe, mines } = proof;
  const parts: Text[] = [];
  if (safe.length > 0)
    parts.push(msg('mines.equations.safe', '{cells} safe', { cells: named(safe) }));
  if (mines.length > 0)
    parts.push(msg('mines.equations.mined', '{cells} mined', { cells: named(mines) }));
  return commaList(parts);
}

function rowFor(view: View, proof: Proof, letters: Map<number, string>): EquationRow {
  const { source, terms, total } = proof.equation;
  const equation = isLetterable(proof)
    ? equationText(proof.equation, letters)
    : msg('mines.equations.long', '{count, plural, one {# term} other {# terms}} = {total}', {
        count: terms.size,
        total,
      });
  return {
    source:
      typeof source === 'number'
        ? msg('mines.equations.clue', 'clue {cell}', { cell: cellName(view, source) })
        : SOURCES[source],
    equation,
    verdict: verdictText(proof, letters),
  };
}

function countRow(cells: number, mines: number): EquationRow {
  const equation = msg(
    'mines.equations.unknowns',
    '{cells, plural, one {# unknown} other {# unknowns}} = {mines}',
    { cells, mines },
  );
  return { source: SOURCES.count, equation, verdict: '' };
}

/** All the rows, with the count last, in the screen's language. */
export function translatedRows({ rows, count }: EquationList): EquationRow<string>[] {
  return [...rows, count].map(({ source, equation, verdict }) => ({
    source: translate(source),
    equation: translate(equation),
    verdict: translate(verdict),
  }));
}

/** Without a solution it holds only the count, so that the board need not move when one comes. */
export function equationListFor(
  view: View,
  solution: Solution | undefined,
  cursor: number,
): EquationList {
  if (!solution) {
    const covered = view.clues.length - view.opened - view.mistakes;
    return { letters: new Map(), rows: [], count: countRow(covered, view.mines - view.mistakes) };
  }
  const shown: Proof[] = [];
  let unknowns = new Set<number>();
  for (const proof of nearest(view, solution, cursor)) {
    const more = new Set([...unknowns, ...(isLetterable(proof) ? cellsOf(proof) : [])]);
    if (shown.length > 0 && more.size > COMFORTABLE_LETTERS) break;
    shown.push(proof);
    unknowns = more;
  }
  const ordered = [...unknowns].sort((one, other) => one - other);
  const letters = new Map(ordered.map((cell, index) => [cell, LETTERS[index]]));
  const rows = shown.map((proof) => rowFor(view, proof, letters));
  const keys = rows.map(({ equation }) => JSON.stringify(equation));
  const { cells, mines } = solution.doubtful;
  return {
    letters,
    rows: rows.filter((_, index) => keys.indexOf(keys[index]) === index),
    count: countRow(cells, mines),
  };
}
