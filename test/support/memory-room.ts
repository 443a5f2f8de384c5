// One room with no server, on a fake clock, and members who note all that they are told.

import { expect, vi } from 'vitest';
import { BUILT_IN_GAMES as GAMES } from '../../src/games/index.ts';
import { applyChange } from '../../src/rooms/diff.ts';
import { receive } from '../../src/rooms/host/client-messages.ts';
import { checkedConfig } from '../../src/rooms/host/config.ts';
import { admit, readmit } from '../../src/rooms/host/entry.ts';
import { restoredConfig } from '../../src/rooms/host/restore.ts';
import { Room } from '../../src/rooms/host/room.ts';
import { replayJournal } from '../../src/rooms/journal/format.ts';
import { Journal } from '../../src/rooms/journal/journal.ts';
import { MemoryRoomStore } from './memory-room-store.ts';

export const CODE = 'BCDFGH';
export const pass = (ms = 200) => vi.advanceTimersByTimeAsync(ms);
const environment = {
  pool: { run: async () => 'wait', cancel() {} },
  memory: { requireSpare() {}, isExhausted: false },
  lanUrl: null,
  defer: (callback) => setImmediate(callback),
  onFault: (error) => expect.unreachable(error.stack),
};
export let store = new MemoryRoomStore();
export let room = {};

function connect(person) {
  const seen = { id: person.id, token: person.token, refusals: [], signals: [] };
  const connection = {
    send(sent) {
      const { type, lobby, view, reason, text } = structuredClone(sent);
      if (lobby) seen.lobby = applyChange(seen.lobby, lobby);
      if (view) seen.view = applyChange(seen.view, view);
      if (type === 'refused') seen.refusals.push(reason);
      if (type === 'signal') seen.signals.push(sent);
      if (type === 'pupils') seen.pupils = sent.pupils;
      if (type === 'replay') seen.replay = text;
    },
    close: (reason) => Object.assign(seen, { closed: reason }),
  };
  seen.say = (sent) => receive(room, person, connection, sent);
  seen.drop = () => room.attendance.connectionLost(person, connection);
  seen.say({ type: 'hello' });
  return seen;
}

export const enter = (name, more = {}) => connect(admit(room, { name, ...more }));
export const back = ({ token }) => connect(readmit(room, token));
export const seatOf = ({ id }) => room.members.withId(id).seat;
export const names = ({ lobby }) => lobby.members.map(({ name }) => name);

export async function open(id, options = {}, files = {}) {
  store = new MemoryRoomStore();
  const config = checkedConfig(await GAMES.rules(id), options, { files, ownsFiles: true });
  room = new Room(CODE, config, environment, () => {}, new Journal(await store.create(CODE)));
}

/** The room that a stored journal holds. */
export async function load(entries) {
  store = new MemoryRoomStore();
  const state = replayJournal(entries);
  const journal = new Journal(await store.create(CODE), state);
  room = new Room(CODE, await restoredConfig(state, GAMES), environment, () => {}, journal);
}

export async function restart(downMs = 0) {
  await pass();
  await room.journal.written();
  const upAt = Date.now() + downMs;
  vi.clearAllTimers();
  vi.setSystemTime(upAt);
  const { lease, entries } = await store.claim(CODE);
  room = new Room(
    CODE,
    room.config,
    environment,
    () => {},
    new Journal(lease, replayJournal(entries)),
  );
}

export async function nextQuestion(teacher) {
  for (const type of ['close', 'continue']) teacher.say({ type: 'command', command: { type } });
  await pass(2000);
}

export const answer = (pupil, n = 1) =>
  pupil.say({ type: 'act', n, action: { type: 'answer', choice: 0 } });
