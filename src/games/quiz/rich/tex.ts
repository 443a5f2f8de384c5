// The bounds on a formula, which are the same where a bank is read and where it is shown.

import type { Options } from 'temml';

export const MAX_TEX_LENGTH = 2000;

/** A macro can double its text at every step, and the others make links or name elements. */
const REFUSED =
  /\\([gex]?def|(future)?let|(re)?newcommand|providecommand|(eq)?ref|label)(?![a-zA-Z])|\{alignedat\*?\}\s*\{[^}]{3}|\{alignat\*?\}\s*\{[^}]{3}/;

/** Throws if the formula is past the bounds, as Temml does if it is wrong. */
export function texOptionsFor(tex: string, displayMode: boolean): Options {
  if (tex.length > MAX_TEX_LENGTH || REFUSED.test(tex)) throw new Error('The formula is refused.');
  return { displayMode, throwOnError: true, trust: false, maxExpand: 500, maxSize: [10, 100] };
}
