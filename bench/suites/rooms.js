import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import WebSocket from 'ws';
import { BINARY, cpuMs, percentile, report, residentMb, scratchFolder, sleep } from '../measure.js';
import { Player } from '../rooms/player.js';

const PLAY_MS = 20_000;
const MINES = { game: 'mines', options: { size: 'expert', forgiving: true } };
const QUIZ = { game: 'quiz' };
/** 1,000 clients, half at each game. */
const TABLES = [...Array(250).fill([QUIZ, 2]), ...Array(125).fill([MINES, 4])];
/** With these the server has 500 rooms when it is killed. */
const MORE_TABLES = Array(125).fill([MINES, 1]);
const serveAt = (port) => [BINARY, 'serve', '--port', port, '--quiz-port', '0'];
const SERVE = serveAt('0');

async function loadRoomClient() {
  const outfile = path.join(scratchFolder(), 'client.cjs');
  const contents = `export * from './src/rooms/client/client.ts';
    export * from './src/platform/network/room-transport.ts';`;
  const stdin = { contents, resolveDir: '.' };
  await build({ stdin, outfile, bundle: true, platform: 'node', logLevel: 'error' });
  const { RoomClient, transport } = (await import(pathToFileURL(outfile))).default;
  return {
    create: (url, room) => RoomClient.create(transport, url, room),
    join: (url, code) => RoomClient.join(transport, url, code),
    resume: (ticket) => RoomClient.resume(transport, ticket),
  };
}

async function withServer(args, use, home = scratchFolder()) {
  const env = { ...process.env, TICKCADE_HOME: home };
  const stdio = ['ignore', 'pipe', 'inherit', 'ipc'];
  const server = spawn(process.execPath, args, { env, stdio, serialization: 'advanced' });
  try {
    const [url] = /\w+:\/\/\S+/.exec(await once(server.stdout, 'data'));
    return await use(url, server);
  } finally {
    server.kill('SIGKILL');
    await once(server, 'exit');
  }
}

async function until(condition) {
  for (const deadline = Date.now() + 20_000; !condition(); await sleep(2)) {
    if (Date.now() > deadline) throw new Error(`Timed out waiting for ${condition}`);
  }
}

async function costOfPlay({ pid }) {
  const before = cpuMs(pid);
  await sleep(PLAY_MS);
  return { cpu: (100 * (cpuMs(pid) - before)) / PLAY_MS, memory: residentMb(pid) };
}

async function seatTable(RoomClient, url, [room, count]) {
  const clients = [await RoomClient.create(url, room)];
  while (clients.length < count) clients.push(await RoomClient.join(url, clients[0].lobby.code));
  return clients.map((client) => new Player(client));
}

/** Actions that got no answer, and accepted ones that a shared board does not show. */
function lostAt(table) {
  const sum = (count) => table.reduce((total, player) => total + count(player), 0);
  const unanswered = sum(({ sent, latencies }) => sent - latencies.length);
  const accepted = sum(({ sent, refused }) => sent - refused);
  return unanswered + Math.abs(accepted - (table[0].client.view.moves ?? accepted));
}

async function playRooms(RoomClient, url, server) {
  const tables = [];
  for (const table of TABLES) tables.push(await seatTable(RoomClient, url, table));
  // Real rooms do not tick in step.
  for (const [host] of tables) await sleep(1).then(() => host.client.host({ type: 'start' }));
  const players = tables.flat();
  await until(() => players.every(({ client }) => client.view));
  const began = performance.now();
  for (const player of players) player.start(began);
  const cost = await costOfPlay(server);
  for (const player of players) player.stop();
  await sleep(2000);
  const lost = tables.reduce((sum, table) => sum + lostAt(table), 0);
  for (const table of MORE_TABLES) tables.push(await seatTable(RoomClient, url, table));
  for (const [{ client }] of tables.slice(TABLES.length)) client.host({ type: 'start' });
  await until(() => tables.every(([{ client }]) => client.view));
  for (const { client } of tables.flat()) client.disconnect();
  const tickets = tables.map(([{ client }]) => client.ticket);
  return {
    ...cost,
    url,
    tickets,
    players,
    lost,
    latencies: players.flatMap(({ latencies }) => latencies),
  };
}

