import { InputError } from '../../engine/errors.ts';
import type { Game, GameTypes, Result } from '../../engine/game.ts';
import type { Text } from '../../engine/messages.ts';
import { BrokenReplay, parseReplay, verifyReplay as playAgain } from '../../engine/replay.ts';
import { quoted } from '../../engine/text.ts';
import * as builtIn from './games.ts';

export type Verdict =
  { holds: true; game: string; seed: string; results: Result[] } | { holds: false; reason: string };

/**
 * Plays a replay again and says whether it goes as it claims. Name your own games in `games`.
 * Throws `InputError` if the text is no replay, or one of a game or version that is not here.
 */
export function verifyReplay(text: string, games: readonly Game<GameTypes, Text>[] = []): Verdict {
  if (typeof text !== 'string') throw new InputError('A replay must be given as a string.');
  const replay = parseReplay(text);
  const known: Game[] = [...games, ...Object.values(builtIn)];
  const game = known.find(({ id }) => id === replay.game);
  if (!game) throw new InputError(`This replay is of an unknown game, ${quoted(replay.game)}.`);
  try {
    const { match } = playAgain(game, replay);
    return { holds: true, game: game.id, seed: match.seed, results: match.results() };
  } catch (error) {
    if (error instanceof BrokenReplay) return { holds: false, reason: error.message };
    throw error;
  }
}
