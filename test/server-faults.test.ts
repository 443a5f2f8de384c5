// The seed picks the faults and the moves. Their timing is the machine's.

import { cp, rm } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { transport } from '../src/platform/network/room-transport.ts';
import { playRooms } from './support/audited-rooms.ts';
import { scratchFolder, until } from './support/cli.ts';
import { fuzzRandom, scaled } from './support/mutate.ts';
import { freePort, redisTest, startRedis } from './support/redis.ts';
import { startServer } from './support/server.ts';

/** A server that comes back on the same port, with the same data folder. */
async function startLastingServer(flags = []) {
  const [port, home] = [String(await freePort()), scratchFolder()];
  const server = { home };
  server.start = async () => {
    const env = { TICKCADE_HOME: home };
    Object.assign(server, await startServer(['--port', port, ...flags], { env }));
  };
  await server.start();
  onTestFinished(() => server.stop());
  return server;
}

async function restart(server, signal) {
  await server.stop(signal);
  await server.start();
}

function cutLinks({ clients }, random) {
  for (const client of clients) if (random.chance(0.5)) client.socket.cut();
}

/** Every fault comes once in each round, in a random order. */
async function playThrough(faults, rooms, random) {
  for (let round = 0; round < scaled(1); round++) {
    for (const fault of random.shuffled(faults)) {
      await rooms.progress();
      await sleep(random.below(300));
      await fault();
    }
  }
  await rooms.progress();
  const { problems, replays, acknowledged } = await rooms.finish();
  expect(problems).toEqual([]);
  expect(replays).toBeGreaterThanOrEqual(rooms.clients.length / 2);
  if (scaled(1) > 1) console.log(`${acknowledged} actions are in ${replays} replays.`);
}

async function faultsOfOneServer(random) {
  const server = await startLastingServer();
  const rooms = await playRooms([server.url], random);
  const faults = [
    () => restart(server, 'SIGKILL'),
    () => restart(server, 'SIGTERM'),
    () => cutLinks(rooms, random),
  ];
  await playThrough(faults, rooms, random);
}

async function faultsOfCluster(random) {
  const redis = await startRedis();
  const servers = await Promise.all([0, 1].map(() => startLastingServer(['--redis', redis.url])));
  const urls = servers.map(({ url }) => url);
  const rooms = await playRooms(urls, random);
  const codes = [...new Set(rooms.clients.map(({ lobby }) => lobby.code))];
  const ownerOf = (code) => redis.command('hget', `tickcade:lease:${code}`, 'owner');
  const isAt = (code, server) => ownerOf(code).endsWith(new URL(server.url).host);
  const someOwner = () => {
    const code = random.pick(codes);
    return [servers.find((server) => isAt(code, server)), code];
  };
  const restartRedis = async (isEmpty) => {
    await redis.kill();
    await sleep(random.below(scaled(1) > 1 ? 4000 : 500));
    await redis.start({ isEmpty });
    // Until the journals have caught up, a room is only in its server's memory.
    await until(() => codes.every(ownerOf) && redis.command('zcard', 'tickcade:servers') === '2');
    await rooms.progress();
  };
  const freeze = async () => {
    const [server, code] = someOwner();
    server.child.kill('SIGSTOP');
    await until(() => redis.command('zcard', 'tickcade:servers') === '1');
    const other = servers.find((candidate) => candidate !== server);
    const { token } = rooms.clients.find(({ lobby }) => lobby.code === code).ticket;
    await until(() => transport.join(other.url, code, { token }).catch(() => undefined));
    server.child.kill('SIGCONT');
  };
  const always = [
    () => restart(someOwner()[0], 'SIGKILL'),
    () => restartRedis(random.chance(0.5)),
    () => cutLinks(rooms, random),
  ];
  const slower = [freeze, () => restart(someOwner()[0], 'SIGTERM')];
  await playThrough(scaled(1) > 1 ? [...always, ...slower] : always, rooms, random);
}

// Side by side, since both must wait for a bomb's clock to run out.
redisTest('every game keeps each acknowledged action, once, on one server and on two', async () => {
  await Promise.all([faultsOfOneServer(fuzzRandom()), faultsOfCluster(fuzzRandom())]);
});

test('the audit notices a journal that has lost its end', async () => {
  const server = await startLastingServer();
  const rooms = await playRooms([server.url], fuzzRandom(), ['mines']);
  const older = scratchFolder();
  await rooms.progress();
  await cp(server.home, older, { recursive: true });
  await rooms.progress();
  await rooms.progress();
  await server.stop();
  await rm(server.home, { recursive: true });
  await cp(older, server.home, { recursive: true });
  await server.start();
  await rooms.progress();
  expect((await rooms.finish()).problems).not.toEqual([]);
});
