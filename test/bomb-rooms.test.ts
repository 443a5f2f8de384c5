import { afterAll, expect, test } from 'vitest';
import { answerTo, rulesFor } from '../src/games/bomb/modules/index.ts';
import { until } from './support/cli.ts';
import { create, join, nextRefusal } from './support/rooms.ts';
import { startServer, tap } from './support/server.ts';
import { words } from './support/words.ts';

const server = await startServer();
afterAll(() => server.stop());

const MANUAL = /presses|patterns|sums/;
/** A token is hexadecimal, so it may hold "face" by chance. */
const BOMB = /\bface|serial|earlier|instruction/;

test('co-op sends the bomb and the manual down different wires, and chat down all', async () => {
  const wires = await Promise.all([0, 1, 2].map(() => tap(server.url)));
  const options = { mode: 'coop', rules: 'ours', speed: 4 };
  const coordinator = await create(wires[0].url, { name: 'Ada', game: 'bomb', options });
  const reader = await join(wires[1].url, coordinator, { name: 'Bo' });
  const spectator = await join(wires[2].url, coordinator, { watch: true });
  coordinator.host({ type: 'start' });
  await until(() => coordinator.view && reader.view && spectator.view);
  expect(reader.view.rules).toEqual(rulesFor('ours'));

  reader.act({ type: 'send', instruction: 'p' });
  expect(await nextRefusal(reader)).toBe(words('bomb.refusal.notCoordinator'));
  reader.signal('chat', 'What do you see?');
  const line = await until(() => coordinator.lobby.signals[1]);
  expect(line).toMatchObject({ name: 'Bo', kind: 'chat', data: 'What do you see?' });

  const { modules, context } = coordinator.view;
  const instruction = answerTo(modules[0].face, reader.view.rules, context);
  coordinator.act({ type: 'send', module: 1, instruction });
  coordinator.act({ type: 'send', module: 2, instruction: 'x' });
  const clients = [coordinator, reader, spectator];
  await until(() => clients.every(({ view }) => view.defused === 1 && view.errors === 1));

  const carried = wires.map(({ text }) => ({
    bomb: BOMB.test(text()) || text().includes(context.serial),
    manual: MANUAL.test(text()),
  }));
  expect(carried).toEqual([
    { bomb: true, manual: false },
    { bomb: false, manual: true },
    { bomb: false, manual: false },
  ]);
});

test('a reader takes over from a coordinator who leaves', async () => {
  const options = { mode: 'coop' };
  const coordinator = await create(server.url, { name: 'Ada', game: 'bomb', options });
  const reader = await join(server.url, coordinator, { name: 'Bo' });
  coordinator.host({ type: 'start' });
  await until(() => reader.view);
  await coordinator.leave();
  await until(() => reader.view.role === 'solo');
  reader.act({ type: 'send', instruction: 'p' });
  await until(() => reader.view.tedax[0].order);
  expect(reader.view.tedax[0].order).toMatchObject({ module: 1, instruction: 'p' });
});
