import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { botController, playOut, requestFor, startMatch } from '../src/engine/headless.ts';
import { BUILT_IN_GAMES } from '../src/games/index.ts';
import { startActorThreads } from '../src/platform/node/actor-threads.ts';

const WORKER = pathToFileURL('dist/actor-worker.js');
const SEEDS = Array.from({ length: 25 }, (_, index) => `threads-${index}`);

async function play(game, request, scheduler?) {
  const match = startMatch(game, request);
  const events = [];
  match.listen(({ text }) => events.push(text));
  if (scheduler) match.useScheduler(scheduler);
  await playOut(match, request, botController(game.bots[0], match), { cap: 1500 });
  return { checksums: [...match.pastChecksums(), match.checksum()], log: match.log, events };
}

test.each(['bomb', 'appman'])('%s plays the same with and without threads', async (id) => {
  const game = await BUILT_IN_GAMES.rules(id);
  let decisions = 0;
  const count = (line) => {
    if (line.includes('decided')) decisions++;
  };
  const threads = await startActorThreads(startMatch(game, requestFor(game, {})), count, WORKER);
  try {
    for (const seed of SEEDS) {
      const request = requestFor(game, { seed });
      expect(await play(game, request, threads)).toEqual(await play(game, request));
    }
  } finally {
    threads.close();
  }
  expect(decisions).toBeGreaterThan(SEEDS.length * 20);
});
