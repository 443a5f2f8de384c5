import { type Equation, eliminate } from './equation.ts';

/** Each difference of two overlapping equations: the patterns that people learn by sight. */
export function* differences(equations: Equation[]): Generator<Equation> {
  const holding = new Map<number, Equation[]>();
  for (const equation of equations) {
    const met = new Set<Equation>();
    for (const cell of equation.terms.keys()) {
      const earlier = holding.get(cell) ?? [];
      for (const other of earlier.filter((candidate) => !met.has(candidate))) {
        met.add(other);
        const difference = eliminate(cell, equation, other);
        if (difference) yield difference;
      }
      holding.set(cell, [...earlier, equation]);
    }
  }
}

/** Sparse rows in reduced echelon form: a row's pivot cell appears in no other row. */
class Echelon {
  private readonly rows = new Map<number, Equation>();
  /** The pivots of the rows in which a cell has appeared. */
  private readonly holding = new Map<number, Set<number>>();

  /** Takes in an equation, and yields every row that arises on the way. */
  *add(equation: Equation): Generator<Equation> {
    let row: Equation | undefined = equation;
    for (const cell of equation.terms.keys()) {
      const pivotRow = this.rows.get(cell);
      if (!pivotRow) continue;
      row = eliminate(cell, row, pivotRow);
      if (!row) return;
      yield row;
    }
    const [pivot] = row.terms.keys();
    yield* this.clearColumn(pivot, row);
    this.store(pivot, row);
  }

  private *clearColumn(cell: number, using: Equation): Generator<Equation> {
    for (const pivot of this.holding.get(cell) ?? []) {
      const row = this.rows.get(pivot);
      if (!row?.terms.has(cell)) continue;
      const reduced = eliminate(cell, row, using);
      this.rows.delete(pivot);
      if (!reduced) continue;
      this.store(pivot, reduced);
      yield reduced;
    }
  }

  private store(pivot: number, row: Equation): void {
    this.rows.set(pivot, row);
    for (const cell of row.terms.keys()) {
      this.holding.set(cell, (this.holding.get(cell) ?? new Set<number>()).add(pivot));
    }
  }
}

/** Every row that Gauss-Jordan elimination passes through, since any may settle a cell. */
export function* eliminationRows(equations: Equation[]): Generator<Equation> {
  const echelon = new Echelon();
  for (const equation of equations) yield* echelon.add(equation);
}
