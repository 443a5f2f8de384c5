import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { words } from '../../../test/support/words.ts';
import { english } from '../../engine/messages.ts';
import { BUILT_IN_GAMES } from '../../games/index.ts';
import { receive } from '../host/client-messages.ts';
import { checkedConfig } from '../host/config.ts';
import { admit } from '../host/entry.ts';
import { Room } from '../host/room.ts';
import { RoomClient } from './client.ts';
import { SLOW_MS } from './outbox.ts';
import { UnreachableError } from './transport.ts';

const pass = (ms = 200) => vi.advanceTimersByTimeAsync(ms);
const HOME = 'http://a.test';

/** One client's way to a room. It can be cut, or hold what is sent as a stalled connection does. */
function linkTo(room) {
  const link = { down: new Set(), asked: [], held: undefined };
  link.transport = {
    async join(server, code, request) {
      link.asked.push(server);
      if (link.down.has(server)) throw new UnreachableError('No answer.');
      const token = request.token ?? (await admit(room, request)).token;
      return { code, token, reservation: { publicAddress: 'a.test' }, servers: link.siblings };
    },
    connect(_server, { token }, listener) {
      const person = room.members.withToken(token);
      const send = (sent) => listener.received(structuredClone(sent));
      const connection = { send, close() {} };
      const deliver = (sent) => receive(room, person, connection, sent);
      link.cut = (wasSilent = false) => {
        link.down.add(HOME);
        room.attendance.connectionLost(person, connection);
        listener.dropped(wasSilent);
      };
      link.release = () => link.held.splice(0).forEach(deliver);
      setTimeout(deliver, 0, { type: 'hello' });
      const tell = (sent) => (link.held ? link.held.push(sent) : setTimeout(deliver, 0, sent));
      return { tell, close() {} };
    },
  };
  return link;
}

async function play(id, options, siblings) {
  const game = await BUILT_IN_GAMES.rules(id);
  const environment = {
    pool: { run: () => new Promise(() => {}), cancel() {} },
    memory: { requireSpare() {} },
    defer: setImmediate,
    onFault: (error) => expect.unreachable(error),
  };
  const config = checkedConfig(game, options, { files: {} });
  const room = new Room('BCDFGH', config, environment, () => {});
  const enter = async (name) => {
    const link = Object.assign(linkTo(room), { siblings });
    const [client] = await Promise.all([
      RoomClient.join(link.transport, HOME, room.code, { name }),
      pass(),
    ]);
    const refusals = [];
    client.subscribe({ refused: (reason) => refusals.push(english(reason)) });
    return Object.assign(client, { link, refusals });
  };
  const [host, phone] = [await enter('Ada'), await enter('Bo')];
  host.host({ type: 'start' });
  await pass();
  return { host, phone };
}

async function nextQuestion({ host }) {
  await vi.dynamicImportSettled();
  while (host.view.phase !== 'question') await pass();
}

async function party() {
  const clients = await play('quiz', { mode: 'party', seconds: 60 });
  await nextQuestion(clients);
  return clients;
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test('an answer made in a 20 s outage shows as being sent, and counts', async () => {
  const { phone } = await party();
  phone.link.cut();
  phone.act({ type: 'answer', choice: 1 });
  await pass(20_000);
  expect([phone.isSending, phone.view.choice]).toEqual([true, null]);
  phone.link.down.clear();
  await pass(3500);
  expect([phone.isSending, phone.view.choice, phone.refusals]).toEqual([false, 1, []]);
});

test('an answer held up until the next question is refused', async () => {
  const { host, phone } = await party();
  phone.link.held = [];
  phone.act({ type: 'answer', choice: 1 });
  const changed = vi.fn();
  phone.subscribe({ changed: () => changed(phone.isSending) });
  await pass(SLOW_MS);
  expect(changed).toHaveBeenLastCalledWith(true);
  host.host({ type: 'command', command: { type: 'skip' } });
  await pass();
  await nextQuestion({ host });
  phone.link.release();
  await pass();
  expect([phone.view.turn, phone.view.choice]).toEqual([2, null]);
  expect([phone.isSending, phone.refusals]).toEqual([false, [words('room.refused.late')]]);
});

test.each([
  ['counts a minute later in its own match', [], 1],
  ['is refused in the next match', ['reset', 'start'], 0],
])('a move in Mines %s', async (_, commands, moves) => {
  const { host, phone } = await play('mines', {});
  phone.link.cut();
  phone.act({ type: 'flag', x: 0, y: 0 });
  for (const type of commands) host.host({ type });
  await pass(60_000);
  phone.link.down.clear();
  await pass(3500);
  expect([host.view.moves, phone.refusals.length]).toEqual([moves, 1 - moves]);
});

test.each([
  [1000, []],
  [3000, ['room.refused.late']],
])('a steering key that is %i ms late gets %j', async (ms, refusals) => {
  const { host } = await play('appman', {});
  host.link.held = [];
  host.act({ type: 'steer', direction: 'left' });
  await pass(ms);
  host.link.release();
  await pass();
  expect([host.unconfirmed, host.refusals]).toEqual([[], refusals.map((id) => words(id))]);
});

test('a client tries for most of an hour, and then says that the room is lost', async () => {
  const { phone } = await play('mines', {});
  phone.link.cut();
  await pass(50 * 60_000);
  expect(phone.status).toBe('reconnecting');
  await pass(30 * 60_000);
  expect(english(phone.closedBecause)).toBe(words('room.client.lost'));
});

test('a client whose server is gone asks the others that it was told of', async () => {
  const { phone } = await play('mines', {}, ['a.test', 'b.test', 'c.test/x']);
  phone.link.down.add('http://b.test');
  phone.link.cut();
  await pass(1000);
  expect(phone.link.asked.slice(1)).toEqual([HOME, 'http://b.test', 'http://c.test/x']);
  expect(phone.status).toBe('connected');
});

test('a client whose server went silent asks the others before it', async () => {
  const { phone } = await play('mines', {}, ['a.test', 'b.test']);
  phone.link.cut(true);
  await pass(1000);
  expect([phone.link.asked.slice(1), phone.status]).toEqual([['http://b.test'], 'connected']);
});
