/** The sum of `coefficient × cell` over the terms is `total`, where a cell is 1 if it is mined. */
export interface Equation {
  /** Whole coefficients other than 0, by cell. */
  terms: Map<number, number>;
  total: number;
  /** The cell of the clue that says so, the mine count, or a combination of other equations. */
  source: number | 'count' | 'elimination';
}

export interface SettledCells {
  safe: number[];
  mines: number[];
}

/** Products of two such numbers, and sums of a board's worth of them, stay exact in a double. */
const LARGEST_NUMBER = 2 ** 24;

export function sumOf(cells: number[], total: number, source: Equation['source']): Equation {
  return { terms: new Map(cells.map((cell) => [cell, 1])), total, source };
}

/** A cell is settled when its other value would put the total out of the other terms' reach. */
export function settledBy({ terms, total }: Equation): SettledCells {
  let [least, most] = [0, 0];
  for (const coefficient of terms.values()) {
    if (coefficient > 0) most += coefficient;
    else least += coefficient;
  }
  const verdicts: SettledCells = { safe: [], mines: [] };
  for (const [cell, coefficient] of terms) {
    const mustLower = Math.abs(coefficient) > total - least;
    const mustRaise = Math.abs(coefficient) > most - total;
    if (!mustLower && !mustRaise) continue;
    const mined = coefficient > 0 ? mustRaise : mustLower;
    (mined ? verdicts.mines : verdicts.safe).push(cell);
  }
  return verdicts;
}

function gcd(one: number, other: number): number {
  return other === 0 ? Math.abs(one) : gcd(other, one % other);
}

/**
 * The combination of two equations in which a cell that they share drops out, in lowest terms.
 * Gives nothing if no term is left or the numbers grow too large: forgetting is always sound.
 */
export function eliminate(cell: number, from: Equation, using: Equation): Equation | undefined {
  const keep = using.terms.get(cell) ?? 0;
  const take = from.terms.get(cell) ?? 0;
  const terms = new Map<number, number>();
  for (const [other, coefficient] of from.terms) terms.set(other, coefficient * keep);
  for (const [other, coefficient] of using.terms) {
    const rest = (terms.get(other) ?? 0) - coefficient * take;
    if (rest === 0) terms.delete(other);
    else terms.set(other, rest);
  }
  if (terms.size === 0) return undefined;
  return lowestTerms(terms, from.total * keep - using.total * take);
}

function lowestTerms(terms: Map<number, number>, total: number): Equation | undefined {
  let divisor = Math.abs(total);
  let largest = divisor;
  for (const coefficient of terms.values()) {
    divisor = gcd(divisor, coefficient);
    largest = Math.max(largest, Math.abs(coefficient));
  }
  if (largest / divisor > LARGEST_NUMBER) return undefined;
  // People read "a + b = 1" more easily than its negative.
  if (Math.sign(total || (terms.values().next().value ?? 1)) < 0) divisor = -divisor;
  for (const [cell, coefficient] of terms) terms.set(cell, coefficient / divisor);
  return { terms, total: Math.abs(total / divisor), source: 'elimination' };
}
