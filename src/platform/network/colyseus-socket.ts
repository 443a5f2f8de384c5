// One WebSocket to a room, through Colyseus's SDK. The SDK's own handling of a close logs to the
// console, so its room is replaced by ours. This is the only file that uses the private `createRoom`.
import { Client, Room as SdkRoom } from '@colyseus/sdk';
import type { RoomSocket, SocketListener } from '../../rooms/client/transport.ts';
import {
  type Admission,
  CHANNEL,
  type ClientMessage,
  type ServerMessage,
} from '../../rooms/protocol.ts';

const HEARTBEAT_MS = 4000;
const MOST_SILENT_BEATS = 3;

export class ColyseusSocket extends SdkRoom implements RoomSocket {
  private silentBeats = 0;
  private readonly heartbeat = setInterval(() => this.checkHeartbeat(), HEARTBEAT_MS);

  constructor(
    server: string,
    { reservation }: Admission,
    private listener: SocketListener | undefined,
  ) {
    super('');
    this.onMessage(CHANNEL, (sent: ServerMessage) => this.listener?.received(sent));
    const sdk = Object.assign(new Client(server), { createRoom: () => this });
    sdk.consumeSeatReservation(reservation).then(
      () => this.tell({ type: 'hello' }),
      () => this.drop(),
    );
  }

  override connect(...args: Parameters<SdkRoom['connect']>): void {
    super.connect(...args);
    this.connection.events.onclose = () => this.drop();
  }

  tell(sent: ClientMessage): void {
    if (this.connection.isOpen) this.send(CHANNEL, sent);
  }

  close(): void {
    this.listener = undefined;
    clearInterval(this.heartbeat);
    this.connection?.close();
  }

  protected override onMessageCallback(event: MessageEvent): void {
    this.silentBeats = 0;
    super.onMessageCallback(event);
  }

  /** A connection that died in silence, as when a phone changes network, never closes by itself. */
  private checkHeartbeat(): void {
    if (++this.silentBeats > MOST_SILENT_BEATS) this.drop();
    else if (this.silentBeats > 1) this.ping(() => {});
  }

  private drop(): void {
    const { listener } = this;
    this.close();
    listener?.dropped(this.silentBeats > MOST_SILENT_BEATS);
  }
}
