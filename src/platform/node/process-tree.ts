import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process';
import { InputError } from '../../engine/errors.ts';
import { plainLine } from '../../engine/text.ts';
import { causeOf } from './files.ts';

const IS_WINDOWS = process.platform === 'win32';
const LONGEST_LAST_WORDS = 200;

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

export function startFailure([program]: string[], error: unknown): InputError {
  return new InputError(`Cannot run ${program}: ${causeOf(error)}.`);
}

/** As the rest of a sentence about the program. */
export function howItEnded(status: number | null, signal: string | null): string {
  return signal ? `was ended by ${signal}` : `exited with status ${status}`;
}

/** The line that most often names the cause of a crash. */
export function lastWordsIn(stderr: string): string {
  return plainLine(stderr.trim().split('\n').at(-1) ?? '').slice(0, LONGEST_LAST_WORDS);
}
