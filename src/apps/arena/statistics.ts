/** A figure and its 95% interval, which is null when there is too little to go on. */
export interface Estimate {
  value: number;
  interval: [low: number, high: number] | null;
}

const Z = 1.959964;
const T_FOR_FEW = [12.7062, 4.3027, 3.1824, 2.7764, 2.5706];

/** Student's t at 97.5%: from a table, and then by its series in 1/degrees. */
function studentT(degrees: number): number {
  const series = Z + 2.37227 / degrees + 2.8225 / degrees ** 2 + 2.5558 / degrees ** 3;
  return T_FOR_FEW[degrees - 1] ?? series;
}

function around(centre: number, margin: number, least: number, most: number): [number, number] {
  return [Math.max(least, centre - margin), Math.min(most, centre + margin)];
}

/** Wilson's interval, which stays honest near 0% and 100%. */
export function proportion(hits: number, tries: number): Estimate {
  const value = hits / tries;
  const centre = (hits + Z ** 2 / 2) / (tries + Z ** 2);
  const margin = (Z * Math.sqrt(hits * (1 - value) + Z ** 2 / 4)) / (tries + Z ** 2);
  const [low, high] = around(centre, margin, 0, 1);
  return { value, interval: [hits === 0 ? 0 : low, hits === tries ? 1 : high] };
}

/**
 * The gap between two win rates on the same games, from the games that only one of the two won.
 * Agresti and Min's half game in each cell keeps a small batch from claiming certainty.
 */
export function pairedProportion(onlyFirst: number, onlySecond: number, pairs: number): Estimate {
  const gap = onlyFirst - onlySecond;
  const padded = pairs + 2;
  const margin = (Z * Math.sqrt(onlyFirst + onlySecond + 1 - gap ** 2 / padded)) / padded;
  return { value: gap / pairs, interval: around(gap / padded, margin, -1, 1) };
}

/** A mean in constant memory, by Welford's method. */
export class RunningMean {
  private count = 0;
  private mean = 0;
  private squares = 0;

  add(value: number): void {
    const step = value - this.mean;
    this.mean += step / ++this.count;
    this.squares += step * (value - this.mean);
  }

  estimate(): Estimate {
    const { count, mean, squares } = this;
    if (count < 2) return { value: mean, interval: null };
    const margin = studentT(count - 1) * Math.sqrt(squares / (count - 1) / count);
    return { value: mean, interval: [mean - margin, mean + margin] };
  }
}
