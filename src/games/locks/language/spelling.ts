import { msg, type Text } from '../../../engine/authoring.ts';

/** Whether they differ only in case, and by one letter added, dropped, changed or swapped. */
function isSlip(typed: string, known: string): boolean {
  const [a, b] = [typed.toLowerCase(), known.toLowerCase()];
  if (a === b || Math.max(a.length, b.length) < 3) return a === b;
  let at = 0;
  while (a[at] === b[at]) at++;
  const agree = (inA: number, inB: number): boolean => a.slice(at + inA) === b.slice(at + inB);
  const swapped = a[at] === b[at + 1] && a[at + 1] === b[at] && agree(2, 2);
  return swapped || agree(1, 0) || agree(0, 1) || agree(1, 1);
}

/** Adds the word that was probably meant, if there is one. */
export function suggesting(reason: Text, typed: string, known: Iterable<string>): Text {
  const meant = [...known].find((word) => isSlip(typed, word));
  if (!meant) return reason;
  return msg('locks.error.suggest', '{reason} Did you mean {meant}?', { reason, meant });
}
