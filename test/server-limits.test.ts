import { once } from 'node:events';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import WebSocket from 'ws';
import { LIMITS } from '../src/apps/server/limits.ts';
import { png, RED, urlOf } from '../src/games/quiz/pictures/pictures.fixture.ts';
import { storePicture } from '../src/games/quiz/pictures/store.ts';
import { PAWNS } from '../src/games/quiz/rules/party/pawns.ts';
import { transport } from '../src/platform/network/room-transport.ts';
import { classMessages } from '../src/rooms/client/class-list.ts';
import { RoomClient } from '../src/rooms/client/client.ts';
import { ROOM_LIMITS } from '../src/rooms/host/limits.ts';
import { DAY_MS } from '../src/rooms/protocol.ts';
import { CAPPED, run, until } from './support/cli.ts';
import {
  closingReason,
  create,
  join,
  MINES,
  nextRefusal,
  openNextCell,
  startPair,
} from './support/rooms.ts';
import { startServer } from './support/server.ts';
import { pattern, words } from './support/words.ts';

const server = await startServer([], { env: CAPPED });
afterAll(async () => {
  await server.stop();
  expect(server.said()).not.toMatch(/fault|Error/);
});

async function post(url, content, headers = {}) {
  const body = typeof content === 'string' ? content : JSON.stringify({ version: 1, ...content });
  const response = await fetch(url, { method: 'POST', body, headers });
  return { status: response.status, headers: response.headers, ...(await response.json()) };
}

test.each([
  ['{"version":1,', 400, pattern('server.notJson')],
  ['null', 400, pattern('server.version', { version: 1, isGiven: false })],
  [{ version: 2, game: 'mines' }, 400, pattern('server.version', { version: 1, isGiven: true })],
  [{ game: 'constructor' }, 400, pattern('outside.notAdded', { id: '"constructor"' })],
  [
    { game: 'mines', name: 'x'.repeat(5000) },
    413,
    pattern('server.requestTooLarge', { most: 4096 }),
  ],
  [
    { game: 'mines', options: { width: 200 } },
    400,
    pattern('room.refused.ceiling', { label: words('mines.option.width'), most: 100, value: 200 }),
  ],
  [
    { game: 'mines', options: { mines: 81 } },
    400,
    pattern('mines.setup.tooManyMines', { mines: 81 }),
  ],
  [{ game: 'mines', options: { seed: 'a' } }, 400, /Unknown option "seed"/],
  [{ game: 'quiz', options: { bank: 'package.json' } }, 400, /Unknown option "bank"/],
  [
    { game: 'quiz', files: { other: 1 } },
    400,
    pattern('server.noSuchFile', { game: 'quiz', key: '"other"' }),
  ],
  [
    { game: 'appman', files: { map: 65_537 } },
    413,
    pattern('server.fileTooLarge', { limit: '64 KB' }),
  ],
  [{ game: 'quiz', files: { bank: 10 } }, 400, pattern('server.fileCut')],
])('bad request %# is refused with its cause', async (content, status, cause) => {
  const answer = await post(`${server.url}/rooms`, content);
  expect(answer).toMatchObject({ status, error: expect.stringMatching(cause) });
});

test('an upload that is too large or no bank is refused with its cause', async () => {
  const upload = (bank) =>
    RoomClient.create(transport, server.url, { game: 'quiz', files: { bank } });
  await expect(upload(new Uint8Array(LIMITS.uploadBytes + 1))).rejects.toThrow(
    pattern('server.fileTooLarge', { limit: '32 MB' }),
  );
  await expect(upload(Buffer.from('{"questions":[]}'))).rejects.toThrow(
    pattern('quiz.bank.noQuestions'),
  );
});

