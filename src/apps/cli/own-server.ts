// The server of a terminal that hosts, as that terminal sees it. It has a process and a process group
// of its own, so the room plays on while the terminal is suspended or its output is blocked.

import { type ChildProcess, fork } from 'node:child_process';
import { createHash } from 'node:crypto';
import { InputError } from '../../engine/errors.ts';
import { portsWithRooms } from '../../platform/node/journals/folders.ts';
import { sharedOutsideModules } from '../../platform/node/threads.ts';
import { t } from '../../ui/language.ts';
import type { OwnServerOrder, OwnServerReport } from '../server/own-process.ts';

/** After this, a server that was told to end is taken to be stuck, as in an outside game's loop. */
const ENDING_MS = 5000;

/** The same for the same command, which so finds its own rooms and no others. */
function serverName(): string {
  const hash = createHash('sha256').update(JSON.stringify(process.argv.slice(2)));
  return `host-${hash.digest('hex').slice(0, 12)}`;
}

export function hasStoredRooms(): boolean {
  return portsWithRooms(serverName()).length > 0;
}

function spawnServer(): ChildProcess {
  // The build puts every entry point and chunk in one folder.
  return fork(new URL('./cli.cjs', import.meta.url), ['host:server'], {
    detached: true,
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
}

function whyServerStays(hasKeptRooms: boolean): string {
  if (!hasKeptRooms) {
    return t(
      'room.serverStays',
      'The server runs until the others have left. Ctrl-C stops it now.',
    );
  }
  return t(
    'room.serverStaysOpen',
    'The server keeps running, so the room stays open. Ctrl-C stops it and loses nothing: the ' +
      'same command brings the room back.',
  );
}

export class OwnServer {
  port = 0;
  private child: ChildProcess | undefined;
  private exited: Promise<unknown> | undefined;
  private isEnding = false;

  constructor(readonly lan: boolean) {}

  /** On the first of `ports` that is free. Gives the codes of the rooms that are back. Throws `InputError`. */
  async start(ports: number[]): Promise<string[]> {
    const child = spawnServer();
    this.child = child;
    this.exited = new Promise((resolve) => child.once('close', resolve));
    const options = { name: serverName(), lan: this.lan, ports, modules: sharedOutsideModules() };
    this.order({ type: 'start', options });
    return new Promise((resolve, reject) => {
      child.once('error', reject);
      child.once('close', () => reject(new Error('The server ended as it started.')));
      child.on('message', (report: OwnServerReport) => {
        if (report.type === 'started') {
          this.port = report.port;
          child.once('close', (status) => this.restartAfter(status));
          resolve(report.restored);
        } else if (report.type === 'refused') {
          child.disconnect();
          reject(new InputError(report.text));
        } else {
          console.log(whyServerStays(report.hasKeptRooms));
        }
      });
    });
  }

  /** Ends its rooms, and tells their members. */
  async end(): Promise<void> {
    setTimeout(() => this.child?.kill('SIGKILL'), ENDING_MS).unref();
    await this.endBy({ type: 'end' });
  }

  endWhenEmpty(): Promise<void> {
    return this.endBy({ type: 'endWhenEmpty' });
  }

  private async endBy(order: OwnServerOrder): Promise<void> {
    this.isEnding = true;
    this.order(order);
    await this.exited;
  }

  private order(order: OwnServerOrder): void {
    // It fails only if the process has gone, which `exited` tells.
    this.child?.send(order, () => {});
  }

  /** The journal brings the rooms back after a crash. If that fails, the screens say that it is gone. */
  private restartAfter(status: number | null): void {
    if (status !== 0 && !this.isEnding) this.start([this.port]).catch(() => {});
  }
}