/** From the start of the process until the host of every room sees its match again. */
async function reportRestart(RoomClient, { url, tickets }, home) {
  const began = performance.now();
  const comeBack = async (_url, { pid }) => {
    report('Restart after kill -9, until it answers', performance.now() - began, 'ms');
    const hosts = await Promise.all(tickets.map(RoomClient.resume));
    const back = hosts.filter(({ view }) => view).length;
    report(
      `${back} of ${tickets.length} rooms back (target 5000 ms)`,
      performance.now() - began,
      'ms',
    );
    report("The server's CPU time for that", cpuMs(pid), 'ms');
    for (const host of hosts) host.disconnect();
  };
  await withServer(serveAt(new URL(url).port), comeBack, home);
}

function repeatActions(socket, actions, latencies) {
  const sentAt = [];
  socket.on(
    'message',
    ([isAnswer]) => isAnswer && latencies.push(performance.now() - sentAt.shift()),
  );
  for (const { at, size, answerSize } of actions) {
    const frame = Buffer.alloc(size);
    frame.writeUInt16BE(answerSize);
    setTimeout(() => {
      sentAt.push(performance.now());
      socket.send(frame);
    }, at);
  }
}

async function playBare(players, url, server) {
  const sockets = [];
  for (const index of players.keys()) {
    sockets.push(new WebSocket(`${url}/${index}`));
    await once(sockets[index], 'open');
  }
  const frames = players.flatMap((player, index) =>
    player.frames.map(({ at, size }) => [at, index, size]),
  );
  server.send(Uint16Array.from(frames.sort(([one], [other]) => one - other).flat()));
  const latencies = [];
  for (const [index, socket] of sockets.entries())
    repeatActions(socket, players[index].actions, latencies);
  const cost = await costOfPlay(server);
  await sleep(500);
  for (const socket of sockets) socket.terminate();
  return { ...cost, latencies };
}

async function openAndClose(RoomClient, url, room) {
  const host = await RoomClient.create(url, room);
  if (room === QUIZ) host.host({ type: 'bot' });
  host.host({ type: 'start' });
  await until(() => host.view);
  host.leave();
}

async function churn(RoomClient, url, server) {
  const rooms = Array(10).fill([MINES, QUIZ]).flat();
  for (let opened = rooms.length; opened <= 2000; opened += rooms.length) {
    await Promise.all(rooms.map((room) => openAndClose(RoomClient, url, room)));
    if (opened % 500 !== 0) continue;
    await sleep(1000);
    server.send('measure');
    const [heap] = await once(server, 'message');
    report(`Live heap after ${opened} rooms opened and closed`, heap, 'MB');
  }
}

export default async function rooms() {
  const RoomClient = await loadRoomClient();
  const home = scratchFolder();
  const ours = await withServer(SERVE, (...server) => playRooms(RoomClient, ...server), home);
  const bare = await withServer(['bench/rooms/bare-server.js'], (...server) =>
    playBare(ours.players, ...server),
  );
  const compare = (what, unit, figure) =>
    report(what, figure(ours), unit, { name: 'bare ws', value: figure(bare) });
  report(
    `Actions lost, of ${ours.latencies.length} by ${ours.players.length} clients`,
    ours.lost,
    '',
  );
  compare('CPU', '% of a core', ({ cpu }) => cpu);
  compare('Resident memory', 'MB', ({ memory }) => memory);
  compare('Action to answer, p50', 'ms', ({ latencies }) => percentile(latencies, 0.5));
  compare('Action to answer, p99', 'ms', ({ latencies }) => percentile(latencies, 0.99));
  await reportRestart(RoomClient, ours, home);
  const probe = ['--expose-gc', '--import', './bench/rooms/heap-probe.js'];
  await withServer([...probe, ...SERVE], (...server) => churn(RoomClient, ...server));
}
