import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { transport } from '../src/platform/network/room-transport.ts';
import { RoomClient } from '../src/rooms/client/client.ts';
import { browserTest, openPage } from './support/browser.ts';
import { run, until } from './support/cli.ts';
import { freePort, redisTest, startRedis } from './support/redis.ts';
import {
  create,
  cutLink,
  join,
  MINES,
  observed,
  openNextCell,
  startPair,
} from './support/rooms.ts';
import { startServer, tap } from './support/server.ts';
import { pattern, words } from './support/words.ts';

/** Each server gets its own flags. */
async function startCluster(firstFlags = [], secondFlags = []) {
  const redis = await startRedis();
  const start = (flags) => startServer(['--redis', redis.url, ...flags]);
  const [one, two] = await Promise.all([firstFlags, secondFlags].map(start));
  onTestFinished(() => Promise.all([one.stop(), two.stop()]));
  const isAt = ({ lobby }, { url }) =>
    redis.command('hget', `tickcade:lease:${lobby.code}`, 'owner').endsWith(new URL(url).host);
  return { one, two, redis, isAt };
}

const flag = (client, x) => client.act({ type: 'flag', x, y: 0 });

/** Asks as a member who comes back would, until that server has the room. */
const askUntilAt = (server, { ticket: { code, token } }) =>
  until(() => transport.join(server.url, code, { token }).catch(() => undefined));

redisTest('a frozen server loses its room, and on waking sends its clients on', async () => {
  const { one, two, redis, isAt } = await startCluster();
  const [host, guest] = await startPair(one.url, MINES, two.url);
  flag(guest, 0);
  await until(() => guest.view.moves === 1);
  one.child.kill('SIGSTOP');
  flag(guest, 1);
  const shown = [];
  guest.subscribe({ changed: () => shown.push([guest.status, guest.view.moves]) });
  await until(() => redis.command('zcard', 'tickcade:servers') === '1');
  await askUntilAt(two, host);
  one.child.kill('SIGCONT');

  await until(() => host.view.moves === 2 && guest.view.moves === 2);
  // The frozen server had the second flag, and must not have confirmed it.
  expect(shown.find(([status]) => status === 'reconnecting')).toEqual(['reconnecting', 1]);
  expect([isAt(host, two), guest.heard.refusals]).toEqual([true, []]);
});

redisTest(
  'a server that is cut off from Redis keeps all but a room that is asked for',
  async () => {
    const redis = await startRedis();
    const link = await tap(redis.url);
    const urls = [link.url.replace('http', 'redis'), redis.url];
    const [one, two] = await Promise.all(urls.map((url) => startServer(['--redis', url])));
    onTestFinished(() => Promise.all([one.stop(), two.stop()]));
    const [, kept] = await startPair(one.url, MINES, two.url);
    const [asked] = await startPair(one.url, MINES, two.url);
    link.setBroken(true);
    for (const client of [kept, asked]) flag(client, 0);
    await until(() => [kept, asked].every(({ view, lobby }) => view.moves === 1 && lobby.unsaved));
    await until(() => redis.command('zcard', 'tickcade:servers') === '1');
    await askUntilAt(two, asked);
    // Long enough for the other server to look for rooms that have no owner.
    await sleep(1500);

    link.setBroken(false);
    await until(() => !kept.lobby.unsaved && !asked.lobby.unsaved);
    await one.stop('SIGTERM');
    flag(kept, 1);
    await until(() => kept.unconfirmed.length === 0);
    expect([kept.view.moves, asked.view.moves]).toEqual([2, 0]);
  },
);

