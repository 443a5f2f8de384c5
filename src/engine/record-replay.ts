import { InputError } from './errors.ts';
import type { Game, GameTypes, MatchRequest } from './game.ts';
import { Match } from './match.ts';
import type { Text } from './messages.ts';
import type { Options } from './options.ts';
import { toReplay } from './replay.ts';

/**
 * The text of a replay in which seat 0 takes these actions, with no ticks and no house, such as a
 * solution that a game's command has found. Throws `InputError` if one is refused.
 */
export function recordReplay<T extends GameTypes>(
  game: Game<T, Text>,
  request: MatchRequest<T>,
  actions: readonly T['action'][],
): string {
  const match = new Match(game, game.setup(request), request.seed);
  for (const action of actions) {
    const refusal = match.act(0, action);
    if (refusal) throw new InputError(refusal);
  }
  return `${JSON.stringify(toReplay(match, request.options as Options))}\n`;
}
