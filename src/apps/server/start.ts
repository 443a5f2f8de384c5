// Puts the server together: the browser app's files, the room routes and the WebSockets, on one port.

import http from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { describeError } from '../../engine/errors.ts';
import { msg, type Text } from '../../engine/messages.ts';
import type { Files } from '../../engine/options.ts';
import { FileRoomStore } from '../../platform/node/journals/file-room-store.ts';
import { journalFolder } from '../../platform/node/journals/folders.ts';
import { sharedOutsideModules } from '../../platform/node/threads.ts';
import type { RoomStore } from '../../rooms/journal/store.ts';
import { MOST_FRAME_BYTES } from '../../rooms/protocol.ts';
import type { Registry } from '../../runtime/registry.ts';
import type { ThreadPool } from '../../runtime/thread-pool.ts';
import { Addresses } from './addresses.ts';
import type { Cluster } from './cluster.ts';
import { rejectSocket } from './http.ts';
import { HeapGuard } from './memory.ts';
import { EVERYWHERE, isLoopback, LOOPBACK, listen, reachableUrls } from './network.ts';
import { hostnameOf, PagePolicy } from './page-policy.ts';
import { RoomDirectory, type ServerReach, silenceColyseus } from './room-directory.ts';
import { isRoomRoute, RoomRequest, type RouteServices } from './room-routes.ts';
import { cannotSave, StoredRooms } from './stored-rooms.ts';
import { type ServerTask, serverThreads } from './threads.ts';
import { Uploads } from './uploads.ts';
import { WebFiles } from './web-files.ts';

const PING_MS = 5000;
const MISSED_PINGS = 3;
const CLOSING_MS = 2000;
const SOCKET_ROUTE = /^[\w/-]*\/([\w-]+)\?sessionId=([\w-]+)$/;
const HTTP_OPTIONS = {
  headersTimeout: 15_000,
  requestTimeout: 120_000,
  connectionsCheckingInterval: 5000,
};

export interface ServerOptions {
  games: Registry;
  host: string;
  /** 0 picks a free one. */
  port: number;
  /** What file options read, by key, for rooms that bring no file of their own. */
  files?: Files;
  /** A server gets back the rooms that one of the same name and port left. */
  name?: string;
  redis?: string;
  /** Where clients reach this very process: a host, with any port and path. */
  publicAddress?: string;
  /** Hosts of the other processes, where they differ from this one's. */
  siblingHosts?: string[];
  /** Believe `X-Forwarded-For`. */
  behindProxy?: boolean;
  /** Without it the server prints nothing. */
  log?(line: Text): void;
}

export interface RunningServer {
  port: number;
  /** Those for other machines first. */
  urls: string[];
  /** How many rooms came back from their journals. */
  restored: number;
  rooms: Pick<RoomDirectory, 'count' | 'hasKept'>;
  /** With a reason the rooms end, and everyone is told why. Without one they are kept. */
  close(reason?: Text): Promise<void>;
}

/** Connects before the port opens, and gives the way to join once our address is known. */
async function connectCluster({
  redis: url,
  log,
}: ServerOptions): Promise<((address: string) => Promise<Cluster>) | undefined> {
  if (url === undefined) return undefined;
  const redis = await (await import('./redis/link.ts')).connectRedis(url);
  const { Cluster } = await import('./cluster.ts');
  return (address) => Cluster.join(redis, address, (line) => log?.(line));
}

/** `--lan` may come or go between restarts, but servers on other addresses can share a port. */
function openFileStore({ name, host, log }: ServerOptions, port: number): Promise<RoomStore> {
  const usualName = host === LOOPBACK || host === EVERYWHERE ? 'serve' : `serve-${host}`;
  const folder = journalFolder(name ?? usualName, port);
  return FileRoomStore.open(folder, (error) => log?.(cannotSave(error)));
}

function acceptWebSockets(
  server: http.Server,
  addresses: Addresses,
  rooms: RoomDirectory,
): WebSocketTransport {
  const transport = new WebSocketTransport({
    noServer: true,
    maxPayload: MOST_FRAME_BYTES,
    pingInterval: PING_MS,
    pingMaxRetries: MISSED_PINGS,
  });
  const filter = (request: http.IncomingMessage): boolean => {
    if (!addresses.accept(request)) return false;
    const [, code, session] = SOCKET_ROUTE.exec(request.url ?? '') ?? [];
    // Colyseus looks the session up in a plain object, where "constructor" is always found.
    if (!session || session in {} || !rooms.hasReservation(code, session)) {
      rejectSocket(request.socket, 404, msg('server.noSeat', 'There is no such seat.'));
      return false;
    }
    addresses.markSeated(request.socket);
    return true;
  };
  return transport.attachToServer(server, { filter });
}

