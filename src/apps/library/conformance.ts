import { checkConformance as check } from '../../engine/conformance.ts';
import type { Game, GameTypes } from '../../engine/game.ts';
import type { Text } from '../../engine/messages.ts';
import type { Random } from '../../engine/random.ts';
import { readFiles } from './files.ts';
import type { MatchOptions } from './types.ts';

export interface ConformanceOptions<T extends GameTypes = GameTypes>
  extends Pick<MatchOptions<T>, 'options' | 'files' | 'fileSettings'> {
  /** Changes, in place, what no viewer may know yet. Leave it out if the game hides nothing. */
  scrambleSecrets?(state: T['state'], random: Random): void;
  /** Games per bot and mode. */
  games?: number;
  /** Ticks, or turns in a game with no clock, after which a game is cut off. */
  cap?: number;
}

/**
 * Checks what the engine relies on, with every bot in every mode. Takes a game or a manifest, and
 * resolves to what is broken.
 */
export async function checkConformance<T extends GameTypes>(
  subject: Game<T, Text> | { rules(): Game<T, Text> | Promise<Game<T, Text>> },
  given: ConformanceOptions<T> = {},
): Promise<string[]> {
  const game = 'bots' in subject ? subject : await subject.rules();
  if (game.bots.length === 0) return ['there is no bot, so no game could be played and checked'];
  return check(game, { ...given, files: await readFiles(game, given) });
}
