import { compile } from '../language/compile.ts';
import type { Program } from '../language/program.ts';
import { type Listing, listingOf, textOf } from './listing.ts';
import type { Setup } from './types.ts';

/** A set-up's program before any edit, laid out with one statement to a line. */
export interface Original {
  listing: Listing;
  text: string;
  program: Program;
}

const cache = new WeakMap<Setup, Original>();

export function originalOf(setup: Setup): Original {
  let original = cache.get(setup);
  if (!original) {
    const listing = listingOf(setup.program);
    const text = textOf(listing);
    original = { listing, text, program: compile(text) };
    cache.set(setup, original);
  }
  return original;
}
