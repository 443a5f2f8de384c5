import { afterAll, expect, test } from 'vitest';
import { verifyReplay } from '../src/engine/replay.ts';
import { appman } from '../src/games/appman/rules/game.ts';
import { arena, nodeBot, readReplay } from './support/arena.ts';
import { scratchFolder, until } from './support/cli.ts';
import { startPair } from './support/rooms.ts';
import { startServer } from './support/server.ts';

const server = await startServer();
afterAll(() => server.stop());

test('a guest steers a ghost, and gives it back to a bot by leaving', async () => {
  const [host, guest] = await startPair(server.url, { game: 'appman', options: { speed: 2 } });
  expect([host.view.seat, guest.view.seat]).toEqual([0, 1]);
  guest.act({ type: 'steer', direction: 'left' });
  await until(() => host.view.ghosts[0].steered);
  expect(host.view.ghosts.map(({ steered }) => steered)).toEqual([true, false, false, false]);
  await guest.leave();
  await until(() => !host.view.ghosts[0].steered);
});

test('programs take ghost seats in the arena, each as its own process', () => {
  const ghost = nodeBot(`
    const { player, ghosts } = turn.view;
    const direction = player.y > ghosts[turn.seat - 1].y ? 'down' : 'up';
    answer({ type: 'steer', direction }, 'process ' + process.pid);`);
  const seats = ['--ghost-seats', '2', '--seat-exec', `1=${ghost}`, '--seat-exec', `2=${ghost}`];
  const batch = ['appman', '--games', '1', '--cap', '600', '--save', scratchFolder(), '--trace'];
  const { status, stderr, json } = arena([...batch, ...seats]);
  expect(status).toBe(0);
  expect(new Set(stderr.match(/process \d+/g)).size).toBe(2);
  const { match } = verifyReplay(appman, readReplay(json.results[0].replay));
  expect(match.state.ghosts.map(({ steered }) => steered)).toEqual([true, true, false, false]);
});
