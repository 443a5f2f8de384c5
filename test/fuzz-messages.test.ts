import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { HeapGuard } from '../src/apps/server/memory.ts';
import { BUILT_IN_GAMES } from '../src/games/index.ts';
import { answerLine, readServerMessage } from '../src/games/quiz/classic/protocol.ts';
import { HostedDuel } from '../src/games/quiz/classic/server.ts';
import { receive } from '../src/rooms/host/client-messages.ts';
import { checkedConfig } from '../src/rooms/host/config.ts';
import { admit } from '../src/rooms/host/entry.ts';
import { Room } from '../src/rooms/host/room.ts';
import { runJob } from '../src/runtime/worker-jobs.ts';
import { enter, open, pass, restart, room } from './support/memory-room.ts';
import { fuzz } from './support/mutate.ts';
import { ACTIONS } from './support/sample-actions.ts';

const GAMES = await Promise.all(BUILT_IN_GAMES.manifests.map(({ rules }) => rules()));
const ROOMS = GAMES.flatMap((game) => Object.keys(game.room ?? {}).map((mode) => ({ game, mode })));
const pool = {
  async run(_owner, makeTask) {
    const task = makeTask();
    const game = GAMES.find(({ id }) => id === task.game);
    return task.kind === 'job' ? runJob(game, task) : new Promise(() => {});
  },
  cancel() {},
};

beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] }));
afterEach(() => vi.useRealTimers());

function evening(game, options) {
  return [
    { type: 'configure', options },
    { type: 'sit', seat: 0 },
    { type: 'bot', seat: 2 },
    { type: 'start' },
    ...[1, 2, 3].map((n) => ({ type: 'act', n, action: ACTIONS[game.id] })),
    { type: 'signal', kind: 'chat', data: 'Hello' },
    { type: 'signal', kind: 'cursor', data: { x: 1, y: 1 } },
    { type: 'command', command: { type: 'pause' } },
    { type: 'remove', member: 2 },
    { type: 'reset' },
  ];
}

test.each(ROOMS)('messages to a room of $game.id $mode', ({ game, mode }) => {
  const config = checkedConfig(game, { mode }, { files: {} });
  return fuzz([evening(game, config.options)], 20, async (messages) => {
    const onFault = vi.fn();
    const environment = {
      pool,
      memory: new HeapGuard(),
      lanUrl: null,
      defer: setImmediate,
      onFault,
    };
    const room = new Room('BCDFGH', config, environment, () => {});
    const [host, guest] = ['Ada', 'Bo'].map((name) => admit(room, { name }));
    const connection = { send: JSON.stringify, close() {} };
    room.attendance.connect(host, connection);
    room.attendance.connect(guest, { ...connection });
    for (const raw of [messages].flat()) {
      receive(room, host, connection, raw);
      await vi.advanceTimersByTimeAsync(20);
    }
    room.close('Done.');
    expect(onFault.mock.calls).toEqual([]);
  });
});

test('lines to and from the classic port', async () => {
  const sent = [];
  const failed = vi.fn();
  const send = (_seat, message) => sent.push(JSON.stringify(message));
  const table = new HostedDuel(undefined, 'fuzz', { send, ended() {}, failed });
  table.start();
  await fuzz([answerLine(0), answerLine(3)], 500, async (line, random) => {
    table.hear(random.below(2), line);
    await vi.advanceTimersByTimeAsync(100);
    table.advance();
  });
  expect(failed.mock.calls).toEqual([]);
  expect(sent.map((line) => readServerMessage(line).tipo)).toContain('PERGUNTA');
  await fuzz(sent, 500, readServerMessage);
});

const PUPILS = ['Ana', 'Bo', 'Cy'].map((name) => ({ id: name.toLowerCase(), name }));
const [TEACHER, PUPIL, GUEST] = [0, 1, 2];
const acts = (sender, actions) =>
  actions.map((action, at) => [sender, { type: 'act', n: at + 1, action }]);
const commands = (...sent) => sent.map((command) => [TEACHER, { type: 'command', command }]);

/** Each message with its sender. */
const lesson = () => [
  [TEACHER, { type: 'class', id: '7b', name: '7B', from: 0, pupils: PUPILS.slice(1), more: true }],
  [TEACHER, { type: 'class', id: '7b', name: '7B', from: 2, pupils: PUPILS.slice(0, 1) }],
  [PUPIL, { type: 'pupils' }],
  [PUPIL, { type: 'pick', pupil: 'ana' }],
  [GUEST, { type: 'guest', name: 'Dee' }],
  [TEACHER, { type: 'until', at: Date.now() + 86_400_000 }],
  [TEACHER, { type: 'approval', needed: true }],
  [TEACHER, { type: 'admit', members: [2, 3] }],
  [TEACHER, { type: 'lock', locked: true }],
  [TEACHER, { type: 'start', keepWaiting: true, language: 'fr' }],
  ...acts(PUPIL, [
    { type: 'team', team: 1 },
    { type: 'pawn', pawn: 3 },
  ]),
  ...commands({ type: 'continue' }),
  ...acts(GUEST, [
    { type: 'next', turn: 0 },
    { type: 'answer', choice: 0, turn: 1 },
    { type: 'answer', choices: [0, 1] },
    { type: 'answer', text: '3,14' },
  ]),
  [PUPIL, { type: 'asset', name: '6ae469a2b6ce8aa5' }],
  ...commands({ type: 'close' }, { type: 'accept', text: '3,14', turn: 1 }, { type: 'show' }),
  [TEACHER, { type: 'move', pupil: 'ana', allowed: true }],
  [TEACHER, { type: 'assign', member: 3, pupil: 'bo' }],
  [TEACHER, { type: 'unpick', pupil: 'ana' }],
  [TEACHER, { type: 'rename', member: 2, name: 'Eve' }],
  [TEACHER, { type: 'clear', members: [3] }],
  [TEACHER, { type: 'reset', podium: true }],
];

test.each([{ mode: 'party', teams: 2, teamChoice: 'chosen' }, { mode: 'self-paced' }])(
  "a class's messages in $mode leave a room that a restart brings back",
  (options) =>
    fuzz([lesson()], 40, async (messages) => {
      vi.clearAllTimers();
      await open('quiz', options);
      const people = [{ watch: true }, { picks: true }, { picks: true }].map((as) => enter('', as));
      for (const sent of [messages].flat()) {
        (people[Number.isInteger(sent?.[0]) && sent[0]] ?? people[TEACHER]).say(sent?.[1]);
        await pass(400);
      }
      await restart();
      expect(room.isClosed).toBe(false);
    }),
);
