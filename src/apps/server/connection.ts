import { type Client, getMessageBytes, Protocol } from '@colyseus/core';
import type { WebSocket } from 'ws';
import { InputError } from '../../engine/errors.ts';
import { obey, parseMessage } from '../../rooms/host/client-messages.ts';
import type { Line, Occupant } from '../../rooms/host/members.ts';
import type { Table } from '../../rooms/host/room.ts';
import { CHANNEL, type ClientMessage, type ServerMessage } from '../../rooms/protocol.ts';
import { Allowance, LIMITS } from './limits.ts';

const NORMAL_CLOSURE = 1000;

/** A replay runs to megabytes, and may go to hundreds of people at once. */
const encodedReplays = new WeakMap<ServerMessage, Uint8Array>();

function encode(message: ServerMessage): Uint8Array {
  const bytes =
    encodedReplays.get(message) ?? getMessageBytes.raw(Protocol.ROOM_DATA, CHANNEL, message);
  if (message.type === 'replay') encodedReplays.set(message, bytes);
  return bytes;
}

/** One person's WebSocket. */
export class Connection implements Line {
  private readonly socket: WebSocket;
  private readonly frames = new Allowance(LIMITS.messages);
  private readonly silence = setTimeout(() => this.close(), LIMITS.arrivalMs);
  private largestSent = 0;
  private isClosed = false;

  constructor(
    private readonly client: Client,
    private readonly table: Table,
    private readonly person: Occupant,
  ) {
    this.socket = client.ref as WebSocket;
    this.socket.on('ping', () => this.admitFrame());
  }

  /** Counts every frame, even one that Colyseus answers by itself. */
  admitFrame(): boolean {
    if (!this.frames.take()) this.close('You were sending too many messages.');
    else if (this.isStalled) this.socket.terminate();
    return !this.isClosed;
  }

  receive(raw: unknown): void {
    let message: ClientMessage | undefined;
    try {
      message = parseMessage(raw);
      if (message.type === 'hello') this.greet();
      else if (this.person.line === this) obey(this.table, this.person, message);
    } catch (error) {
      if (!(error instanceof InputError)) this.table.fail(error);
      else if (message?.type !== 'act') this.send({ type: 'refused', reason: error.message });
      else this.send({ type: 'refused', reason: error.message, n: message.n });
    }
  }

  /** Past the queue that Colyseus keeps for a joining client, which has no bound. */
  send(message: ServerMessage): void {
    if (this.isStalled) {
      this.socket.terminate();
      return;
    }
    const bytes = encode(message);
    this.largestSent = Math.max(this.largestSent, bytes.length);
    this.client.raw(bytes);
  }

  close(reason?: string): void {
    if (this.isClosed) return;
    if (reason) this.send({ type: 'closed', reason });
    this.socket.close(NORMAL_CLOSURE);
    this.closed();
  }

  closed(): void {
    this.isClosed = true;
    clearTimeout(this.silence);
    this.table.detach(this.person, this);
  }

  /** A reader that is cut off for this keeps its seat, and gets a whole view when it comes back. */
  private get isStalled(): boolean {
    return this.socket.bufferedAmount > LIMITS.unreadBytes + this.largestSent;
  }

  private greet(): void {
    clearTimeout(this.silence);
    if (!this.table.find(this.person.token)) this.close('You are no longer in this room.');
    else if (this.person.line !== this) this.table.attach(this.person, this);
  }
}
