import { InputError } from '../engine/errors.ts';
import { msg } from '../engine/messages.ts';

/** No vowels, so no words, and nothing that looks like something else. */
const ALPHABET = '23456789bcdfghjkmnpqrstvwxzBDFGH';
const LONGEST_SEED = 200;

/** 128 bits, for a token or for a seed that players must not guess. */
export function newSecret(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** Not for secrets. It does without `crypto`, which takes Node 4 ms to load before a first frame. */
export function newSeed(length = 10): string {
  const letter = (): string => ALPHABET[Math.floor(Math.random() * ALPHABET.length)];
  return Array.from({ length }, letter).join('');
}

/** The seed of a `--seed` flag, or a new one if there was none. */
export function seedFrom(flag: unknown): string {
  return flag === undefined ? newSeed() : parseSeed(String(flag));
}

export function parseSeed(text: string): string {
  if (text.length > 0 && text.length <= LONGEST_SEED) return text;
  throw new InputError(
    msg('seed.length', 'A seed has 1 to {most} characters.', { most: LONGEST_SEED }),
  );
}
