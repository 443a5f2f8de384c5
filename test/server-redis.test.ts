import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import net from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { transport } from '../src/platform/network/room-transport.ts';
import { RoomClient } from '../src/rooms/client/client.ts';
import { browserTest, openPage } from './support/browser.ts';
import { run, scratchFolder, until } from './support/cli.ts';
import {
  closingReason,
  create,
  cutLink,
  join,
  MINES,
  openNextCell,
  startPair,
} from './support/rooms.ts';
import { startServer } from './support/server.ts';
import { pattern, words } from './support/words.ts';

const HAS_REDIS = spawnSync('redis-server', ['--version']).status === 0;

function redisTest(name, body, define = test) {
  if (HAS_REDIS || process.env.CI) return define(name, body);
  process.stderr.write(`Skipped "${name}": install redis-server.\n`);
  return test.skip(name, body);
}

async function freePort() {
  const probe = net.createServer();
  await once(probe.listen(0, '127.0.0.1'), 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** It saves nothing, so a restart loses every key. Gives the way to kill it. */
async function startRedis(port) {
  expect(HAS_REDIS, 'redis-server is on PATH').toBe(true);
  const flags = ['--port', port, '--bind', '127.0.0.1', '--save', '', '--dir', scratchFolder()];
  const child = spawn('redis-server', flags.map(String));
  const ended = once(child, 'close');
  const kill = () => {
    child.kill('SIGKILL');
    return ended;
  };
  onTestFinished(kill);
  let said = '';
  child.stdout.on('data', (text) => (said += text));
  await until(() => said.includes('Ready to accept'));
  return kill;
}

/** Each server gets its own flags. */
async function startCluster(firstFlags = [], secondFlags = []) {
  const port = await freePort();
  const killRedis = await startRedis(port);
  const start = (flags) => startServer(['--redis', `redis://127.0.0.1:${port}`, ...flags]);
  const [one, two] = await Promise.all([firstFlags, secondFlags].map(start));
  onTestFinished(() => Promise.all([one.stop(), two.stop()]));
  return { one, two, killRedis, restartRedis: () => startRedis(port) };
}

redisTest('two servers join through each other, and a dead one loses only its rooms', async () => {
  const { one, two } = await startCluster();
  const [host, guest] = await startPair(one.url, MINES, two.url);
  const [, doomed] = await startPair(two.url, MINES, one.url);
  await openNextCell(doomed);

  await two.stop();
  expect(await closingReason(doomed)).toMatch(pattern('server.placeGone'));
  await openNextCell(guest);
  await until(() => host.view.moves === 1);
});

redisTest('games go on while Redis is down, and can be found again after it restarts', async () => {
  const { one, two, killRedis, restartRedis } = await startCluster();
  const [host, guest] = await startPair(one.url, MINES, two.url);
  await killRedis();
  await until(() => [one, two].every(({ said }) => said().includes(words('serve.redisDown'))));
  await expect(RoomClient.create(transport, two.url, MINES)).rejects.toThrow(
    words('server.redisDown'),
  );
  await openNextCell(guest);
  cutLink(host);
  await until(() => host.status === 'reconnecting');
  await until(() => host.status === 'connected');
  await openNextCell(host);

  cutLink(guest);
  await until(() => guest.status === 'reconnecting');
  await restartRedis();
  await until(() => guest.status !== 'reconnecting');
  expect([guest.status, guest.view.moves]).toEqual(['connected', 2]);
  expect((await join(two.url, host, {})).me.seat).toBe(2);
  expect((await create(two.url, MINES)).isHost).toBe(true);

  await killRedis();
  expect(await one.stop('SIGTERM')).toBe(0);
  await until(() => host.status === 'reconnecting');
});

redisTest(
  'a page reaches a room on a sibling that its server names, and is told of one that it does not',
  async () => {
    const port = String(await freePort());
    const elsewhere = ['--port', port, '--public-address', `localhost:${port}`];
    const { one, two } = await startCluster(elsewhere, ['--sibling-host', 'localhost']);
    const host = await create(one.url, MINES);
    const page = await openPage(`${two.url}/#/join/${host.lobby.code}`);
    await page.getByRole('button', { name: words('room.join'), exact: true }).click();
    await page.getByText(words('room.lobby.waiting')).waitFor();
    await until(() => host.lobby.members[1]?.away === false);
    await page.close();

    const { code } = (await create(two.url, MINES)).lobby;
    const request = { method: 'POST', headers: { origin: one.url }, body: '{"version":1}' };
    const answer = await fetch(`${one.url}/rooms/${code}`, request);
    expect((await answer.json()).error).toContain(
      words('server.needsSibling', { host: '127.0.0.1' }),
    );
  },
  browserTest,
);

test('a Redis that does not answer is an error that keeps its password to itself', async () => {
  const url = `redis://:hunter2@127.0.0.1:${await freePort()}`;
  const { status, stderr } = run(['serve', '--port', '0', '--quiz-port', '0', '--redis', url]);
  expect([status, stderr]).toEqual([
    2,
    expect.stringMatching(pattern('serve.noRedis', { host: new URL(url).host })),
  ]);
  expect(stderr).not.toContain('hunter2');
});
