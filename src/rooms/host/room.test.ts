import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { words } from '../../../test/support/words.ts';
import { InputError } from '../../engine/errors.ts';
import { applyChange } from '../diff.ts';
import { GRACE_MS } from '../protocol.ts';
import { receive } from './client-messages.ts';
import { checkedConfig } from './config.ts';
import { admit } from './entry.ts';
import { ROOM_LIMITS } from './limits.ts';
import { Room } from './room.ts';

/** A game that only writes down what it is told. */
function diary(rules) {
  return {
    id: 'diary',
    options: { modes: [{ value: 'room' }], fields: [] },
    setup: ({ names }) => ({ names }),
    parseAction: (raw) => raw,
    seats: () => rules.mostSeats,
    start: ({ names }) => ({ names, lines: [] }),
    act(state, { seat, action }) {
      if (action === 'crash') throw new Error('A bug.');
      state.lines.push(`${seat} ${action}`);
    },
    waitingOn: ({ lines }) => (lines.length === 0 ? [1] : []),
    observe: (state, viewer) => ({ ...state, viewer }),
    isOver: ({ lines }) => lines.at(-1) === '-1 end',
    result: () => ({ won: false, score: 0 }),
    fingerprint: ({ lines }) => lines.length,
    room: { room: { leastSeats: 1, ...rules } },
  };
}

const pool = { run: async () => 'thought', cancel() {} };

function open(rules, more = {}) {
  const memory = { requireSpare: vi.fn(), isExhausted: false };
  const server = {
    pool,
    memory,
    lanUrl: null,
    defer: setImmediate,
    onFault: vi.fn(),
    onClosed: vi.fn(),
  };
  const config = checkedConfig({ ...diary(rules), ...more }, {}, { files: {} });
  const room = new Room('BCDFGH', config, server, server.onClosed);
  const enter = (name, watch = false) => {
    const person = admit(room, { name, watch });
    const seen = { person };
    const connection = {
      send({ type, lobby, view, reason }) {
        if (lobby) seen.lobby = applyChange(seen.lobby, structuredClone(lobby));
        if (lobby) seen.lobbyChange = structuredClone(lobby);
        if (view) seen.view = applyChange(seen.view, structuredClone(view));
        if (type !== 'refused') return;
        if (!seen.refusals) throw new Error(reason);
        seen.refusals.push([seen.lobby.phase, reason]);
      },
      close: (reason) => Object.assign(seen, { reason }),
    };
    const say = (sent) => receive(room, person, connection, sent);
    const comeBack = () => say({ type: 'hello' });
    comeBack();
    return Object.assign(seen, {
      say,
      comeBack,
      drop: () => room.attendance.connectionLost(person, connection),
    });
  };
  return { server, enter };
}

const pass = (ms = 200) => vi.advanceTimersByTimeAsync(ms);
const seating = ({ lobby }) => lobby.members.map(({ name, seat }) => `${name}:${seat}`);

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test('arrivals, departures and commands become house actions, and no seat is inherited', async () => {
  const { enter } = open({
    mostSeats: 3,
    lateJoin: true,
    arrive: (seat, name) => `in ${seat} ${name}`,
    leave: (seat) => `out ${seat}`,
    command: (raw) => `command ${raw}`,
  });
  const [host, guest] = [enter('Ada'), enter('Bo')];
  host.say({ type: 'start' });
  expect(() => guest.say({ type: 'command', command: 'skip' })).toThrow(
    words('room.refused.hostOnly'),
  );
  guest.say({ type: 'leave' });
  enter('Cy');
  enter('Di');
  host.say({ type: 'command', command: 'skip' });
  await pass();
  expect(host.view.lines).toEqual(['-1 out 1', '-1 in 2 Cy', '-1 command skip']);
  expect(seating(host)).toEqual(['Ada:0', 'Cy:2', 'Di:null']);
});

test("the host's own view is for the creator, and no guest takes their place", async () => {
  const { enter } = open({ mostSeats: 2, hostView: () => ({ viewer: 'host' }) });
  const [host, spectator, player] = [enter('T', true), enter('S', true), enter('P')];
  host.say({ type: 'start' });
  await pass();
  expect([host, spectator, player].map(({ view }) => view.viewer)).toEqual([
    'host',
    'spectator',
    0,
  ]);
  host.say({ type: 'leave' });
  await pass();
  expect([spectator.lobby.host, spectator.view.viewer]).toEqual([0, 'spectator']);
});

test('a creator who plays has the view of a host in that seat', async () => {
  const hostView = (_, viewer) => ({ viewer: `host in ${viewer}` });
  const host = open({ mostSeats: 2, hostView }).enter('Ada');
  host.say({ type: 'start' });
  await pass();
  expect(host.view.viewer).toBe('host in 0');
});

