// The bounds on a formula, which are the same where a bank is read and where it is shown.

import type { Options } from 'temml';

const MAX_TEX_LENGTH = 2000;

/** A macro can double its text at every step, and the others make links or name elements. */
const REFUSED =
  /\\([gex]?def|(future)?let|(re)?newcommand|providecommand|(eq)?ref|label)(?![a-zA-Z])/;
/** An environment is named outright, and `alignat` asks for under 100 columns. */
const UNBOUNDED_TABLE = /\\begin(?!\s*\{[a-zA-Z*]+\})|\{align(ed)?at\*?\}(?!\s*\{\d\d?\})/;

/** Throws if the formula is past the bounds, as Temml does if it is wrong. */
export function texOptionsFor(tex: string, displayMode: boolean): Options {
  if (tex.length > MAX_TEX_LENGTH || REFUSED.test(tex) || UNBOUNDED_TABLE.test(tex))
    throw new Error('The formula is refused.');
  return { displayMode, throwOnError: true, trust: false, maxExpand: 500, maxSize: [10, 100] };
}
