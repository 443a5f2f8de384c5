import { afterAll, expect, onTestFinished, test } from 'vitest';
import { format } from '../src/engine/messages.ts';
import { parseReplay, verifyReplay } from '../src/engine/replay.ts';
import { BUILT_IN_GAMES } from '../src/games/index.ts';
import { transport } from '../src/platform/network/room-transport.ts';
import { RoomClient } from '../src/rooms/client/client.ts';
import { RemoteDriver } from '../src/rooms/client/remote-driver.ts';
import { CHANNEL } from '../src/rooms/protocol.ts';
import { classicClient } from './support/classic.ts';
import { run, until } from './support/cli.ts';
import {
  closingReason,
  create,
  cutLink,
  finishMines,
  join,
  MINES,
  nextRefusal,
  observed,
  openNextCell,
  playQuiz,
  startPair,
} from './support/rooms.ts';
import { startServer } from './support/server.ts';
import { pattern, words } from './support/words.ts';

const QUIZ = { game: 'quiz', options: { pace: 'brisk' } };

const server = await startServer();
afterAll(() => server.stop());

async function verifiedView(client) {
  const replay = parseReplay(await until(() => client.replay));
  return verifyReplay(await BUILT_IN_GAMES.rules(replay.game), replay).match.observe(
    client.me.seat,
  );
}

test('two people finish a quiz under their names, and get a replay that holds', async () => {
  const players = await startPair(server.url, QUIZ);
  players.forEach(playQuiz);
  for (const player of players) expect(await verifiedView(player)).toEqual(player.view);
  const { results } = players[1].lobby;
  expect(results.map(({ name }) => name)).toEqual(['Ada', 'Bo']);
  expect(results.filter(({ won }) => won)).toHaveLength(1);
  expect(players[0].heard.events).toContainEqual({ type: 'roll', text: '' });
});

test('a late joiner shares the Mines board, and a rematch has a new seed', async () => {
  const [host] = await startPair(server.url, { game: 'mines' });
  const late = await join(server.url, host, { name: 'ada' });
  expect(late.me).toMatchObject({ name: 'ada 2', seat: 2 });
  await finishMines(late);
  expect(await verifiedView(host)).toEqual(host.view);
  const { seed } = parseReplay(host.replay);
  expect(seed).toMatch(/^[0-9a-f]{32}$/);

  host.host({ type: 'start' });
  await until(() => host.lobby.round === 2);
  expect([host.view.status, host.replay]).toEqual(['ready', undefined]);
  await finishMines(host);
  expect(parseReplay(await until(() => host.replay)).seed).not.toBe(seed);
});

test('a dropped link comes back by itself, and each action counts once', async () => {
  const [host, guest] = await startPair(server.url, MINES);
  guest.act({ type: 'flag', x: 0, y: 0 });
  cutLink(guest);
  guest.act({ type: 'flag', x: 1, y: 0 });
  await until(() => guest.status === 'reconnecting');
  guest.act({ type: 'flag', x: 2, y: 0 });
  await until(() => host.view.moves === 3 && guest.view.moves === 3);
  expect([guest.me.seat, guest.heard.refusals]).toEqual([1, []]);
});

test('a stored ticket returns to the seat, and takes it from an older window', async () => {
  const [host, guest] = await startPair(server.url, MINES);
  await openNextCell(guest);
  guest.disconnect();
  await until(() => host.lobby.members[1].away);
  const back = await observed(RoomClient.resume(transport, guest.ticket));
  expect(back.me).toMatchObject({ name: 'Bo', seat: 1, away: false });
  await openNextCell(back);
  expect(back.view.moves).toBe(2);
  await observed(RoomClient.resume(transport, guest.ticket));
  expect(await closingReason(back)).toBe(words('room.closed.elsewhere'));
});

test('the game outlives its host, and the room its last member', async () => {
  const [host, guest] = await startPair(server.url, MINES);
  host.leave();
  await until(() => guest.isHost);
  await openNextCell(guest);
  expect(guest.view.opened).toBeGreaterThan(0);
  guest.leave();
  const isGone = () => RoomClient.resume(transport, guest.ticket).then(() => false, String);
  expect(await until(isGone)).toMatch(pattern('server.placeGone'));
});

test('a removed player is told, cannot return, and forfeits a quiz', async () => {
  const [host, guest] = await startPair(server.url, QUIZ);
  host.host({ type: 'remove', member: guest.me.id });
  expect(await closingReason(guest)).toBe(words('room.closed.removed'));
  await expect(RoomClient.resume(transport, guest.ticket)).rejects.toThrow(
    words('server.placeGone'),
  );
  await until(() => host.lobby.phase === 'over');
  expect(host.view).toMatchObject({ winner: 0, forfeited: 1 });
});

test('a host who does not play sets the options and lets a bot play', async () => {
  const host = await create(server.url, { game: 'mines', watch: true });
  host.host({ type: 'start' });
  expect(await nextRefusal(host)).toBe(words('room.obstacle.players', { missing: 1 }));
  host.host({ type: 'configure', options: { size: 'intermediate' } });
  host.host({ type: 'bot' });
  host.host({ type: 'start' });
  await until(() => host.view?.moves >= 2);
  expect([host.me.seat, host.view.width]).toEqual([null, 16]);
});

