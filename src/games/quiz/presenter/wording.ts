import { keyOf } from '../questions/letters.ts';
import type { Reveal, Standing } from '../rules/types.ts';

export function verdictOf(reveal: Reveal): string {
  if (reveal.right) return 'Right!';
  const verdict = reveal.choice === null ? 'Time is up.' : 'Wrong.';
  // The predecessor's server never tells the key.
  return reveal.correct.length === 0 ? verdict : `${verdict} ${keyOf(reveal)}`;
}

export function recordOf({ right, asked }: Standing): string {
  return `${right} of ${asked} right`;
}

export function resultOf(standing: Standing): string {
  return `square ${standing.square}, ${recordOf(standing)}`;
}
