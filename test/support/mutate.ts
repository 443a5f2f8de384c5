// Seeded mutation fuzzing. FUZZ_SEED gives other cases, and FUZZ_SCALE multiplies their number.
import { isDeepStrictEqual } from 'node:util';
import { expect } from 'vitest';
import { InputError } from '../../src/engine/errors.ts';
import { Random } from '../../src/engine/random.ts';

const { FUZZ_SEED = '', FUZZ_SCALE = '1' } = process.env;
const LEAST_SHARE_ACCEPTED = 0.05;
const MOST_EXTRA_CASES = 2000;
const NUMBERS = [0, 1, 2, 3, -1, 0.5, 7, 64, 99, 200, 255, 9999, 1e6, 2 ** 31, 2 ** 53, 1e308];
const WORDS = ['', ' ', '\n', '\r', '\t', '\0', '\x1b[2J', '雷', '💣', '__proto__', 'constructor'];
const STRANGERS = [null, true, false, [], {}, [[]], { toString: 0 }, ...NUMBERS, ...WORDS];

/** A generator of the current test's own. */
export function fuzzRandom() {
  return new Random(`${expect.getState().currentTestName}${FUZZ_SEED}`);
}

export function scaled(cases) {
  return cases * Number(FUZZ_SCALE);
}

/** Cuts, repeats, replaces or inserts a stretch of an array. */
function spliced(items, random, novelty) {
  const from = random.below(items.length + 1);
  const to = from + random.pick([1, 1, 1, 2, 8, items.length]);
  const [before, stretch, after] = [items.slice(0, from), items.slice(from, to), items.slice(to)];
  const middle = random.pick([
    () => [],
    () => [...stretch, ...stretch],
    () => stretch.toReversed(),
    () => stretch.map(() => random.pick(items)),
    () => novelty,
    () => [...novelty, ...stretch],
  ])();
  return [...before, ...middle, ...after];
}

function mutateText(text, random) {
  const numbers = [...text.matchAll(/\d+/g)];
  if (numbers.length === 0 || random.chance(0.7)) {
    return spliced([...text], random, [...random.pick(WORDS)]).join('');
  }
  const { index, 0: digits } = random.pick(numbers);
  return text.slice(0, index) + random.pick(NUMBERS) + text.slice(index + digits.length);
}

function mutateMember(holder, random) {
  const copy = Array.isArray(holder) ? [...holder] : { ...holder };
  const key = random.pick(Object.keys(holder));
  if (!Array.isArray(holder) && random.chance(0.05)) delete copy[key];
  else copy[key] = mutate(holder[key], random);
  return copy;
}

/** A copy of bytes or JSON data with one change, which mostly keeps the types as they were. */
function mutate(value, random) {
  if (value instanceof Uint8Array) {
    return Uint8Array.from(spliced([...value], random, [random.below(256)]));
  }
  if (random.chance(0.04)) return random.pick(STRANGERS);
  if (typeof value === 'string') return mutateText(value, random);
  if (typeof value === 'boolean') return !value;
  if (typeof value === 'number') {
    return random.pick([
      value - 1,
      value + 1,
      value * 2,
      random.pick(NUMBERS.slice(0, 4)),
      random.pick(NUMBERS),
    ]);
  }
  if (Object.keys(value ?? {}).length === 0) return random.pick(STRANGERS);
  if (Array.isArray(value) && random.chance(0.3)) return spliced(value, random, []);
  return mutateMember(value, random);
}

function mutant(sample, random) {
  const change = typeof sample === 'string' ? mutateText : mutate;
  const once = change(sample, random);
  return random.chance(0.35) ? mutant(once, random) : once;
}

/** Runs `work`, and says whether it got through. Any error but an `InputError` is thrown on. */
export async function isAccepted(work) {
  try {
    await work();
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/**
 * Gives `use` each sample, which it must accept, then mutants, which it may also refuse. A refused
 * mutant tests only the first check, so it goes on until enough have got through, or fails.
 */
export async function fuzz(samples, cases, use) {
  const random = fuzzRandom();
  for (const sample of samples) await use(sample, random);
  const wanted = Math.ceil(scaled(cases) * LEAST_SHARE_ACCEPTED);
  let accepted = 0;
  for (let count = 0; count < scaled(cases) || accepted < wanted; count++) {
    if (count > scaled(cases) + MOST_EXTRA_CASES) {
      throw new Error(`Only ${accepted} of ${count} mutants were accepted, and ${wanted} must be.`);
    }
    const sample = random.pick(samples);
    const input = mutant(sample, random);
    const isNew = !isDeepStrictEqual(input, sample);
    const isTaken = await isAccepted(() => use(input, random)).catch((cause) => {
      const shown = JSON.stringify(input instanceof Uint8Array ? [...input] : input);
      throw new Error(`Case ${count} fails: ${shown.slice(0, 3000)}`, { cause });
    });
    if (isTaken && isNew) accepted++;
  }
}
