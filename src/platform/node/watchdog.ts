// Ends the programs that this thread started once it is gone, even by `kill -9`, which no handler of
// ours sees. A shell outlives us, holding the latest list of process groups until our pipe closes.
import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';

const SCRIPT = 'while read -r line; do groups=$line; done; kill -s KILL -- $groups';

export class Watchdog {
  private readonly groups = new Set<number>();
  private readonly pipe: Socket | null;

  constructor() {
    const shell = spawn('/bin/sh', ['-c', SCRIPT], {
      detached: true,
      stdio: ['pipe', 'ignore', 'ignore'],
    });
    this.pipe = shell.stdin as Socket | null;
    // Without it, programs are still ended on every exit that we live to see.
    shell.on('error', () => {}).unref();
    this.pipe?.on('error', () => {}).unref();
  }

  watch(group: number, isRunning: boolean): void {
    if (isRunning) this.groups.add(group);
    else this.groups.delete(group);
    this.pipe?.write(`${[...this.groups].map((pid) => -pid).join(' ')}\n`);
  }
}
