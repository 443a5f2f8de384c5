// Rooms for a terminal, which starts a server of its own when it has to host.
import path from 'node:path';
import { InputError } from '../../engine/errors.ts';
import { msg } from '../../engine/messages.ts';
import { dataFolder } from '../../platform/node/files.ts';
import { TicketFiles } from '../../platform/node/ticket-files.ts';
import type { RoomTransport } from '../../rooms/client/transport.ts';
import type { RoomPlatform } from '../../ui/shell/platform.ts';
import type { OwnServer } from './own-server.ts';

const USUAL_PORT = 8787;

export class TerminalRooms implements RoomPlatform {
  readonly tickets = new TicketFiles(path.join(dataFolder(), 'tickets'));
  private own: OwnServer | undefined;
  private restored: string[] = [];

  get server(): string {
    return `http://127.0.0.1:${this.own?.port ?? USUAL_PORT}`;
  }

  get hasServer(): boolean {
    return this.own !== undefined;
  }

  async transport(): Promise<RoomTransport> {
    return (await import('../../platform/network/room-transport.ts')).transport;
  }

  async startServer(lan: boolean, port?: number): Promise<string> {
    if (this.own && this.own.lan !== lan) {
      throw new InputError(
        msg(
          'room.lanFixed',
          'The server is running, {lan, select, true {open} other {closed}} to the network. Quit to change that.',
          { lan: this.own.lan },
        ),
      );
    }
    if (this.own) return this.server;
    const { OwnServer } = await import('./own-server.ts');
    const own = new OwnServer(lan);
    this.restored = await own.start(port === undefined ? [USUAL_PORT, 0] : [port]);
    this.own = own;
    return this.server;
  }

  takeRestored(): string[] {
    return this.restored.splice(0);
  }

  /** Tells the others. A closing terminal asks for this several times. */
  async stopServer(): Promise<void> {
    await this.own?.end();
  }

  /** The host's leaving must not end the others' game, so our server runs until they have gone. */
  async waitForOthers(): Promise<void> {
    process.once('SIGINT', () => this.stopServer());
    await this.own?.endWhenEmpty();
  }
}
