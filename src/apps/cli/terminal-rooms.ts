// Rooms for a terminal, which starts a server of its own when it has to host.
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError } from '../../engine/errors.ts';
import { msg } from '../../engine/messages.ts';
import { dataFolder } from '../../platform/node/files.ts';
import { TicketFiles } from '../../platform/node/ticket-files.ts';
import type { RoomTransport } from '../../rooms/client/transport.ts';
import type { Registry } from '../../runtime/registry.ts';
import { t } from '../../ui/language.ts';
import type { RoomPlatform } from '../../ui/shell/platform.ts';
import type { RunningServer } from '../server/start.ts';

const USUAL_PORT = 8787;
const ROOM_POLL_MS = 250;

export class TerminalRooms implements RoomPlatform {
  readonly tickets = new TicketFiles(path.join(dataFolder(), 'tickets'));
  private own: { running: RunningServer; lan: boolean } | undefined;
  private stopping: Promise<void> | undefined;

  constructor(private readonly games: Registry) {}

  get server(): string {
    return `http://127.0.0.1:${this.own?.running.port ?? USUAL_PORT}`;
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
    const { EVERYWHERE, LOOPBACK } = await import('../server/network.ts');
    const { startServer } = await import('../server/start.ts');
    const { games } = this;
    const host = lan ? EVERYWHERE : LOOPBACK;
    const running = await startServer({ games, host, port: port ?? USUAL_PORT }).catch((error) => {
      if (port !== undefined || !(error instanceof InputError)) throw error;
      return startServer({ games, host, port: 0 });
    });
    this.own = { running, lan };
    return this.server;
  }

  /** Tells the others. A closing terminal asks for this several times. */
  async stopServer(): Promise<void> {
    this.stopping ??= this.own?.running.close(
      msg('server.stoppedByHost', 'The host has stopped the server.'),
    );
    await this.stopping;
  }

  /** The host's leaving must not end the others' game, so our server runs until they have gone. */
  async waitForOthers(): Promise<void> {
    const hasRooms = (): boolean => Boolean(this.own?.running.roomCount());
    process.once('SIGINT', async () => {
      await this.stopServer();
      process.exit(0);
    });
    await sleep(ROOM_POLL_MS);
    if (hasRooms())
      console.log(
        t('room.serverStays', 'The server runs until the others have left. Ctrl-C stops it now.'),
      );
    while (hasRooms()) await sleep(ROOM_POLL_MS);
    await this.stopping;
  }
}
