// Rooms come back from the files in the data folder.
import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { transport } from '../src/platform/network/room-transport.ts';
import { RoomClient } from '../src/rooms/client/client.ts';
import { scratchFolder, until } from './support/cli.ts';
import { create, MINES, observed, openNextCell, startPair } from './support/rooms.ts';
import { startServer } from './support/server.ts';
import { pattern, words } from './support/words.ts';

async function serve(home, port = '0', flags = []) {
  const server = await startServer(['--port', port, ...flags], { env: { TICKCADE_HOME: home } });
  onTestFinished(() => server.stop());
  const bound = new URL(server.url).port;
  return { ...server, port: bound, folder: path.join(home, 'rooms', `serve-${bound}`) };
}

const isBack = (client) =>
  client.status === 'connected' && client.lobby.members.every(({ away }) => !away);

test.each(['SIGKILL', 'SIGINT'])('after %s the players come back by themselves', async (signal) => {
  const home = scratchFolder();
  const first = await serve(home);
  const players = await startPair(first.url, MINES);
  const [host, guest] = players;
  await openNextCell(guest);
  const { view, lobby } = guest;
  await first.stop(signal);
  await until(() => players.every(({ status }) => status === 'reconnecting'));

  const neighbour = await serve(home);
  await expect(transport.join(neighbour.url, lobby.code, {})).rejects.toThrow(
    words('server.noRoom', { code: `"${lobby.code}"` }),
  );
  const second = await serve(home, first.port);
  await until(() => players.every(isBack));
  expect(second.said()).toContain(words('serve.restored', { count: 1 }));
  expect([guest.view, guest.lobby]).toEqual([view, lobby]);
  await openNextCell(host);
  expect(host.view.moves).toBe(2);

  for (const player of players) player.leave();
  await until(() => !fs.existsSync(path.join(second.folder, `${lobby.code}.jsonl`)));
});

test("an outside game's room waits for its game; a newer one is kept, and a damaged one set aside", async () => {
  const [home, flags] = [scratchFolder(), ['--game', 'examples/hunch']];
  const first = await serve(home, '0', flags);
  const [outside] = await startPair(first.url, { game: 'hunch' });
  const [newer, damaged] = [await create(first.url, MINES), await create(first.url, MINES)];
  for (const client of [outside, newer, damaged]) client.disconnect();
  await first.stop();
  const fileOf = ({ lobby }) => path.join(first.folder, `${lobby.code}.jsonl`);
  const newerText = fs.readFileSync(fileOf(newer), 'utf8').replace('"version":1', '"version":2');
  fs.writeFileSync(fileOf(newer), newerText);
  fs.appendFileSync(fileOf(damaged), 'rubbish\n[]\n');

  const second = await serve(home, first.port);
  const aside = `${fileOf(damaged)}.damaged`;
  for (const line of [
    pattern('serve.roomLeftAlone', {
      code: outside.lobby.code,
      cause: pattern('outside.notAdded'),
    }),
    pattern('serve.roomLeftAlone', { code: newer.lobby.code, cause: pattern('journal.newer') }),
    pattern('serve.damagedJournal', { code: damaged.lobby.code, place: aside }),
  ]) {
    await until(() => line.test(second.said()), second.said);
  }
  await second.stop('SIGTERM');
  expect([fs.readFileSync(fileOf(newer), 'utf8'), fs.existsSync(aside)]).toEqual([newerText, true]);

  await serve(home, first.port, flags);
  const back = await observed(RoomClient.resume(transport, outside.ticket));
  expect(back.view).toEqual(outside.view);
});

test('journals of version 1 open', async () => {
  const home = scratchFolder();
  const first = await serve(home);
  await first.stop();
  fs.cpSync('test/stored/journal-1', first.folder, { recursive: true });
  const { url } = await serve(home, first.port);
  const enter = (code, token) => observed(RoomClient.join(transport, url, code, { token }));

  const pupil = await enter('8HK7XP', '36b78b31d13e9683f8943aa6aaa4b26a');
  expect(pupil.lobby).toMatchObject({ host: 1, files: ['bank'] });
  expect(pupil.view).toMatchObject({ question: { text: 'What is 7 × 8?' }, choice: 1 });
  const tedax = await enter('GCQXN6', '1bc1f05103dcc7d7c096b32e73a63b14');
  expect(tedax.lobby.members.map(({ name, seat }) => `${name}:${seat}`)).toEqual([
    'One:0',
    'Two:1',
  ]);
  expect(tedax.lobby.signals).toEqual({
    1: { from: 1, name: 'One', kind: 'chat', data: 'Ready?' },
  });
  const sweeper = await enter('5Q75K7', '550d8dd9c5b6f93d412e50b9f9cf935c');
  expect([sweeper.lobby.round, sweeper.view.width]).toEqual([2, 16]);
  expect(sweeper.view.clues.filter((clue) => clue !== null)).toHaveLength(28);
});

test('a data folder that cannot be written is announced, and play goes on', async () => {
  const home = scratchFolder();
  fs.writeFileSync(path.join(home, 'rooms'), 'in the way');
  const server = await serve(home);
  const [host] = await startPair(server.url, MINES);
  await openNextCell(host);
  expect(host.lobby.unsaved).toBe(true);
  expect(server.said()).toMatch(pattern('serve.cannotSave'));

  fs.rmSync(path.join(home, 'rooms'));
  await until(() => !host.lobby.unsaved && server.said().includes(words('serve.savingAgain')));
  expect(fs.readdirSync(server.folder)).toContain(`${host.lobby.code}.jsonl`);
});
