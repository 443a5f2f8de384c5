import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { hash128 } from './hash.ts';

/** A generator at rest: plain data, so that it can live in a game's state. */
export type RandomState = readonly number[];

export function randomState(seed: string): RandomState {
  return hash128(seed);
}

export class Random {
  private readonly generator: RandomGenerator;

  constructor(from: string | RandomState) {
    this.generator = xoroshiro128plusFromState(typeof from === 'string' ? randomState(from) : from);
  }

  /** A whole number from `min` to `max`, both included. */
  between(min: number, max: number): number {
    return uniformInt(this.generator, min, max);
  }

  /** A whole number from 0 up to, but not including, `limit`. */
  below(limit: number): number {
    return this.between(0, limit - 1);
  }

  chance(probability: number): boolean {
    return uniformFloat64(this.generator) < probability;
  }

  pick<T>(items: ArrayLike<T>): T {
    return items[this.below(items.length)];
  }

  shuffled<T>(items: Iterable<T>): T[] {
    const result = [...items];
    for (let last = result.length - 1; last > 0; last--) {
      const other = this.between(0, last);
      [result[last], result[other]] = [result[other], result[last]];
    }
    return result;
  }

  save(): RandomState {
    return this.generator.getState();
  }
}

/** Draws from the generator kept in `holder`, and leaves it advanced. */
export function withRandom<T>(holder: { random: RandomState }, use: (random: Random) => T): T {
  const random = new Random(holder.random);
  const result = use(random);
  holder.random = random.save();
  return result;
}
