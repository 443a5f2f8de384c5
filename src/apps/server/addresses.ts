// Counts what each network address is using, so that no one address can take the whole server.

import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import ipaddr from 'ipaddr.js';
import { msg } from '../../engine/messages.ts';
import { RateLimit } from '../../rooms/host/limits.ts';
import type { Room } from '../../rooms/host/room.ts';
import { HttpError, rejectSocket } from './http.ts';
import { LIMITS } from './limits.ts';

const SWEEP_MS = 60_000;
export const UNKNOWN_NETWORK = 'unknown';
const OWN_MACHINE = 'own machine';
const PROXY_HEADERS = ['x-forwarded-for', 'x-real-ip', 'forwarded'];
const TOO_MANY_CONNECTIONS = msg(
  'server.tooManyConnections',
  'This server has too many connections. Try again in a while.',
);

/** Has no room yet while the files for it are on their way. */
export interface RoomSlot {
  room?: Room;
}

export class AddressUsage {
  readonly requests = new RateLimit(LIMITS.requests);
  readonly wrongCodes = new RateLimit(LIMITS.wrongCodes);
  readonly rooms = new Set<RoomSlot>();
  /** The oldest first. */
  readonly sockets = new Set<Socket>();

  constructor(readonly network: string) {}

  /** The server's own machine has a share like any other, but is never told that all are taken. */
  get isOwnMachine(): boolean {
    return this.network === OWN_MACHINE;
  }

  get isUnused(): boolean {
    const isHolding = this.sockets.size + this.rooms.size > 0;
    return !isHolding && this.requests.isFull && this.wrongCodes.isFull;
  }

  takeRequest(): boolean {
    return this.isOwnMachine || this.requests.take();
  }

  get mayGuess(): boolean {
    return this.isOwnMachine || this.wrongCodes.left >= 1;
  }

  /** Throws `HttpError`. */
  requireSpareRoom(): void {
    const most = LIMITS.roomsPerAddress;
    if (this.rooms.size < most) return;
    throw new HttpError(
      429,
      msg('server.tooManyRooms', 'One address can have {most} rooms open, no more.', { most }),
    );
  }
}

/** One IPv6 household has a whole /64, so that counts as one address. */
export function networkOf(written = ''): string {
  // Some proxies add the client's port, which differs for each connection.
  const bare = written.trim().replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2');
  if (!ipaddr.isValid(bare)) return UNKNOWN_NETWORK;
  const address = ipaddr.process(bare);
  return address instanceof ipaddr.IPv6 ? address.parts.slice(0, 4).join(':') : String(address);
}

/** By loopback, or by the machine's own address on its network. */
function isFromOwnMachine({ remoteAddress, localAddress }: Socket): boolean {
  return remoteAddress !== undefined && remoteAddress === localAddress;
}

export class Addresses {
  private readonly usages = new Map<string, AddressUsage>();
  /** The oldest first. Behind a proxy, a socket has no address until its first request. */
  private readonly sockets = new Map<Socket, AddressUsage | undefined>();
  private readonly seated = new WeakSet<Socket>();
  /** By token or link key. They have limits of their own, which no neighbour can use up. */
  private readonly credentials = new Map<string, RateLimit>();
  private sweptAt = Date.now();

  constructor(private readonly behindProxy: boolean) {}

  usageOf({ headers, socket }: IncomingMessage): AddressUsage {
    const forwarded = this.behindProxy && headers['x-forwarded-for'];
    // Only the last entry was written by the proxy. The client wrote the others.
    if (forwarded) return this.usageAt(networkOf(String(forwarded).split(',').at(-1)));
    const isProxied = this.behindProxy || PROXY_HEADERS.some((name) => name in headers);
    return isProxied ? this.usageAt(networkOf(socket.remoteAddress)) : this.usageOfPeer(socket);
  }

  usageAt(network: string): AddressUsage {
    if (Date.now() - this.sweptAt > SWEEP_MS) this.sweep();
    const usage = this.usages.get(network) ?? new AddressUsage(network);
    this.usages.set(network, usage);
    return usage;
  }

  /** Counts a new connection, or rejects it. */
  connect(socket: Socket): void {
    socket.once('close', () => this.forget(socket));
    this.count(socket, this.behindProxy ? undefined : this.usageOfPeer(socket));
  }

  /** Counts a request's connection for the client, which a proxy names only now, or rejects it. */
  accept(request: IncomingMessage): boolean {
    const usage = this.usageOf(request);
    const { socket } = request;
    if (!this.sockets.has(socket)) return false;
    return this.sockets.get(socket) === usage || this.count(socket, usage);
  }

  /** A member's WebSocket is never closed to make way for another connection. */
  markSeated(socket: Socket): void {
    this.seated.add(socket);
  }

  /** Whether a token or a link's key may be tried, whatever its address has used. */
  mayUse(credential: string): boolean {
    return (this.credentials.get(credential)?.left ?? 1) >= 1;
  }

  /** Only once it has proved right, so that guesses fill no table. */
  noteUse(credential: string): void {
    const uses = this.credentials.get(credential) ?? new RateLimit(LIMITS.credentialUses);
    this.credentials.set(credential, uses);
    uses.take();
  }

  disconnectAll(): void {
    for (const socket of this.sockets.keys()) socket.destroy();
  }

  private count(socket: Socket, usage: AddressUsage | undefined): boolean {
    this.forget(socket);
    if (!this.makeWay(usage)) {
      rejectSocket(socket, 503, TOO_MANY_CONNECTIONS);
      return false;
    }
    this.sockets.set(socket, usage);
    usage?.sockets.add(socket);
    return true;
  }

  /** A new connection may be a member's, so at a limit the oldest one without a seat goes. */
  private makeWay(usage: AddressUsage | undefined): boolean {
    if (usage && usage.sockets.size >= LIMITS.connectionsPerAddress) {
      return this.closeOldest(usage.sockets);
    }
    if (this.sockets.size < LIMITS.connections || usage?.isOwnMachine) return true;
    return this.closeOldest(this.sockets.keys());
  }

  private closeOldest(sockets: Iterable<Socket>): boolean {
    for (const socket of sockets) {
      if (this.seated.has(socket)) continue;
      this.forget(socket);
      socket.destroy();
      return true;
    }
    return false;
  }

  private forget(socket: Socket): void {
    this.sockets.get(socket)?.sockets.delete(socket);
    this.sockets.delete(socket);
  }

  private usageOfPeer(socket: Socket): AddressUsage {
    return this.usageAt(isFromOwnMachine(socket) ? OWN_MACHINE : networkOf(socket.remoteAddress));
  }

  private sweep(): void {
    this.sweptAt = Date.now();
    for (const [key, usage] of this.usages) if (usage.isUnused) this.usages.delete(key);
    for (const [key, uses] of this.credentials) if (uses.isFull) this.credentials.delete(key);
  }
}
