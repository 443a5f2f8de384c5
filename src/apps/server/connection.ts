// One person's WebSocket, with the limits on what it sends and on what it leaves unread.

import type { Socket } from 'node:net';
import type { Client } from '@colyseus/core';
import type { WebSocket } from 'ws';
import { msg, type Text } from '../../engine/messages.ts';
import { receive } from '../../rooms/host/client-messages.ts';
import type { Connection } from '../../rooms/host/environment.ts';
import { RateLimit, ROOM_LIMITS } from '../../rooms/host/limits.ts';
import type { MemberState } from '../../rooms/host/members.ts';
import type { Room } from '../../rooms/host/room.ts';
import { reasonFor, type ServerMessage } from '../../rooms/protocol.ts';
import { frameOf } from './frames.ts';
import { LIMITS } from './limits.ts';

const NORMAL_CLOSURE = 1000;

export class WebSocketConnection implements Connection {
  private readonly socket: WebSocket;
  /** `ws` would make a frame for each person, and write it in two pieces. */
  private readonly stream: Socket;
  private readonly frames = new RateLimit(LIMITS.frames);
  private readonly helloTimer = setTimeout(() => {
    if (!this.room.attendance.isConnected(this.person, this)) this.close();
  }, ROOM_LIMITS.arrivalMs);
  private largestSent = 0;
  private isClosed = false;

  constructor(
    client: Client,
    private readonly room: Room,
    private readonly person: MemberState,
  ) {
    this.socket = client.ref as WebSocket;
    this.stream = Reflect.get(this.socket, '_socket');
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
    if (this.socket.readyState !== this.socket.OPEN) return;
    const frame = frameOf(sent);
    this.largestSent = Math.max(this.largestSent, frame.length);
    this.stream.write(frame);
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
    this.room.attendance.connectionLost(this.person, this);
  }

  /** A client that is cut off for this keeps its seat, and gets a whole view when it comes back. */
  private get isStalled(): boolean {
    return this.socket.bufferedAmount > LIMITS.unreadBytes + this.largestSent;
  }
}
