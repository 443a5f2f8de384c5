import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { HeapGuard } from '../src/apps/server/memory.ts';
import { BUILT_IN_GAMES } from '../src/games/index.ts';
import { answerLine, readServerMessage } from '../src/games/quiz/classic/protocol.ts';
import { HostedDuel } from '../src/games/quiz/classic/server.ts';
import { receive } from '../src/rooms/host/client-messages.ts';
import { checkedConfig } from '../src/rooms/host/config.ts';
import { Room } from '../src/rooms/host/room.ts';
import { runJob } from '../src/runtime/worker-jobs.ts';
import { fuzz } from './support/mutate.ts';

const GAMES = await Promise.all(BUILT_IN_GAMES.manifests.map(({ rules }) => rules()));
const ROOMS = GAMES.flatMap((game) => Object.keys(game.room ?? {}).map((mode) => ({ game, mode })));
const ACTIONS = {
  mines: { type: 'open', x: 1, y: 1 },
  maze: { type: 'move', direction: 'right' },
  appman: { type: 'steer', direction: 'left' },
  bomb: { type: 'send', tedax: 1, module: 1, instruction: 'ppp' },
  quiz: { type: 'answer', choice: 1 },
};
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
    const [host, guest] = ['Ada', 'Bo'].map((name) => room.admit({ name }));
    const connection = { send: JSON.stringify, close() {} };
    room.connect(host, connection);
    room.connect(guest, { ...connection });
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
