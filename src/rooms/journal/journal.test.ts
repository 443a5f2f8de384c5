import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { MemoryRoomStore } from '../../../test/support/memory-room-store.ts';
import { parseReplay, verifyReplay } from '../../engine/replay.ts';
import { roomModes } from '../../engine/room.ts';
import { BUILT_IN_GAMES as GAMES } from '../../games/index.ts';
import { applyChange } from '../diff.ts';
import { receive } from '../host/client-messages.ts';
import { checkedConfig } from '../host/config.ts';
import { admit } from '../host/entry.ts';
import { ROOM_LIMITS } from '../host/limits.ts';
import { restoredConfig } from '../host/restore.ts';
import { Room } from '../host/room.ts';
import { GRACE_MS } from '../protocol.ts';
import { replayJournal, UnsupportedRoom } from './format.ts';
import { Journal } from './journal.ts';

const CODE = 'BCDFGH';
const RULES = await Promise.all(GAMES.ids.map((id) => GAMES.rules(id)));
const ROOM_GAMES = RULES.filter((game) => roomModes(game).length > 0).map(({ id }) => id);
const pass = (ms = 200) => vi.advanceTimersByTimeAsync(ms);
let store = new MemoryRoomStore();
let environment = {};

beforeEach(() => {
  vi.useFakeTimers();
  store = new MemoryRoomStore();
  environment = {
    pool: { run: vi.fn(async () => 'wait'), cancel() {} },
    memory: { requireSpare() {}, isExhausted: false },
    lanUrl: null,
    defer: setImmediate,
    onFault: (error) => expect.unreachable(error.stack),
    onSavingChanged: vi.fn(),
  };
});
afterEach(() => vi.useRealTimers());

function connect(room, person) {
  const seen = { token: person.token, acted: 0 };
  const connection = {
    send(sent) {
      const { lobby, view, acted, ms, text } = structuredClone(sent);
      if (lobby) seen.lobby = applyChange(seen.lobby, lobby);
      if (view) seen.view = applyChange(seen.view, view);
      if (sent.type === 'replay') seen.replay = text;
      seen.ms = ms ?? seen.ms;
      seen.acted = acted ?? seen.acted;
    },
    close: (reason) => Object.assign(seen, { closed: { reason } }),
  };
  seen.say = (sent) => receive(room, person, connection, sent);
  seen.say({ type: 'hello' });
  return seen;
}

async function begin(id, options = {}, files = {}) {
  const config = checkedConfig(await GAMES.rules(id), options, { files, ownsFiles: true });
  const room = new Room(CODE, config, environment, () => {}, new Journal(await store.create(CODE)));
  const [ada, bo] = ['Ada', 'Bo'].map((name) => connect(room, admit(room, { name })));
  ada.say({ type: 'start' });
  await pass();
  return { room, ada, bo };
}

/** The old room's timers die with its process. */
async function restart() {
  vi.clearAllTimers();
  const { lease, entries } = await store.claim(CODE);
  const state = replayJournal(entries);
  const config = await restoredConfig(state, GAMES, environment.serverFiles);
  const room = new Room(CODE, config, environment, () => {}, new Journal(lease, state));
  return { room, back: ({ token }) => connect(room, room.members.withToken(token)) };
}

const flag = (n, x = n) => ({ type: 'act', n, action: { type: 'flag', x, y: 0 } });
const moves = () => replayJournal(store.rooms.get(CODE).entries).match.log.length;

test.each(ROOM_GAMES)('a room of %s comes back as it was', async (id) => {
  const { room, ada, bo } = await begin(id);
  await pass(3000);
  room.match.setWaiting(true);
  await pass();
  await room.journal.written();
  expect(replayJournal(store.rooms.get(CODE).entries)).toEqual(room.journal.state);
  const { back } = await restart();
  const again = [back(ada), back(bo)];
  await pass(0);
  expect(again.map(({ lobby }) => lobby)).toEqual([ada.lobby, bo.lobby]);
  expect(again.map(({ view }) => view)).toEqual([ada.view, bo.view]);
});

test('an action sent again after a restart counts once, and the replay verifies', async () => {
  const { ada } = await begin('mines');
  ada.say(flag(1));
  await pass();
  const again = (await restart()).back(ada);
  again.say(flag(1));
  await pass();
  expect([again.acted, moves()]).toEqual([1, 1]);
  for (let n = 2; !again.replay; n++) {
    again.say({ type: 'act', n, action: { type: 'open', x: n % 9, y: Math.floor(n / 9) } });
    await pass();
  }
  expect(verifyReplay(await GAMES.rules('mines'), parseReplay(again.replay)).match.isOver).toBe(
    true,
  );
});

