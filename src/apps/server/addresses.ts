import { type IncomingMessage, STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import { Allowance, LIMITS } from './limits.ts';

const SWEEP_MS = 60_000;
const FULL = 'This server has too many connections. Try again in a while.';

/** Answers where Node has no response object: before a request, or in place of a WebSocket. */
export function turnAway(socket: Socket, status: number, error: string): void {
  const head = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`;
  socket.on('error', () => socket.destroy());
  socket.end(head + JSON.stringify({ error }), () => socket.destroy());
}

/** What one address is using. */
export class Visitor {
  connections = 0;
  rooms = 0;
  readonly requests = new Allowance(LIMITS.requests);
  readonly wrongCodes = new Allowance(LIMITS.wrongCodes);

  get isGone(): boolean {
    return this.connections + this.rooms === 0 && this.requests.isFull && this.wrongCodes.isFull;
  }
}

/** One IPv6 household has a whole /64, so that counts as one address. */
function networkOf(address: string): string {
  if (address.includes('.')) return address.replace(/^::ffff:/i, '');
  const [head, tail = []] = address.split('::').map((part) => part.split(':').filter(Boolean));
  const zeros = Array(Math.max(0, 8 - head.length - tail.length)).fill('0');
  return [...head, ...zeros, ...tail].slice(0, 4).join(':');
}

export class Visitors {
  private readonly byAddress = new Map<string, Visitor>();
  private connections = 0;
  private sweptAt = Date.now();

  constructor(private readonly behindProxy: boolean) {}

  of(request: IncomingMessage): Visitor {
    // Only the last entry was written by the proxy. The client wrote the others.
    const forwarded = this.behindProxy && request.headers['x-forwarded-for'];
    const address = forwarded ? String(forwarded).split(',').at(-1) : request.socket.remoteAddress;
    return this.at(address?.trim());
  }

  /** Counts a new connection, or turns it away. */
  connect(socket: Socket): void {
    const visitor = this.at(socket.remoteAddress);
    const isGreedy = !this.behindProxy && visitor.connections >= LIMITS.connectionsPerAddress;
    if (isGreedy || this.connections >= LIMITS.connections) {
      turnAway(socket, 503, FULL);
      return;
    }
    visitor.connections++;
    this.connections++;
    socket.once('close', () => {
      visitor.connections--;
      this.connections--;
    });
  }

  private at(address = ''): Visitor {
    if (Date.now() - this.sweptAt > SWEEP_MS) this.sweep();
    const key = networkOf(address);
    const visitor = this.byAddress.get(key) ?? new Visitor();
    this.byAddress.set(key, visitor);
    return visitor;
  }

  private sweep(): void {
    this.sweptAt = Date.now();
    for (const [key, visitor] of this.byAddress) if (visitor.isGone) this.byAddress.delete(key);
  }
}
