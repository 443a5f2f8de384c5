// The process in which a hosting terminal runs its server. It takes its orders from that terminal,
// and never outlives it.

import { setTimeout as sleep } from 'node:timers/promises';
import { errorText, InputError } from '../../engine/errors.ts';
import { msg, type Text } from '../../engine/messages.ts';
import { journalFolder, journalsIn, portsWithRooms } from '../../platform/node/journals/folders.ts';
import { shareOutsideModules } from '../../platform/node/threads.ts';
import type { OutsideModule } from '../../runtime/outside/rules.ts';
import type { Registry } from '../../runtime/registry.ts';
import { gamesOfThisThread } from '../workers/games.ts';
import { EVERYWHERE, LOOPBACK } from './network.ts';
import { type RunningServer, startServer } from './start.ts';

const ROOM_POLL_MS = 250;
const STOPPED = msg('server.stoppedByHost', 'The host has stopped the server.');

export interface OwnServerOptions {
  /** A server gets back the rooms that one of this name left. */
  name: string;
  lan: boolean;
  /** The first that is free is taken. With 0 among them, so is one that has rooms of this name. */
  ports: number[];
  modules: OutsideModule[];
}

export type OwnServerOrder =
  { type: 'start'; options: OwnServerOptions } | { type: 'end' } | { type: 'endWhenEmpty' };

export type OwnServerReport =
  /** `restored` has the codes of the rooms that are back. */
  | { type: 'started'; port: number; restored: string[] }
  | { type: 'refused'; text: Text }
  | { type: 'waitingForOthers'; hasKeptRooms: boolean };

function report(sent: OwnServerReport): void {
  // It fails only if the terminal has gone, which ends this process anyway.
  process.send?.(sent, () => {});
}

async function startOnFreePort(
  games: Registry,
  options: OwnServerOptions,
  [port, ...others]: number[],
): Promise<RunningServer> {
  const host = options.lan ? EVERYWHERE : LOOPBACK;
  return startServer({ games, host, port, name: options.name }).catch((error) => {
    if (others.length === 0 || !(error instanceof InputError)) throw error;
    return startOnFreePort(games, options, others);
  });
}

export function runOwnServer(): void {
  let server: RunningServer | undefined;
  let closing: Promise<void> | undefined;

  /** Without a reason the rooms are kept, for the same command to bring back. */
  const exit = async (reason?: Text): Promise<void> => {
    closing ??= server?.close(reason);
    await closing;
    process.exit(0);
  };
  const start = async (options: OwnServerOptions): Promise<void> => {
    const { name, ports } = options;
    const earlier = ports.includes(0) ? portsWithRooms(name) : [];
    shareOutsideModules(options.modules);
    try {
      server = await startOnFreePort(await gamesOfThisThread(), options, [...earlier, ...ports]);
      const { port } = server;
      report({ type: 'started', port, restored: journalsIn(journalFolder(name, port)) });
    } catch (error) {
      report({ type: 'refused', text: errorText(error) });
    }
  };
  const endWhenEmpty = async (): Promise<void> => {
    await sleep(ROOM_POLL_MS);
    if (server?.rooms.count)
      report({ type: 'waitingForOthers', hasKeptRooms: server.rooms.hasKept });
    while (server?.rooms.count) await sleep(ROOM_POLL_MS);
    await exit(STOPPED);
  };

  process.on('message', (order: OwnServerOrder) => {
    if (order.type === 'start') start(order.options);
    else if (order.type === 'end') exit(STOPPED);
    else endWhenEmpty();
  });
  process.on('disconnect', () => exit()).on('SIGTERM', () => exit());
  if (!process.connected) exit();
}