test('a game hears of connections that are down at the start, come back and drop', async () => {
  const { enter } = open({ mostSeats: 2, presence: (seat, isHere) => `${seat} ${isHere}` });
  const [host, guest, spectator] = [enter('Ada'), enter('Bo'), enter('Cy')];
  guest.drop();
  host.say({ type: 'start' });
  guest.comeBack();
  spectator.drop();
  guest.drop();
  await pass();
  expect(host.view.lines).toEqual(['-1 1 false', '-1 1 true', '-1 1 false']);
});

test('a match keeps its latest signals, and a rematch none', async () => {
  const rules = { mostSeats: 1, signals: { chat: String }, keptSignals: ['chat'] };
  const host = open({ ...rules, command: () => 'end' }).enter('Ada');
  host.say({ type: 'start' });
  for (let line = 0; line <= ROOM_LIMITS.keptSignals; line++) {
    host.say({ type: 'signal', kind: 'chat', data: line });
    await pass(1000);
  }
  const kept = Object.values(host.lobby.signals);
  expect([kept.length, kept[0].data]).toEqual([ROOM_LIMITS.keptSignals, '1']);
  host.say({ type: 'command', command: 'end' });
  host.say({ type: 'start' });
  await pass();
  expect(host.lobby.signals).toEqual({});
});

test('stand-ins play the empty seats, give way to people, and take over again', async () => {
  const { enter } = open({ mostSeats: 2, lateJoin: true, bots: { pauseMs: 0, standIn: true } });
  const host = enter('Ada');
  host.say({ type: 'start' });
  await pass();
  expect([seating(host), host.view.lines]).toEqual([['Ada:0', 'Bot:1'], ['1 thought']]);
  const late = enter('Bo');
  await pass();
  expect([seating(host), late.view.viewer]).toEqual([['Ada:0', 'Bo:1'], 1]);
  late.say({ type: 'leave' });
  await pass();
  expect(seating(host)).toEqual(['Ada:0', 'Bot:1']);
});

test('a stand-in that was thinking makes no move once a person has its seat', async () => {
  let answer = (_action) => {};
  vi.spyOn(pool, 'run').mockReturnValueOnce(new Promise((resolve) => (answer = resolve)));
  const { enter } = open({ mostSeats: 2, lateJoin: true, bots: { pauseMs: 0, standIn: true } });
  const host = enter('Ada');
  host.say({ type: 'start' });
  await pass();
  enter('Bo');
  answer('thought');
  await pass();
  expect([pool.run.mock.calls.length, host.view.lines]).toEqual([1, []]);
});

test('gaps close at the start, but never by giving someone another role', async () => {
  const { enter } = open({ mostSeats: 4, role: (seat) => (seat ? 'Reader' : 'Coordinator') });
  const [host, guest] = [enter('Ada'), enter('Bo')];
  host.say({ type: 'sit', seat: 3 });
  expect(() => host.say({ type: 'start' })).toThrow(
    words('room.obstacle.role', { role: 'Coordinator' }),
  );
  expect(() => guest.say({ type: 'sit', seat: 3 })).toThrow(words('room.refused.seatTaken'));
  guest.say({ type: 'sit', seat: 0 });
  host.say({ type: 'start' });
  await pass();
  expect([host.view.names, host.view.viewer]).toEqual([['Bo', 'Ada'], 1]);
});

test("the lobby's roles and obstacle have messages, which are sent once", async () => {
  const role = (seat) => ({ id: 'diary.role', icu: 'Seat {seat}', values: { seat } });
  const { enter } = open({ leastSeats: 3, mostSeats: 3, role });
  const host = enter('Ada');
  await pass();
  expect(host.lobby).toMatchObject({
    roles: ['Seat 0', 'Seat 1', 'Seat 2'],
    roleMessages: [0, 1, 2].map(role),
    obstacle: 'Waiting for 2 more players.',
    obstacleMessage: { id: 'room.obstacle.players', values: { missing: 2 } },
  });
  enter('Bo');
  await pass();
  expect(host.lobbyChange).toEqual({
    members: expect.anything(),
    obstacle: ['Waiting for 1 more player.'],
    obstacleMessage: { values: { missing: [1] } },
  });
});

test('a deadline ends a game that has no clock', async () => {
  const host = open({ mostSeats: 1, deadline: () => ({ ms: 9000, action: 'end' }) }).enter('Ada');
  host.say({ type: 'start' });
  await pass(8900);
  expect(host.lobby.phase).toBe('playing');
  await pass(200);
  expect(host.lobby.phase).toBe('over');
});

