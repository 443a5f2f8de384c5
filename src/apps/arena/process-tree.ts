import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process';

const IS_WINDOWS = process.platform === 'win32';

/** Starts a program, with no shell, as the leader of a process group of its own. */
export function spawnTree([program, ...args]: string[]): ChildProcessWithoutNullStreams {
  return spawn(program, args, { detached: !IS_WINDOWS, windowsHide: true });
}

export function killTree(pid: number): void {
  try {
    if (IS_WINDOWS) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    else process.kill(-pid, 'SIGKILL');
  } catch {
    // All of it has ended already.
  }
}
