// Asks for a member's place again after a lost connection, at each server that it knows in turn.

import type { Admission, Ticket } from '../protocol.ts';
import type { RoomTransport } from './transport.ts';

const FIRST_WAIT_MS = 100;
/** With two servers, the live one is then asked within 10 seconds of the other's death. */
const LONGEST_WAIT_MS = 2000;
/** These take about five seconds. */
const QUIET_TRIES = 6;
/** An hour's worth. It counts tries, not time, since a phone may have been asleep. */
const MOST_TRIES = 2400;

export class Retries {
  /** Where we were last admitted, or are asking now. */
  server: string;
  private servers: string[] = [];
  /** The servers other than the room's own. */
  private siblings: string[] = [];
  private tries = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly transport: RoomTransport,
    private readonly ticket: Ticket,
  ) {
    this.server = ticket.server;
  }

  get haveTakenLong(): boolean {
    return this.tries > QUIET_TRIES;
  }

  get areUsedUp(): boolean {
    return this.tries >= MOST_TRIES;
  }

  noteServers({ reservation: { publicAddress }, servers = [] }: Admission): void {
    const { protocol } = new URL(this.ticket.server);
    const urlOf = (address: string): string => `${protocol}//${address}`;
    const own = publicAddress ? [urlOf(publicAddress)] : [];
    this.siblings = servers.filter((address) => address !== publicAddress).map(urlOf);
    this.servers = [...new Set([this.ticket.server, ...own, ...this.siblings])];
  }

  /** A server that is frozen, or has lost power, would use up a request's whole time-out. */
  preferSiblings(): void {
    this.servers = [...new Set([...this.siblings, ...this.servers])];
  }

  /** Waits first, by a random time so that a class does not come back in one instant. */
  next(): Promise<Admission> {
    const { code, token } = this.ticket;
    const wait = Math.min(FIRST_WAIT_MS * 2 ** this.tries, LONGEST_WAIT_MS);
    this.server = this.servers[this.tries++ % this.servers.length];
    return new Promise((resolve) => {
      const ask = (): void => resolve(this.transport.join(this.server, code, { token }));
      this.timer = setTimeout(ask, wait * (0.5 + Math.random() / 2));
    });
  }

  /** A `next` that is still waiting never settles. */
  reset(): void {
    clearTimeout(this.timer);
    this.tries = 0;
  }
}
