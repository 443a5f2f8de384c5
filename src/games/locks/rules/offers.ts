// The statements that a fix may put in.
import { InputError, msg } from '../../../engine/authoring.ts';
import { compile } from '../language/compile.ts';
import { ProgramError } from '../language/syntax.ts';
import { splitLines } from '../language/tokens.ts';
import { listingOf } from './listing.ts';

export const MOST_OFFERS = 12;

const OFFER_COMMENT = /^\s*\/\/\s*offer\s*:(.*)/i;

/** As a listing would show it. Throws `InputError` unless it fits into any thread. */
export function parseOffer(declarations: readonly string[], text: string): string {
  const source = [...declarations, 'thread offer {', text, '}'].join('\n');
  try {
    compile(source);
  } catch (error) {
    throw error instanceof ProgramError ? new InputError(error.reason) : error;
  }
  const { bodies } = listingOf(source);
  const [row, ...others] = bodies[0].rows;
  const isAlone = bodies.length === 1 && others.length === 0;
  if (isAlone && (row?.kind === 'call' || row?.kind === 'await')) return row.text;
  throw new InputError(
    msg('locks.error.offer', 'An offer is one call or one await, such as lock(m).'),
  );
}

function declaredCalls(source: string): string[] {
  const { mutexes, conds, semaphores, barriers } = compile(source);
  return [
    ...mutexes.flatMap((name) => [`lock(${name})`, `unlock(${name})`]),
    ...conds.flatMap((name) => [`signal(${name})`, `broadcast(${name})`]),
    ...semaphores.flatMap(({ name }) => [`down(${name})`, `up(${name})`]),
    ...barriers.map(({ name }) => `arrive(${name})`),
  ];
}

/**
 * Those that a program names in `// offer:` comments, or else the calls on what it declares.
 * Throws a `ProgramError` at any mistake in the program.
 */
export function offersIn(source: string): string[] {
  const calls = declaredCalls(source);
  const { declarations } = listingOf(source);
  const offers: string[] = [];
  for (const [index, line] of splitLines(source).entries()) {
    const text = OFFER_COMMENT.exec(line)?.[1];
    if (text === undefined) continue;
    const place = { line: index + 1, column: line.length - text.trimStart().length + 1 };
    if (offers.length === MOST_OFFERS) {
      const most = MOST_OFFERS;
      const reason = msg('locks.error.offers', 'A program has at most {most} offers.', { most });
      throw new ProgramError(place, reason);
    }
    try {
      offers.push(parseOffer(declarations, text));
    } catch (error) {
      throw error instanceof InputError ? new ProgramError(place, error.text) : error;
    }
  }
  return offers.length > 0 ? offers : calls.slice(0, MOST_OFFERS);
}
