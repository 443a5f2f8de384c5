import { digest } from '../../src/engine/hash.ts';
import { botController, playOut, requestFor, startMatch } from '../../src/engine/headless.ts';
import { BUILT_IN_GAMES } from '../../src/games/index.ts';

/** A digest of the log and final state of one bot game in each mode. Runs on any platform. */
export async function checksumsOfEveryGame() {
  const checksums = {};
  for (const { rules: load } of BUILT_IN_GAMES.manifests) {
    const game = await load();
    for (const { value: mode } of game.options.modes) {
      const request = requestFor(game, { options: { mode }, seed: 'everywhere' });
      const match = startMatch(game, request);
      await playOut(match, request, botController(game.bots[0], match), { cap: 1500 });
      checksums[`${game.id} ${mode}`] = digest(JSON.stringify([match.log, match.state]));
    }
  }
  return checksums;
}