test('a seat is kept for the grace period, and an idle room closes', async () => {
  const { enter, server } = open({ mostSeats: 2 });
  const [host, guest] = [enter('Ada'), enter('Bo')];
  guest.drop();
  await pass(GRACE_MS - 1000);
  expect(host.lobby.members[1]).toMatchObject({ seat: 1, away: true });
  await pass(2000);
  expect(seating(host)).toEqual(['Ada:0']);
  await pass(ROOM_LIMITS.idleMs);
  expect(host.reason).toMatchObject({ id: 'room.closed.idle' });
  expect([server.onClosed.mock.calls.length, vi.getTimerCount()]).toEqual([1, 0]);
});

test('an arrival keeps a room awake', async () => {
  const { enter, server } = open({ mostSeats: 2 });
  enter('Ada');
  await pass(ROOM_LIMITS.idleMs - 1000);
  enter('Bo');
  await pass(ROOM_LIMITS.idleMs - 1000);
  expect(server.onClosed).not.toHaveBeenCalled();
});

test('a fault in the rules closes the room and is reported', async () => {
  const { enter, server } = open({ mostSeats: 1, deadline: () => ({ ms: 1, action: 'crash' }) });
  const host = enter('Ada');
  host.say({ type: 'start' });
  await pass();
  expect(host.reason).toMatchObject({ id: 'room.closed.fault' });
  expect(server.onFault).toHaveBeenCalledOnce();
});

function noBoard() {
  throw new InputError('No board.');
}

test.each([
  ['at once', noBoard],
  ['after a search', async () => noBoard()],
])('a match that cannot be dealt, %s, goes back to the lobby with the reason', async (_, fail) => {
  const next = vi.fn().mockImplementationOnce(fail);
  const { enter } = open({ mostSeats: 2 }, { house: () => ({ next }) });
  const players = [enter('Ada'), enter('Bo')];
  for (const player of players) player.refusals = [];
  players[0].say({ type: 'start' });
  await pass();
  for (const { refusals } of players) expect(refusals).toEqual([['waiting', 'No board.']]);
  players[0].say({ type: 'start' });
  await pass();
  expect([players[1].lobby.phase, players[1].view.viewer]).toEqual(['playing', 1]);
});

test('a fault in dealing closes the room', async () => {
  const house = () => ({ next: () => Promise.reject(new Error('A bug.')) });
  const host = open({ mostSeats: 1 }, { house }).enter('Ada');
  host.say({ type: 'start' });
  await pass();
  expect(host.reason).toMatchObject({ id: 'room.closed.fault' });
});

function makeMoves(player, count) {
  const first = player.person.acted + 1;
  for (let n = first; n < first + count; n++) player.say({ type: 'act', n, action: 'move' });
}

test('a match is closed at its last allowed move', () => {
  const host = open({ mostSeats: 1 }).enter('Ada');
  host.say({ type: 'start' });
  makeMoves(host, ROOM_LIMITS.actionsPerMatch - 1);
  expect(host.reason).toBeUndefined();
  makeMoves(host, 1);
  expect(host.reason).toMatchObject({ id: 'room.closed.tooManyMoves' });
});

test('short of memory, nothing new begins, and then a match that grows is closed', () => {
  const { enter, server } = open({ mostSeats: 1 });
  const host = enter('Ada');
  for (const attempt of [() => enter('Bo'), () => host.say({ type: 'start' })]) {
    server.memory.requireSpare.mockImplementationOnce(() => {
      throw new InputError('Short');
    });
    expect(attempt).toThrow('Short');
  }
  host.say({ type: 'start' });
  server.memory.isExhausted = true;
  makeMoves(host, 200);
  expect(host.reason).toMatchObject({ id: 'room.closed.outOfMemory' });
});

test('names are made plain, short and distinct, and a room has a size', async () => {
  const { enter } = open({ mostSeats: 1 });
  const names = ['Ada', ' A\u200bDA ', '\u001b\u202e', `${'x'.repeat(30)}😀x`, 'x'.repeat(30)];
  expect(names.map((name) => enter(name).person.name)).toEqual([
    'Ada',
    'A\u200bDA 2',
    'Player',
    `${'x'.repeat(30)}…`,
    'x'.repeat(30),
  ]);
  for (let count = names.length; count < ROOM_LIMITS.members; count++) enter('Ada');
  expect(() => enter('Ada')).toThrow(words('room.refused.full', { most: 300 }));
});

test('a bot counts towards the size of a room', () => {
  const { enter } = open({ mostSeats: 1, bots: { pauseMs: 0 } });
  const [host] = Array.from({ length: ROOM_LIMITS.members }, () => enter('', true));
  expect(host.person.name).toBe('Host');
  expect(() => host.say({ type: 'bot' })).toThrow(words('room.refused.full', { most: 300 }));
});
