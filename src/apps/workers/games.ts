import { BUILT_IN_GAMES } from '../../games/index.ts';
import type { Registry } from '../../runtime/registry.ts';

/** Every worker thread in Node gets its games from here. */
export async function gamesOfThisThread(): Promise<Registry> {
  return BUILT_IN_GAMES;
}
