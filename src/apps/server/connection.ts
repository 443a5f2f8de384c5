// One person's WebSocket, with the limits on what it sends and on what it leaves unread.

import type { Socket } from 'node:net';
import { type Client, getMessageBytes, Protocol } from '@colyseus/core';
import type { WebSocket } from 'ws';
import { msg, type Text } from '../../engine/messages.ts';
import { receive } from '../../rooms/host/client-messages.ts';
import type { Connection } from '../../rooms/host/environment.ts';
import { RateLimit, ROOM_LIMITS } from '../../rooms/host/limits.ts';
import type { MemberState } from '../../rooms/host/members.ts';
import type { Room } from '../../rooms/host/room.ts';
import { CHANNEL, reasonFor, type ServerMessage } from '../../rooms/protocol.ts';
import { LIMITS } from './limits.ts';

const NORMAL_CLOSURE = 1000;
const WHOLE_BINARY_FRAME = 0x82;
/** The length of such a frame fits in its second byte. */
const MOST_SHORT_FRAME_BYTES = 125;

/** A replay runs to megabytes, and may go to hundreds of people at once. */
const encodedReplays = new WeakMap<ServerMessage, Uint8Array>();

function encode(sent: ServerMessage): Uint8Array {
  const bytes = encodedReplays.get(sent) ?? getMessageBytes.raw(Protocol.ROOM_DATA, CHANNEL, sent);
  if (sent.type === 'replay') encodedReplays.set(sent, bytes);
  return bytes;
}

export class WebSocketConnection implements Connection {
  private readonly socket: WebSocket;
  private readonly frames = new RateLimit(LIMITS.frames);
  private readonly helloTimer = setTimeout(() => {
    if (!this.room.isConnected(this.person, this)) this.close();
  }, ROOM_LIMITS.arrivalMs);
  private largestSent = 0;
  private isClosed = false;

  constructor(
    private readonly client: Client,
    private readonly room: Room,
    private readonly person: MemberState,
  ) {
    this.socket = client.ref as WebSocket;
    this.socket.on('ping', () => this.admitFrame());
  }

  /** Counts every frame, even one that Colyseus answers by itself. */
  admitFrame(): boolean {
    if (!this.frames.take()) {
      this.close(msg('room.closed.flood', 'You were sending too many messages.'));
    } else if (this.isStalled) this.socket.terminate();
    return !this.isClosed;
  }

  receive(raw: unknown): void {
    receive(this.room, this.person, this, raw);
  }

  /** Skips the queue that Colyseus keeps for a joining client, which has no bound. */
  send(sent: ServerMessage): void {
    if (this.isStalled) {
      this.socket.terminate();
      return;
    }
    const bytes = encode(sent);
    this.largestSent = Math.max(this.largestSent, bytes.length);
    if (bytes.length > MOST_SHORT_FRAME_BYTES) this.client.raw(bytes);
    else this.sendShort(bytes);
  }

  close(reason?: Text): void {
    if (this.isClosed) return;
    if (reason) this.send({ type: 'closed', ...reasonFor(reason) });
    this.socket.close(NORMAL_CLOSURE);
    this.closed();
  }

  closed(): void {
    this.isClosed = true;
    clearTimeout(this.helloTimer);
    this.room.connectionLost(this.person, this);
  }

  /**
   * Nearly every update is short, and `ws` would write its header and its body as two pieces, which
   * costs more than making it. This is the only use of the private `_socket`.
   */
  private sendShort(bytes: Uint8Array): void {
    if (this.socket.readyState !== this.socket.OPEN) return;
    const frame = Buffer.allocUnsafe(bytes.length + 2);
    frame[0] = WHOLE_BINARY_FRAME;
    frame[1] = bytes.length;
    frame.set(bytes, 2);
    const stream: Socket = Reflect.get(this.socket, '_socket');
    stream.write(frame);
  }

  /** A client that is cut off for this keeps its seat, and gets a whole view when it comes back. */
  private get isStalled(): boolean {
    return this.socket.bufferedAmount > LIMITS.unreadBytes + this.largestSent;
  }
}
