import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder, until } from '../../../test/support/cli.ts';
import { ActorError } from '../../engine/errors.ts';
import { startActorThreads } from './actor-threads.ts';
import { Barrier, MOST_NAPS, NAP_MS } from './actors/barrier.ts';
import { MAILBOX_BYTES } from './actors/mailbox.ts';
import { matchOf } from './actors/obedient.fixture.ts';

function bundledFixture() {
  const outfile = path.join(scratchFolder(), 'obedient.mjs');
  const entryPoints = [fileURLToPath(new URL('actors/obedient.fixture.ts', import.meta.url))];
  buildSync({ entryPoints, outfile, bundle: true, format: 'esm', platform: 'node' });
  return outfile;
}

async function start(setup = {}) {
  const log = [];
  const script = pathToFileURL(bundledFixture());
  const threads = await startActorThreads(matchOf(setup), (line) => log.push(line), script);
  onTestFinished(() => threads.close());
  return { log, ask: (...views) => threads.ask([], views) };
}

test('each intent answers its own view, over many rounds', async () => {
  const { ask } = await start();
  for (let round = 0; round < 3000; round++) {
    const values = [round % 3 ? '雷'.repeat(round % 50) : undefined, round % 5 ? round : undefined];
    const views = values.map((value) => (value === undefined ? undefined : ['echo', value]));
    expect(ask(...views)).toEqual(values);
  }
  expect(ask(['echo', null], ['echo'])).toEqual([null, undefined]);
});

test('actors decide at the same time', async () => {
  const meeting = new Barrier();
  meeting.expect(2);
  const { ask } = await start({ meeting: meeting.memory });
  expect(ask(['meet'], ['meet'])).toEqual([true, true]);
});

test('the log says which thread did what, and who waited', async () => {
  const { ask, log } = await start();
  ask(undefined, undefined);
  ask(undefined, ['echo', 'hi']);
  expect(log.map((line) => line.replace(/\d[\d.]*/g, 'N'))).toEqual([
    'thread N (Ada) is ready, and sleeps until it has a view',
    'thread N (Bob) is ready, and sleeps until it has a view',
    'main thread wakes Bob',
    'thread N (Bob) slept N ms, decided in N ms: "hi"',
    'main thread waited N ms at the barrier',
  ]);
});

test('a view and an intent that nearly fill the mailbox arrive whole', async () => {
  const { ask } = await start();
  const large = '雷'.repeat(MAILBOX_BYTES / 3 - 50);
  expect(ask(['echo', large], undefined)[0] === large).toBe(true);
});

test.each([
  ['exits', ['exit'], /^The thread of Bob died: it exited with status 3\.$/],
  ['throws', ['throw'], /^The thread of Bob died: out of \[2Jideas\.$/],
  ['hangs', ['spin'], /^The thread of Bob gave no answer in 2 s\.$/],
  ['answers at too great a length', ['repeat', MAILBOX_BYTES], /Bob died: .* over the limit/],
  [
    'is shown too much',
    ['echo', '雷'.repeat(MAILBOX_BYTES / 2)],
    /Bob cannot be .* over the limit/,
  ],
])('an actor that %s is named, and all threads are stopped', async (_, view, message) => {
  const { ask, log } = await start();
  expect(() => ask(['echo', 1], view)).toThrow(
    expect.objectContaining({ name: 'ActorError', message: expect.stringMatching(message) }),
  );
  expect(log.filter((line) => line.includes('stops'))).toHaveLength(2);
  expect(() => ask(['echo', 1], undefined)).toThrow('after their threads had ended');
});

test('a thread that cannot start is named', async () => {
  await expect(start({ failsToStart: 1 })).rejects.toEqual(
    new ActorError('The thread of Bob did not start: no rules.'),
  );
});

test.skipIf(process.platform === 'win32')('a stopped process is not a hang', async () => {
  const child = spawn(process.execPath, [bundledFixture(), 'freeze']);
  onTestFinished(() => child.kill('SIGKILL'));
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  const closed = once(child, 'close');
  await until(() => output);
  // The length of the stop is what is being tested.
  await sleep(1.5 * MOST_NAPS * NAP_MS);
  await until(() => {
    child.kill('SIGCONT');
    return child.exitCode !== null;
  });
  await closed;
  expect(output).toBe('stopping\nawake\n');
});