test('a page from another origin gets neither a seat nor a socket', async () => {
  const foreign = { origin: 'http://other.test' };
  const refused = await post(`${server.url}/rooms`, MINES, foreign);
  expect([refused.status, refused.headers.get('access-control-allow-origin')]).toEqual([403, null]);

  const firstByte = async (headers) => {
    const { reservation: seat } = await post(`${server.url}/rooms`, MINES, { origin: server.url });
    const path = `${seat.processId}/${seat.roomId}?sessionId=${seat.sessionId}`;
    const socket = new WebSocket(`${server.url.replace('http', 'ws')}/${path}`, { headers });
    const [frame] = await once(socket, 'message');
    socket.close();
    return frame[0];
  };
  const [JOINED, ERROR] = [10, 11];
  expect([await firstByte({ origin: server.url }), await firstByte(foreign)]).toEqual([
    JOINED,
    ERROR,
  ]);
});

test('a socket for a seat that no session can have is refused with a status', async () => {
  const socket = new WebSocket(`${server.url.replace('http', 'ws')}/a/b?sessionId=constructor`);
  expect(String(await once(socket, 'error'))).toContain('404');
});

test('forged, malformed and out-of-turn messages are refused and change nothing', async () => {
  const [host, guest] = await startPair(server.url, { game: 'quiz' });
  const spectator = await join(server.url, host, { watch: true });
  await until(() => guest.view.phase === 'question');
  const attempts = [
    [guest, () => guest.act({ type: 'answer', choice: 0 }), pattern('quiz.refusal.notYours')],
    [guest, () => guest.act({ type: 'forfeit', seat: 0 }), pattern('quiz.refusal.onlyHouse')],
    [guest, () => guest.act({ type: 'answer', choice: -1 }), /Not a valid quiz action/],
    [guest, () => guest.act('x'.repeat(5000)), pattern('room.client.tooLarge')],
    [guest, () => guest.host({ type: 'reset' }), pattern('room.refused.hostOnly')],
    [
      guest,
      () => guest.host({ type: 'unheard of' }),
      pattern('data.invalidAt', { what: words('room.data.clientMessage'), place: 'type' }),
    ],
    [
      guest,
      () => guest.signal('constructor', 1),
      pattern('room.refused.noSignal', { kind: '"constructor"' }),
    ],
    [
      host,
      () => host.host({ type: 'command', command: { type: 'forfeit' } }),
      pattern('room.refused.noCommands'),
    ],
    [spectator, () => spectator.act({ type: 'answer', choice: 0 }), pattern('room.refused.noSeat')],
  ];
  for (const [client, attempt, cause] of attempts) {
    attempt();
    expect(await nextRefusal(client)).toMatch(cause);
  }
  expect(host.view).toMatchObject({ phase: 'question', turn: 1 });
  host.act({ type: 'answer', choice: 0 });
  await until(() => guest.view.phase === 'reveal');
  guest.act({ type: 'continue' });
  expect(await nextRefusal(guest)).toMatch(pattern('quiz.refusal.stillReading'));
});

test.each([
  ['a message type that every object has', Buffer.from([13, 0xab, ...Buffer.from('constructor')])],
  ['a cut payload', Buffer.from([13, 0, 0xdc, 0xff])],
  ['a cut string', Buffer.from([13, 0xdb, 0xff, 0xff, 0xff, 0x7f])],
  ['an oversized frame', Buffer.alloc(5000)],
])('%s costs only its sender a connection', async (_, frame) => {
  const [host, guest] = await startPair(server.url, MINES);
  const { socket } = guest;
  socket.connection.send(frame);
  await until(() => guest.socket !== socket);
  await openNextCell(host);
  expect(host.view.moves).toBe(1);
});

test('a flood is thinned, then ends its sender alone', async () => {
  const [host, guest] = await startPair(server.url, MINES);
  for (let count = 0; count < 2000; count++) guest.signal('cursor', { x: 0, y: 0 });
  expect(await closingReason(guest)).toMatch(pattern('room.closed.flood'));
  await openNextCell(host);
  expect(host.heard.signals.length).toBeGreaterThanOrEqual(ROOM_LIMITS.signals.burst);
  expect(host.heard.signals.length).toBeLessThan(LIMITS.frames.burst / 2);
});

