import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import net from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder, until } from './cli.ts';

const HAS_REDIS = spawnSync('redis-server', ['--version']).status === 0;

/** Without Redis it is named and skipped, except in CI, where it fails. */
export function redisTest(name, body, define = test) {
  if (HAS_REDIS || process.env.CI) return define(name, body);
  process.stderr.write(`Skipped "${name}": install redis-server.\n`);
  return test.skip(name, body);
}

export async function freePort() {
  const probe = net.createServer();
  await once(probe.listen(0, '127.0.0.1'), 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** A Redis with an append-only file, which lasts until the test ends. */
export async function startRedis() {
  expect(HAS_REDIS, 'redis-server is on PATH').toBe(true);
  const port = String(await freePort());
  let [folder, child, ended] = [scratchFolder()];
  const redis = {
    url: `redis://127.0.0.1:${port}`,
    /** On a busy machine it can answer a little more after the signal was sent. */
    async freeze() {
      child.kill('SIGSTOP');
      const state = () => String(spawnSync('ps', ['-o', 'stat=', '-p', String(child.pid)]).stdout);
      await until(() => state().trim().startsWith('T'));
    },
    command: (...words) =>
      spawnSync('redis-cli', ['-p', port, ...words])
        .stdout.toString()
        .trim(),
    kill() {
      child.kill('SIGKILL');
      return ended;
    },
    async start({ isEmpty = false } = {}) {
      if (isEmpty) folder = scratchFolder();
      const saving = ['--save', '', '--appendonly', 'yes', '--appendfsync', 'no', '--dir', folder];
      child = spawn('redis-server', ['--port', port, '--bind', '127.0.0.1', ...saving]);
      ended = once(child, 'close');
      let said = '';
      child.stdout.on('data', (text) => (said += text));
      await until(() => said.includes('Ready to accept'));
    },
  };
  onTestFinished(redis.kill);
  await redis.start();
  return redis;
}
