import http from 'node:http';
import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { describeError } from '../../engine/errors.ts';
import type { Files } from '../../engine/options.ts';
import { MOST_MESSAGE_BYTES } from '../../rooms/protocol.ts';
import type { Registry } from '../../runtime/registry.ts';
import { turnAway, Visitors } from './addresses.ts';
import { Assets } from './assets.ts';
import type { Cluster } from './cluster.ts';
import { silenceColyseus } from './colyseus-log.ts';
import { TOO_MANY_REQUESTS } from './limits.ts';
import { Memory } from './memory.ts';
import { isLoopback, listen, reachableUrls } from './network.ts';
import { hostnameOf, PagePolicy } from './page-policy.ts';
import { Rooms } from './room-directory.ts';
import { Desk } from './room-routes.ts';
import { serverThreads } from './threads.ts';
import { Uploads } from './uploads.ts';

const PING_MS = 5000;
const MISSED_PINGS = 3;
const FAREWELL_MS = 2000;
const ROOMS_ROUTE = /^\/rooms(?:\/([^/?]+)(\/files)?)?$/;
const SOCKET_ROUTE = /^\/[\w/-]+\?sessionId=([\w-]+)$/;
const HTTP_OPTIONS = {
  headersTimeout: 15_000,
  requestTimeout: 120_000,
  connectionsCheckingInterval: 5000,
};

interface ServerOptions {
  games: Registry;
  host: string;
  /** 0 picks a free one. */
  port: number;
  /** What file options read, by key, for rooms that bring no file of their own. */
  files?: Files;
  redis?: string;
  /** Where clients reach this very process: a host, with any port and path. */
  publicAddress?: string;
  /** Hosts of the other processes, where they differ from this one's. */
  siblingHosts?: string[];
  /** Believe `X-Forwarded-For`. */
  behindProxy?: boolean;
  /** Without it the server prints nothing. */
  log?(line: string): void;
}

export interface RunningServer {
  port: number;
  /** Those for other machines first. */
  urls: string[];
  roomCount(): number;
  /** Tells everyone in a room why. */
  close(reason?: string): Promise<void>;
}

async function connectCluster({ redis, log }: ServerOptions): Promise<Cluster | undefined> {
  if (redis === undefined) return undefined;
  return (await import('./cluster.ts')).Cluster.connect(redis, (line) => log?.(line));
}

function trackSockets(server: http.Server, visitors: Visitors): Set<Socket> {
  const sockets = new Set<Socket>();
  server.on('connection', (socket) => {
    sockets.add(socket);
    socket.once('close', () => sockets.delete(socket));
    visitors.connect(socket);
  });
  return sockets;
}

function acceptWebSockets(server: http.Server, visitors: Visitors): WebSocketTransport {
  const transport = new WebSocketTransport({
    noServer: true,
    maxPayload: MOST_MESSAGE_BYTES,
    pingInterval: PING_MS,
    pingMaxRetries: MISSED_PINGS,
  });
  const filter = (request: http.IncomingMessage): boolean => {
    const [, session] = SOCKET_ROUTE.exec(request.url ?? '') ?? [];
    // Colyseus looks the session up in a plain object, where "constructor" is always found.
    if (!session || session in {}) turnAway(request.socket, 404, 'There is no such seat.');
    else if (visitors.of(request).requests.take()) return true;
    else turnAway(request.socket, 429, TOO_MANY_REQUESTS);
    return false;
  };
  return transport.attachToServer(server, { filter });
}

interface Whereabouts {
  publicAddress: string | undefined;
  lanUrl: string | null;
  policy: PagePolicy;
}

/** Where clients are sent, and so where pages may connect. */
function whereabouts(options: ServerOptions, firstUrl: string): Whereabouts {
  const { host, hostname } = new URL(firstUrl);
  const publicAddress = options.publicAddress ?? (options.redis ? host : undefined);
  const ownHost = publicAddress ? [hostnameOf(publicAddress)] : [];
  return {
    publicAddress,
    lanUrl: options.publicAddress || isLoopback(hostname) ? null : firstUrl,
    policy: new PagePolicy([...ownHost, ...(options.siblingHosts ?? [])]),
  };
}

function describeFault(error: unknown): string {
  const stack = process.env.TICKCADE_DEBUG && error instanceof Error && error.stack;
  return `A fault in Tickcade: ${stack || describeError(error)}`;
}

/** The browser app and the rooms. Once per process. Throws `InputError`. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  silenceColyseus();
  const cluster = await connectCluster(options);
  const server = http.createServer(HTTP_OPTIONS);
  const visitors = new Visitors(options.behindProxy ?? false);
  const sockets = trackSockets(server, visitors);
  const port = await listen(server, options.host, options.port, '--port');
  const urls = reachableUrls(options.host, port);
  const { publicAddress, lanUrl, policy } = whereabouts(options, urls[0]);

  const pool = serverThreads();
  const memory = new Memory();
  const onFault = (error: unknown): void => options.log?.(describeFault(error));
  const starting = Rooms.start({ pool, memory, policy, cluster, publicAddress, lanUrl, onFault });
  const { games, files = {} } = options;
  const uploads = new Uploads(pool, memory);
  const desk = starting.then(
    (rooms) => new Desk({ games, rooms, uploads, visitors, files, onFault }),
  );
  const assets = new Assets(fileURLToPath(new URL('./web', import.meta.url)), policy);
  server.on('request', async (request, response) => {
    const route = request.method === 'POST' && ROOMS_ROUTE.exec(request.url ?? '');
    if (route) await (await desk).serve(request, response, route[1], route[2]);
    else assets.serve(request, response);
  });
  const transport = acceptWebSockets(server, visitors);
  const rooms = await starting;

  const close = async (reason = 'The server has shut down.'): Promise<void> => {
    const drained = new Promise((resolve) => server.close(resolve));
    const patience = sleep(FAREWELL_MS, undefined, { ref: false });
    await Promise.race([Promise.all([rooms.close(reason), drained]), patience]);
    for (const socket of sockets) socket.destroy();
    transport.shutdown();
    pool.close();
    cluster?.close();
  };
  return { port, urls, close, roomCount: () => rooms.count };
}
