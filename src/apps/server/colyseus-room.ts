import { type AuthContext, type Client, Room } from '@colyseus/core';
import { InputError } from '../../engine/errors.ts';
import type { Table } from '../../rooms/host/room.ts';
import { CHANNEL, type JoinRequest } from '../../rooms/protocol.ts';
import { Connection } from './connection.ts';
import { LIMITS, Refusal } from './limits.ts';

/** What a seat reservation carries from the admission to the WebSocket. */
export interface Pass {
  token: string;
  origin: string | null;
}

/** Plain data, because it may cross to another process. */
export type Verdict = { token: string } | { status: number; error: string };

const NEVER_MS = 2 ** 31 - 1;

/** Puts a table on Colyseus. Every game has this same room. */
export class GameRoom extends Room {
  override autoDispose = false;
  /** There is no Colyseus state to patch, but with no rate at all each room gets a 60 Hz timer. */
  override patchRate = NEVER_MS;
  override seatReservationTimeout = LIMITS.arrivalMs / 1000;
  private table!: Table;
  private readonly connections = new Map<Client, Connection>();

  override onCreate({ code, table }: { code: string; table: Table }): void {
    this.roomId = code;
    this.table = table;
    this.onMessage(CHANNEL, (client, raw) => this.connections.get(client)?.receive(raw));
    this.guardFrames();
  }

  admit(request: JoinRequest): Verdict | undefined {
    const { token } = request;
    if (token !== undefined) return this.table.find(token) && { token };
    try {
      return { token: this.table.admit(request).token };
    } catch (error) {
      if (error instanceof Refusal) return { status: error.status, error: error.message };
      this.table.fail(error);
      return undefined;
    }
  }

  /** The page that opens the socket must be the one that was admitted. */
  override onAuth(_client: Client, pass: Pass, { headers }: AuthContext): boolean {
    return (headers.get('origin') ?? pass.origin) === pass.origin;
  }

  override onJoin(client: Client, pass: Pass): void {
    const person = this.table.find(pass.token);
    if (!person) throw new InputError('You are no longer in this room.');
    this.connections.set(client, new Connection(client, this.table, person));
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
        connection?.close('The server could not read your message.');
      }
    });
  }
}
