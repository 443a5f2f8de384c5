import { CONDITIONS } from './conditions.ts';
import { COUNTING } from './counting.ts';
import { DEADLOCKS } from './deadlocks.ts';
import { FLAGS } from './flags.ts';
import type { Level } from './level.ts';
import { RACES } from './races.ts';

/** In teaching order. */
export const LEVELS: readonly Level[] = [
  ...RACES,
  ...DEADLOCKS,
  ...COUNTING,
  ...CONDITIONS,
  ...FLAGS,
];

export function findLevel(id: string | null): Level | undefined {
  return LEVELS.find((level) => level.id === id);
}
