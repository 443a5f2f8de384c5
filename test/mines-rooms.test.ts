import { afterAll, expect, test } from 'vitest';
import { until } from './support/cli.ts';
import { create, finishMines, nextRefusal, startPair } from './support/rooms.ts';
import { startServer } from './support/server.ts';
import { pattern, words } from './support/words.ts';

const server = await startServer();
afterAll(() => server.stop());

test('a room is dealt a wrapped no-guess board, whose mines stay secret until the end', async () => {
  const options = { size: 'intermediate', noGuess: true, wrap: true };
  const [host, guest] = await startPair(server.url, { game: 'mines', options });
  guest.act({ type: 'open', x: 1, y: 0 });
  await until(() => host.view.clues[1] === 0 && guest.view.clues[1] === 0);
  expect(guest.view).toMatchObject({ wrap: true, noGuess: true, status: 'playing', lastSeat: 1 });
  expect(guest.view.history).toBeUndefined();
  guest.act({ type: 'deal', mines: [0], start: 1 });
  expect(await nextRefusal(guest)).toBe(words('mines.refusal.notHouse'));
  await finishMines(host);
  expect((await until(() => guest.view.history)).mines).toHaveLength(40);
});

test('a room that cannot be dealt goes back to its lobby, with the reason', async () => {
  const options = { width: 2, height: 2, mines: 1, noGuess: true, firstClick: 'fixed' };
  const host = await create(server.url, { name: 'Ada', game: 'mines', options });
  host.host({ type: 'start' });
  expect(await nextRefusal(host)).toMatch(pattern('mines.generate.noLayout', { mines: 1 }));
  expect(host.lobby.phase).toBe('waiting');
});
