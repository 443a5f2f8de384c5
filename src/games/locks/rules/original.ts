import { InputError, msg } from '../../../engine/authoring.ts';
import { compile } from '../language/compile.ts';
import { LIMITS } from '../language/limits.ts';
import type { Program } from '../language/program.ts';
import { type Listing, listingOf, textOf } from './listing.ts';
import type { Setup } from './types.ts';

/** A set-up's program before any edit, laid out with one statement to a line. */
interface Original {
  listing: Listing;
  text: string;
  program: Program;
}

const TOO_LONG = msg(
  'locks.error.longListing',
  'With one statement to a line, this program has more than {most, number} characters.',
  { most: LIMITS.characters },
);

/** Throws `InputError`. */
export function layOut(source: string): Original {
  const listing = listingOf(source);
  const text = textOf(listing);
  // The compiler would name a line that the file does not have.
  if (text.length > LIMITS.characters) throw new InputError(TOO_LONG);
  return { listing, text, program: compile(text) };
}

const cache = new WeakMap<Setup, Original>();

export function originalOf(setup: Setup): Original {
  let original = cache.get(setup);
  if (!original) {
    original = layOut(setup.program);
    cache.set(setup, original);
  }
  return original;
}