function reachOf(options: ServerOptions, [firstUrl, ...otherUrls]: string[]): ServerReach {
  const { host } = new URL(firstUrl);
  const publicAddress = options.publicAddress ?? (options.redis ? host : undefined);
  const ownHost = publicAddress ? [hostnameOf(publicAddress)] : [];
  const isOnLan = (url: string): boolean =>
    !options.publicAddress && !isLoopback(new URL(url).hostname);
  return {
    publicAddress,
    lanUrl: isOnLan(firstUrl) ? firstUrl : null,
    otherLanUrls: otherUrls.filter(isOnLan),
    policy: new PagePolicy([...ownHost, ...(options.siblingHosts ?? [])]),
  };
}

function describeFault(error: unknown): Text {
  const stack = process.env.TICKCADE_DEBUG && error instanceof Error && error.stack;
  return msg('serve.fault', 'A fault in Tickcade: {cause}', {
    cause: stack || describeError(error),
  });
}

async function addOutsideGames(webFiles: WebFiles, { log }: ServerOptions): Promise<void> {
  const modules = sharedOutsideModules();
  if (modules.length === 0) return;
  const { files, warnings } = await (await import('./outside-files.ts')).browserFiles(modules);
  for (const [name, content] of files) webFiles.add(name, Buffer.from(content));
  for (const warning of warnings) log?.(warning);
}

function createServices(
  options: ServerOptions,
  reach: ServerReach,
  addresses: Addresses,
  store: RoomStore,
  cluster: Cluster | undefined,
): RouteServices & { pool: ThreadPool<ServerTask> } {
  const { games, files } = options;
  const pool = serverThreads();
  const memory = new HeapGuard();
  const budgets = { pool, memory, uploads: new Uploads(pool, memory, files) };
  const stored = new StoredRooms(store, options);
  const onFault = (error: unknown): void => options.log?.(describeFault(error));
  const rooms = new RoomDirectory({
    ...reach,
    addresses,
    budgets,
    cluster,
    stored,
    serverFiles: files,
    defer: setImmediate,
    onFault,
    onSavingChanged: (code, error) => stored.savingChanged(code, error),
  });
  return { ...budgets, games, rooms, addresses, onFault, policy: reach.policy };
}

/** Call it once in a process. Throws `InputError`. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  silenceColyseus();
  const joinCluster = await connectCluster(options);
  const server = http.createServer(HTTP_OPTIONS);
  const addresses = new Addresses(options.behindProxy ?? false);
  server.on('connection', (socket) => addresses.connect(socket));
  const port = await listen(server, options.host, options.port, '--port');
  // Until the rooms are back, requests wait: a 404 would send their clients away for good.
  const early: Parameters<http.RequestListener>[] = [];
  server.on('request', (...request) => early.push(request));
  const urls = reachableUrls(options.host, port);
  const reach = reachOf(options, urls);
  const cluster = await joinCluster?.(String(reach.publicAddress));

  const store = cluster?.store ?? (await openFileStore(options, port));
  const services = createServices(options, reach, addresses, store, cluster);
  const { rooms } = services;
  const webFiles = new WebFiles(fileURLToPath(new URL('./web', import.meta.url)), reach.policy);
  const [restored] = await Promise.all([
    rooms.ready.then(() => rooms.restoreAll()),
    addOutsideGames(webFiles, options),
  ]);
  server.removeAllListeners('request').on('request', async (request, response) => {
    if (!addresses.accept(request)) return;
    if (isRoomRoute(request)) await new RoomRequest(services, request).answer(response);
    else webFiles.serve(request, response);
  });
  const transport = acceptWebSockets(server, addresses, rooms);
  for (const request of early.splice(0)) server.emit('request', ...request);

  const close = async (reason?: Text): Promise<void> => {
    const drained = new Promise((resolve) => server.close(resolve));
    const timeUp = sleep(CLOSING_MS, undefined, { ref: false });
    await Promise.race([Promise.all([rooms.close(reason), drained]), timeUp]);
    addresses.disconnectAll();
    transport.shutdown();
    services.pool.close();
    cluster?.close();
  };
  return { port, urls, restored, close, rooms };
}