test('nothing is acknowledged or shown before it is written', async () => {
  const { ada, bo } = await begin('mines');
  const writes = [];
  store.beforeWrite = () => new Promise((resolve) => writes.push(resolve));
  const flags = () => bo.view.marks.filter((mark) => mark !== null).length;
  for (const n of [1, 2, 3]) {
    ada.say(flag(n));
    await pass();
  }
  expect([ada.acted, flags(), writes.length]).toEqual([0, 0, 1]);
  writes[0]();
  await pass();
  expect([ada.acted, flags(), moves()]).toEqual([1, 1, 1]);
  writes[1]();
  await pass();
  expect([ada.acted, flags(), moves(), writes.length]).toEqual([3, 3, 3, 2]);
});

test('a room that was lost acknowledges nothing, and sends its clients to look again', async () => {
  const { ada } = await begin('mines');
  await store.claim(CODE);
  ada.say(flag(1));
  await pass();
  expect([ada.acted, ada.closed, moves()]).toEqual([0, { reason: undefined }, 0]);
});

test('play goes on while writes fail, and the journal catches up', async () => {
  const { ada } = await begin('mines');
  const full = new Error('ENOSPC');
  store.beforeWrite = () => Promise.reject(full);
  ada.say(flag(1));
  await pass(12_000);
  expect([ada.acted, moves()]).toEqual([1, 0]);
  store.beforeWrite = () => undefined;
  await pass(5000);
  expect(moves()).toBe(1);
  expect(environment.onSavingChanged.mock.calls).toEqual([
    [CODE, full],
    [CODE, undefined],
  ]);
});

test('the clock keeps its place, and waits for the players', async () => {
  const { ada } = await begin('quiz', { mode: 'party', seconds: 120 });
  await pass(30_000);
  const { room, back } = await restart();
  await pass(60_000);
  const stoppedAt = room.match.elapsed;
  expect(Math.abs(30_200 - stoppedAt)).toBeLessThanOrEqual(300);
  back(ada);
  await pass(ROOM_LIMITS.regroupMs + 500);
  expect(room.match.elapsed).toBe(stoppedAt + 500);
});

test('a crash never undoes a tick that was shown, though most ticks are not written', async () => {
  const { ada } = await begin('quiz');
  const written = () => store.rooms.get(CODE).entries;
  const before = written().length;
  for (let step = 0; step < 40; step++) {
    await pass(100);
    const lead = replayJournal(written()).match.ticks - Math.floor(ada.ms / 100);
    expect(lead).toBeGreaterThanOrEqual(0);
    expect(lead).toBeLessThanOrEqual(11);
  }
  expect(written().length - before).toBeLessThan(7);
});

test('bots carry on, and a room to which nobody returns is deleted', async () => {
  const { ada } = await begin('appman');
  const { back } = await restart();
  environment.pool.run.mockClear();
  back(ada);
  await pass(ROOM_LIMITS.regroupMs + 4000);
  expect(environment.pool.run).toHaveBeenCalled();
  await restart();
  await pass(GRACE_MS - 1);
  expect(store.rooms.size).toBe(1);
  await pass(1);
  expect(store.rooms.size).toBe(0);
});

test('rematches do not make a journal grow without bound', async () => {
  const { ada } = await begin('mines');
  let longest = 0;
  for (let round = 0; round < 1500; round++) {
    ada.say({ type: 'reset' });
    ada.say({ type: 'start' });
    await pass(1000);
    longest = Math.max(longest, store.rooms.get(CODE).entries.join('').length);
  }
  expect(ada.lobby.round).toBe(1501);
  expect(longest).toBeLessThan(270_000);
});

test("the server's own file is not copied, and a server without it leaves the room", async () => {
  const bank = await (await GAMES.rules('quiz')).options.fields
    .find(({ key }) => key === 'bank')
    .read(Buffer.from('[{"text":"Secret?","choices":["a","b"],"correct":[0]}]'));
  environment.serverFiles = { bank };
  await begin('quiz', { mode: 'party' }, { bank });
  expect((await restart()).room.journal.state.files).toEqual({ uploaded: {}, lent: ['bank'] });
  environment.serverFiles = {};
  await expect(restart()).rejects.toThrow(UnsupportedRoom);
});
