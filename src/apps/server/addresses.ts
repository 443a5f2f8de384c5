// Counts what each network address is using, so that no one address can take the whole server.

import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import { msg } from '../../engine/messages.ts';
import { RateLimit } from '../../rooms/host/limits.ts';
import { HttpError, rejectSocket } from './http.ts';
import { LIMITS } from './limits.ts';

const SWEEP_MS = 60_000;

export class AddressUsage {
  readonly requests = new RateLimit(LIMITS.requests);
  readonly wrongCodes = new RateLimit(LIMITS.wrongCodes);
  private readonly rooms = new Set<object>();
  private connections = 0;

  get isUnused(): boolean {
    const isHolding = this.connections + this.rooms.size > 0;
    return !isHolding && this.requests.isFull && this.wrongCodes.isFull;
  }

  /** Counts it until it closes, unless the address has `most` already. */
  takeConnection(socket: Socket, most: number): boolean {
    if (this.connections >= most) return false;
    this.connections++;
    socket.once('close', () => this.connections--);
    return true;
  }

  /** Counts a room until the returned function is called. Throws `HttpError`. */
  countRoom(): () => void {
    const most = LIMITS.roomsPerAddress;
    if (this.rooms.size >= most) {
      throw new HttpError(
        429,
        msg('server.tooManyRooms', 'One address can have {most} rooms open, no more.', { most }),
      );
    }
    const release = (): void => void this.rooms.delete(release);
    this.rooms.add(release);
    return release;
  }
}

/** One IPv6 household has a whole /64, so that counts as one address. */
function networkOf(address: string): string {
  if (address.includes('.')) return address.replace(/^::ffff:/i, '');
  const [head, tail = []] = address.split('::').map((part) => part.split(':').filter(Boolean));
  const zeros = Array(Math.max(0, 8 - head.length - tail.length)).fill('0');
  return [...head, ...zeros, ...tail].slice(0, 4).join(':');
}

export class Addresses {
  private readonly usages = new Map<string, AddressUsage>();
  private readonly sockets = new Set<Socket>();
  private sweptAt = Date.now();

  constructor(private readonly behindProxy: boolean) {}

  usageOf(request: IncomingMessage): AddressUsage {
    // Only the last entry was written by the proxy. The client wrote the others.
    const forwarded = this.behindProxy && request.headers['x-forwarded-for'];
    const address = forwarded ? String(forwarded).split(',').at(-1) : request.socket.remoteAddress;
    return this.usageAt(address?.trim());
  }

  /** Counts a new connection, or rejects it. */
  connect(socket: Socket): void {
    const usage = this.usageAt(socket.remoteAddress);
    const most = this.behindProxy ? LIMITS.connections : LIMITS.connectionsPerAddress;
    if (this.sockets.size >= LIMITS.connections || !usage.takeConnection(socket, most)) {
      rejectSocket(
        socket,
        503,
        msg(
          'server.tooManyConnections',
          'This server has too many connections. Try again in a while.',
        ),
      );
      return;
    }
    this.sockets.add(socket.once('close', () => this.sockets.delete(socket)));
  }

  disconnectAll(): void {
    for (const socket of this.sockets) socket.destroy();
  }

  private usageAt(address = ''): AddressUsage {
    if (Date.now() - this.sweptAt > SWEEP_MS) {
      this.sweptAt = Date.now();
      for (const [key, usage] of this.usages) if (usage.isUnused) this.usages.delete(key);
    }
    const key = networkOf(address);
    const usage = this.usages.get(key) ?? new AddressUsage();
    this.usages.set(key, usage);
    return usage;
  }
}