test('two clients read one refusal, each in its own language', async () => {
  const host = await create(server.url, MINES);
  const guests = [await join(server.url, host, {}), await join(server.url, host, {})];
  const id = 'room.refused.noSignal';
  const languages = [
    { tag: 'pt-BR', catalogue: { [id]: 'Este jogo não tem {kind}.' } },
    { tag: 'fr', catalogue: { [id]: 'Ce jeu n’a pas de {kind}.' } },
  ];
  for (const guest of guests) guest.signal('chat', 'Hello');
  const refusals = await Promise.all(guests.map(({ heard }) => until(() => heard.refusals[0])));
  expect(refusals.map((text, index) => format(text, languages[index]))).toEqual([
    'Este jogo não tem "chat".',
    'Ce jeu n’a pas de "chat".',
  ]);
});

test('the protocol keeps its English strings, with each message beside its string', async () => {
  const host = await create(server.url, MINES);
  const guest = await join(server.url, host, {});
  const sent = [];
  guest.socket.onMessage(CHANNEL, (one) => 'reason' in one && sent.push(one));
  guest.act({ type: 'open', x: 0, y: 0 });
  await nextRefusal(guest);
  host.host({ type: 'remove', member: guest.me.id });
  await closingReason(guest);
  expect(sent).toMatchObject([
    {
      type: 'refused',
      n: 1,
      reason: 'The game has not begun.',
      reasonMessage: { id: 'room.refused.notBegun' },
    },
    {
      type: 'closed',
      reason: 'The host removed you from the room.',
      reasonMessage: { id: 'room.closed.removed' },
    },
  ]);

  const answer = await fetch(`${server.url}/rooms/BBBBBB`, {
    method: 'POST',
    body: '{"version":1}',
  });
  const errorMessage = { id: 'server.noRoom', values: { code: '"BBBBBB"' } };
  expect(await answer.json()).toMatchObject({
    error: 'There is no room "BBBBBB". Check the code.',
    errorMessage,
  });
  await expect(RoomClient.join(transport, server.url, 'BBBBBB')).rejects.toMatchObject({
    text: errorMessage,
  });
});

test('an error from a worker thread reaches the client as a message', async () => {
  const files = { map: Buffer.from('no maze') };
  const error = await create(server.url, { game: 'appman', files }).catch((thrown) => thrown);
  expect(error.text.id).toMatch(/^appman\./);
});

test('signals reach the others, cleaned, and spectators keep quiet', async () => {
  const [host, guest] = await startPair(server.url, MINES);
  const spectator = await join(server.url, host, { watch: true });
  spectator.signal('cursor', { x: 0, y: 0 });
  expect(await nextRefusal(spectator)).toBe(words('room.refused.spectator'));
  guest.signal('cursor', { x: 1, y: 2, extra: true });
  const { from, data } = await until(() => host.heard.signals[0]);
  expect([from, data, guest.heard.signals]).toEqual([guest.me.id, { x: 1, y: 2 }, []]);
});

test('a screen hears each line of chat once, through a dropped link and a reload', async () => {
  const linesOn = (client) => {
    const lines = [];
    const signalled = ({ name, isOwn, data }) => lines.push(`${isOwn ? 'I' : name}: ${data}`);
    new RemoteDriver(client).start({ changed() {}, signalled });
    return lines;
  };
  const [host, guest] = await startPair(server.url, { game: 'bomb' });
  const lines = linesOn(guest);
  guest.signal('chat', 'hi\u001b[2J');
  await until(() => lines.length === 1);
  cutLink(guest);
  host.signal('chat', 'Hello');
  await until(() => lines.length > 1);
  expect(lines).toEqual(['I: hi[2J', 'Ada: Hello']);
  expect(linesOn(await observed(RoomClient.resume(transport, guest.ticket)))).toEqual(lines);
});

test('the server runs on when nobody reads its output any more', async () => {
  const own = await startServer();
  onTestFinished(() => own.stop());
  await until(() => own.said().includes(words('serve.stop')));
  own.child.stdout.destroy();
  const port = Number(/tcp:.*:(\d+)/.exec(own.said())[1]);
  const [first, second] = [await classicClient(port), await classicClient(port)];
  await first.next('PERGUNTA');
  first.socket.destroy();
  await second.next('FIM');
  expect((await fetch(`${own.url}/health`)).status).toBe(200);
});

test.each(['SIGTERM', 'SIGHUP'])(
  '%s leaves the players waiting and exits with 0',
  async (signal) => {
    const own = await startServer();
    onTestFinished(() => own.stop());
    const players = await startPair(own.url, QUIZ);
    expect(await own.stop(signal)).toBe(0);
    for (const player of players) {
      await until(() => player.status !== 'connected');
      expect([player.status, player.closedBecause]).toEqual(['reconnecting', undefined]);
    }
  },
);

test.each([
  [
    ['--quiz-port', new URL(server.url).port],
    pattern('serve.portInUse', { port: new URL(server.url).port, flag: '--quiz-port' }),
  ],
  [['--quiz-port', '0', '--host', ''], pattern('serve.badHost')],
])('serve %j is refused before it announces an address', (flags, cause) => {
  const { status, stdout, stderr } = run(['serve', '--port', '0', ...flags]);
  expect([status, stdout, stderr]).toEqual([2, '', expect.stringMatching(cause)]);
});