const x = (length) => 'x'.repeat(length);
const SELF_PACED = { game: 'quiz', options: { mode: 'self-paced' } };
const invalid = (place) =>
  pattern('data.invalidAt', { what: words('room.data.clientMessage'), place });
const classOf = (size, pupil = {}, own = {}) => {
  const pupils = Array.from({ length: size }, (_, n) => ({ id: `${n}`, name: `A${n}`, ...pupil }));
  return classMessages({ id: '7b', name: '7B', pupils, ...own });
};

/** What the server refuses of the messages. The signal after them is always refused, and last. */
async function refusalsOf(client, messages) {
  for (const message of [messages].flat()) client.request(message);
  client.signal('last', 0);
  const refusals = [];
  while (!refusals.at(-1)?.includes('"last"')) refusals.push(await nextRefusal(client));
  return refusals.slice(0, -1);
}

// biome-ignore format: a table reads best with one row to a line.
test.each([
  ['pupils in a class', 300, (size) => classOf(size), pattern('room.refused.badClass')],
  ["a class's id", 64, (size) => classOf(1, {}, { id: x(size) }), invalid('id')],
  ["a class's name", 120, (size) => classOf(1, {}, { name: x(size) }), invalid('name')],
  ["a pupil's id", 64, (size) => classOf(1, { id: x(size) }), invalid('pupils.0.id')],
  ["a pupil's name", 120, (size) => classOf(1, { name: x(size) }), invalid('pupils.0.name')],
  ['a language tag', 35, (size) => ({ type: 'start', language: x(size) }), invalid('language')],
  ['days until closing', 90, (days) => ({ type: 'until', at: Date.now() + (days + 0.5) * DAY_MS }), pattern('room.date.tooFar')],
])('%s: %i is taken, and one more refused', async (_, most, make, cause) => {
  const host = await create(server.url, SELF_PACED);
  expect(await refusalsOf(host, make(most + 1))).toEqual([expect.stringMatching(cause)]);
  expect(await refusalsOf(host, make(most))).toEqual([]);
});

// biome-ignore format: a table reads best with one row to a line.
test.each([
  ['a typed answer', 500, (size) => ({ type: 'answer', text: x(size) })],
  ['choices in an answer', 8, (size) => ({ type: 'answer', choices: [...Array(size).keys()] })],
  ['teams', 8, (size) => ({ type: 'team', team: size - 1 })],
  ['pawns', PAWNS, (size) => ({ type: 'pawn', pawn: size - 1 })],
  ['an answer that the host accepts', 500, (size) => ({ type: 'accept', text: x(size) })],
])('%s: %i is well formed, and one more is not', async (_, most, make) => {
  const [host, guest] = await startPair(server.url, { game: 'quiz', options: { mode: 'party' } });
  const refusalsAt = async (n) => {
    const action = make(n);
    const refusals = await (action.type === 'accept'
      ? refusalsOf(host, { type: 'command', command: action })
      : refusalsOf(guest, { type: 'act', n, action }));
    return refusals.join();
  };
  expect(await refusalsAt(most)).not.toMatch(/Not a valid/);
  expect(await refusalsAt(most + 1)).toMatch(/Not a valid/);
});

test('a name that the host or a guest gives is cut past 32 characters', async () => {
  const host = await create(server.url, SELF_PACED);
  await refusalsOf(host, classOf(1));
  const guest = await join(server.url, host, { picks: true });
  guest.request({ type: 'guest', name: x(33) });
  await until(() => guest.me.name === `${x(31)}…`);
  for (const name of [x(32), `y${x(32)}`]) {
    host.host({ type: 'rename', member: guest.me.id, name });
    await until(() => guest.me.name === (name.length > 32 ? `y${x(30)}…` : name));
  }
});