redisTest('a stopped server hands over, and the journal goes with the room', async () => {
  const { one, two, redis, isAt } = await startCluster();
  await until(() => redis.command('zcard', 'tickcade:servers') === '2');
  const [host, guest] = await startPair(one.url, MINES, two.url);
  await openNextCell(host);
  for (const client of [host, guest]) client.disconnect();
  expect(await one.stop('SIGTERM')).toBe(0);
  // The first request is enough: nothing waits for a lease to end.
  const back = await observed(RoomClient.resume(transport, guest.ticket));
  expect([isAt(host, two), back.view.moves]).toEqual([true, 1]);
  for (const key of redis.command('keys', '*').split('\n')) {
    expect(Number(redis.command('ttl', key)), key).toBeGreaterThan(0);
  }

  const journal = `tickcade:journal:${host.lobby.code}`;
  expect(redis.command('type', journal)).toBe('stream');
  const again = await observed(RoomClient.resume(transport, { ...host.ticket, server: two.url }));
  for (const client of [back, again]) client.leave();
  await until(() => redis.command('exists', journal, 'tickcade:rooms') === '0');
});

redisTest(
  'games go on while Redis is frozen, and are written afresh if it returns empty',
  async () => {
    const { one, two, redis } = await startCluster();
    const [host, guest] = await startPair(one.url, MINES, two.url);
    const quiet = await create(one.url, MINES);
    await redis.freeze();
    const refused = { message: words('server.redisDown') };
    const asked = [create(two.url, MINES), join(two.url, host, {})];
    await Promise.all(asked.map((asking) => expect(asking).rejects.toMatchObject(refused)));
    await until(() => [one, two].every(({ said }) => said().includes(words('serve.redisDown'))));
    await openNextCell(guest);
    cutLink(guest);
    await openNextCell(guest);

    await redis.kill();
    await redis.start({ isEmpty: true });
    await until(() => redis.command('scard', 'tickcade:rooms') === '2');
    await until(() => one.said().includes(words('serve.redisBack')));
    await one.stop();
    await openNextCell(guest);
    expect(guest.view.moves).toBe(3);
    expect((await join(two.url, quiet, {})).me.seat).toBe(1);

    await redis.kill();
    expect(await two.stop('SIGTERM')).toBe(0);
  },
);

redisTest("a sibling's page may only come back, and any other page not even that", async () => {
  const { one } = await startCluster(['--sibling-host', 'b.test']);
  const { code, token } = (await create(one.url, MINES)).ticket;
  const ask = async (origin, path, request) => {
    const body = JSON.stringify({ version: 1, ...request });
    const answer = await fetch(`${one.url}/${path}`, { method: 'POST', headers: { origin }, body });
    return [answer.status, answer.headers.get('access-control-allow-origin')];
  };
  expect(await ask('http://b.test', `rooms/${code}`, { token })).toEqual([200, 'http://b.test']);
  expect(await ask('http://b.test', `rooms/${code}`, {})).toEqual([403, null]);
  expect(await ask('http://b.test', 'rooms', { ...MINES, token })).toEqual([403, null]);
  expect(await ask('http://c.test', `rooms/${code}`, { token })).toEqual([403, null]);
});

redisTest(
  'a page reaches a room on a sibling that its server names, and is told of one that it does not',
  async () => {
    const port = String(await freePort());
    const elsewhere = ['--port', port, '--public-address', `localhost:${port}`];
    const { one, two } = await startCluster(elsewhere, ['--sibling-host', 'localhost']);
    const host = await create(one.url, MINES);
    const page = await openPage(`${two.url}/#/join/${host.lobby.code}`);
    await page.getByLabel(words('room.name')).fill('Bo');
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

redisTest('Redis keeps a self-paced room for its week and 30 days more', async () => {
  const { one, redis } = await startCluster();
  const [homework] = await startPair(one.url, { game: 'quiz', options: { mode: 'self-paced' } });
  const [other] = await startPair(one.url, MINES);
  const keys = [`journal:${homework.lobby.code}`, 'rooms', `journal:${other.lobby.code}`];
  const days = keys.map((key) => Math.round(redis.command('ttl', `tickcade:${key}`) / 86_400));
  expect(days).toEqual([37, 37, 1]);
});
