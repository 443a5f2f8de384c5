// Puts a `Room` on Colyseus. This is the only file that uses the private `_onMessage`.

import { type AuthContext, Room as BaseRoom, type Client } from '@colyseus/core';
import { InputError } from '../../engine/errors.ts';
import { msg } from '../../engine/messages.ts';
import { admit, EntryRefused, isLinkKey, readmit } from '../../rooms/host/entry.ts';
import { ROOM_LIMITS } from '../../rooms/host/limits.ts';
import type { Arrival } from '../../rooms/host/members.ts';
import { CLOSED } from '../../rooms/host/reasons.ts';
import type { Room } from '../../rooms/host/room.ts';
import { CHANNEL } from '../../rooms/protocol.ts';
import { WebSocketConnection } from './connection.ts';
import { errorBody, HttpError, ROOM_MOVED } from './http.ts';

/** What a seat reservation carries from the admission to the WebSocket. */
export interface SeatCredentials {
  token: string;
  origin: string | null;
}

/** With `needsKey`, the code alone is not enough. */
export type AdmitRequest = Arrival & { needsKey?: boolean };

/** Plain data, because it may cross to another process. */
export type AdmitResult = { token: string } | ({ status: number } & ReturnType<typeof errorBody>);

const NEVER_MS = 2 ** 31 - 1;

export class ColyseusRoom extends BaseRoom {
  override autoDispose = false;
  /** There is no Colyseus state to patch, but with no rate at all each room gets a 60 Hz timer. */
  override patchRate = NEVER_MS;
  override seatReservationTimeout = ROOM_LIMITS.arrivalMs / 1000;
  private room!: Room;
  private readonly connections = new Map<Client, WebSocketConnection>();

  override onCreate({ room }: { room: Room }): void {
    this.roomId = room.code;
    this.room = room;
    this.onMessage(CHANNEL, (client, raw) => this.connections.get(client)?.receive(raw));
    this.guardFrames();
  }

  /** A token is given out only once the journal has it. */
  async admit(request: AdmitRequest): Promise<AdmitResult | undefined> {
    const result = this.decide(request);
    if (!result || 'error' in result || (await this.room.saved())) return result;
    return { status: 503, ...errorBody(ROOM_MOVED) };
  }

  private decide(request: AdmitRequest): AdmitResult | undefined {
    const { token, ifAway } = request;
    try {
      if (token !== undefined) return readmit(this.room, token, ifAway) && { token };
      if (request.needsKey && !isLinkKey(this.room, request.linkKey)) return undefined;
      return { token: admit(this.room, request).token };
    } catch (error) {
      if (error instanceof EntryRefused) return { status: 409, ...errorBody(error.text) };
      if (error instanceof HttpError) return { status: error.status, ...errorBody(error.text) };
      this.room.fail(error);
      return undefined;
    }
  }

  /** The page that opens the socket must be the one that was admitted. */
  override onAuth(_client: Client, { origin }: SeatCredentials, { headers }: AuthContext): boolean {
    return (headers.get('origin') ?? origin) === origin;
  }

  override onJoin(client: Client, { token }: SeatCredentials): void {
    const person = this.room.members.withToken(token);
    if (!person) throw new InputError(CLOSED.notMember);
    this.connections.set(client, new WebSocketConnection(client, this.room, person));
  }

  override onLeave(client: Client): void {
    this.connections.get(client)?.closed();
    this.connections.delete(client);
  }

  /** Colyseus decodes a frame before any public hook runs, and ends the process if that throws. */
  private guardFrames(): void {
    const decode: (client: Client, frame: Buffer) => void = Reflect.get(this, '_onMessage');
    Reflect.set(this, '_onMessage', (client: Client, frame: Buffer): void => {
      const connection = this.connections.get(client);
      try {
        if (connection?.admitFrame()) decode.call(this, client, frame);
      } catch {
        connection?.close(msg('room.closed.unreadable', 'The server could not read your message.'));
      }
    });
  }
}