/** These have no limit but a message's size and the rate of commands. */
test.each([
  { type: 'pupils' },
  { type: 'pick', pupil: '0' },
  { type: 'assign', member: 9, pupil: '0' },
  { type: 'unpick', pupil: '0' },
  { type: 'move', pupil: '0', allowed: true },
  { type: 'clear', members: Array(3000).fill(9) },
  { type: 'admit', members: Array(3000).fill(9) },
  { type: 'lock', locked: true },
  { type: 'approval', needed: true },
  { type: 'command', command: { type: 'accept', text: x(4000) } },
])('$type is refused when too frequent, and cut off when too large', async (message) => {
  const host = await create(server.url, SELF_PACED);
  const { burst } = ROOM_LIMITS.commands;
  const tooMany = words('room.refused.tooManyCommands');
  expect(await refusalsOf(host, Array(burst).fill(message))).not.toContain(tooMany);
  expect(await refusalsOf(host, Array(20).fill(message))).toContain(tooMany);
  const { socket } = host;
  host.request({ ...message, padding: x(4096) });
  await until(() => host.socket !== socket);
});

test('a picture is given only so often', async () => {
  const bank = Buffer.from(`Is it red? ![A flag](${urlOf(png(RED))})\nA) Yes\nB) No\nANSWER: A`);
  const [host] = await startPair(server.url, { game: 'quiz', files: { bank } });
  await until(() => host.view.phase === 'question');
  const { hash, url } = await storePicture(png(RED));
  const { burst } = ROOM_LIMITS.assets;
  const received = vi.spyOn(host.assets, 'receive');
  await refusalsOf(host, Array(burst + 10).fill({ type: 'asset', name: hash }));
  const urls = received.mock.calls.map(([, given]) => given);
  expect(urls.slice(0, burst)).toEqual(Array(burst).fill(url));
  expect(urls.slice(burst)).toContain(null);
});

test('a class of 200 joins from one address at once, after a mistyped code each', async () => {
  const host = await create(server.url, MINES);
  const pupil = async () => {
    await expect(RoomClient.join(transport, server.url, 'BBBBBB')).rejects.toThrow(
      pattern('server.noRoom', { code: '"BBBBBB"' }),
    );
    return join(server.url, host, { name: 'Sam' });
  };
  const pupils = await Promise.all(Array.from({ length: 200 }, pupil));
  expect(new Set(pupils.map(({ me }) => me.name)).size).toBe(200);
  await until(() => host.lobby.members.filter(({ away }) => !away).length === 201);
});

test('wrong codes run out, which does not stop a member from coming back', async () => {
  const own = await startServer(['--behind-proxy'], { env: CAPPED });
  onTestFinished(() => own.stop());
  const { code, token } = await post(`${own.url}/rooms`, MINES);
  let tries = 0;
  while ((await post(`${own.url}/rooms/BBBBBB`, {})).status === 404 && tries < 2000) tries++;
  expect(tries).toBeGreaterThanOrEqual(LIMITS.wrongCodes.burst);
  expect(tries).toBeLessThan(2000);
  expect((await post(`${own.url}/rooms/${code}`, { token })).status).toBe(200);
});

test('one address can open only so many rooms', async () => {
  const own = await startServer([], { env: CAPPED });
  onTestFinished(() => own.stop());
  const open = () => post(`${own.url}/rooms`, { game: 'mines' });
  const answers = await Promise.all(Array.from({ length: LIMITS.roomsPerAddress + 1 }, open));
  const refusals = answers.filter(({ error }) => error);
  expect(refusals).toMatchObject([
    { status: 429, error: expect.stringMatching(pattern('server.tooManyRooms', { most: 500 })) },
  ]);
});

test.each([
  ['--redis', 'nonsense', pattern('serve.badRedis')],
  ['--public-address', 'a b', pattern('serve.badPublicAddress')],
  ['--public-address', '', pattern('serve.badPublicAddress')],
  ['--sibling-host', 'a; script-src *', pattern('serve.badSibling')],
  ['--bank', 'no-such-file', /Cannot read no-such-file/],
])('serve %s with a bad value exits with 2', (flag, value, cause) => {
  const result = run(['serve', '--port', '0', '--quiz-port', '0', flag, value]);
  expect(result).toMatchObject({ status: 2, stderr: expect.stringMatching(cause) });
});
