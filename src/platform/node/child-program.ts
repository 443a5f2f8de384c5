/// <reference path="./cross-spawn.d.ts" />
// A program that a user named, such as a bot or a micromouse, and that we talk to line by line.
// It leads a process group of its own, so that whatever it starts can be ended with it.
import {
  type ChildProcess,
  type ChildProcessWithoutNullStreams,
  spawnSync,
} from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import spawn from 'cross-spawn';
import { InputError } from '../../engine/errors.ts';
import { msg } from '../../engine/messages.ts';
import { plainLine } from '../../engine/text.ts';
import { causeOf } from './files.ts';
import { readLines } from './lines.ts';
import { Watchdog } from './watchdog.ts';

const IS_WINDOWS = process.platform === 'win32';
const MOST_LINE_BYTES = 2 ** 16;
const MOST_STDERR = 800;
const LONGEST_LAST_ERROR = 200;
const GRACE_MS = 1000;

/** Windows needs none: it ends a process's children with it. */
let watchdog: Watchdog | undefined;

/** Told when a process starts and ends, so that another thread can end whatever is left over. */
export type ProcessWatcher = (pid: number, isRunning: boolean) => void;

interface ProgramListener {
  line(text: string): void;
  /** It wrote a line of over 64 KB, and is no longer read. */
  flooded(): void;
  /** A piece of its stderr, as it comes. */
  wroteError?(text: string): void;
  /** `lastError` is the last line of its stderr. */
  exited(exit: { status: number | null; signal: string | null; lastError: string }): void;
  failedToStart(error: InputError): void;
}

export function killTree(pid: number): void {
  try {
    if (IS_WINDOWS) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    else process.kill(-pid, 'SIGKILL');
  } catch {
    // All of it has ended already.
  }
}

export class ChildProgram {
  private readonly child: ChildProcessWithoutNullStreams | undefined;
  private readonly exit: Promise<void> | undefined;
  private stderr = '';

  /** Starts it with no shell, except for a Windows batch file, whose arguments are escaped. */
  constructor(
    [program, ...args]: string[],
    listener: ProgramListener,
    watch?: ProcessWatcher,
    cwd?: string,
  ) {
    const fail = (error: unknown): void =>
      listener.failedToStart(
        new InputError(
          msg('exec.cannotRun', 'Cannot run {program}: {cause}.', {
            program,
            cause: causeOf(error),
          }),
        ),
      );
    try {
      if (!IS_WINDOWS) watchdog ??= new Watchdog();
      this.child = spawn(program, args, { cwd, detached: !IS_WINDOWS, windowsHide: true });
    } catch (error) {
      // Node throws some failures and emits others. The listener hears of both in one way.
      process.nextTick(fail, error);
      return;
    }
    this.child.on('error', fail);
    const { pid } = this.child;
    if (pid === undefined) return;
    this.exit = this.supervise(this.child, pid, watch);
    this.listen(this.child, listener);
  }

  send(line: string, onSent?: () => void): void {
    this.child?.stdin?.write(`${line}\n`, onSent);
  }

  /** The end of what it wrote to stderr since the last call. */
  takeStderr(): string {
    const text = this.stderr.trimEnd();
    this.stderr = '';
    return text;
  }

  kill(): void {
    if (!this.child) return;
    const { pid, exitCode, signalCode } = this.child;
    if (pid !== undefined && (exitCode ?? signalCode) === null) killTree(pid);
  }

  /** Ends it and all that it started. With `gently` it first gets a moment to leave by itself. */
  async close(gently: boolean): Promise<void> {
    if (this.child?.pid === undefined) return;
    const { stdin, stdout, stderr } = this.child;
    const exitOrGrace = (): Promise<void> =>
      Promise.race([this.exit, sleep(GRACE_MS, undefined, { ref: false })]);
    stdin.end();
    if (gently) await exitOrGrace();
    this.kill();
    await exitOrGrace();
    for (const pipe of [stdin, stdout, stderr]) pipe.destroy();
  }

  private async supervise(child: ChildProcess, pid: number, watch?: ProcessWatcher): Promise<void> {
    const report = (isRunning: boolean): void => {
      watchdog?.watch(pid, isRunning);
      watch?.(pid, isRunning);
    };
    report(true);
    // On Windows, a program that is not found ends with an error in place of an exit.
    await new Promise((resolve) => child.on('exit', resolve).on('error', resolve));
    // Whatever it started could hold the pipes open.
    killTree(pid);
    report(false);
  }

  private listen(child: ChildProcessWithoutNullStreams, listener: ProgramListener): void {
    const { stdin, stdout, stderr } = child;
    // A broken pipe shows as an exit or a time-out, and either says more.
    stdin.on('error', () => {});
    readLines(stdout, MOST_LINE_BYTES, (line) => listener.line(line.trimEnd()), listener.flooded);
    stderr.setEncoding('utf8').on('data', (text: string) => {
      listener.wroteError?.(text);
      const all = this.stderr + text;
      this.stderr = all.length > MOST_STDERR ? `…${all.slice(-MOST_STDERR)}` : all;
    });
    child.on('close', (status, signal) => {
      const lastLine = plainLine(this.stderr.trim().split('\n').at(-1) ?? '');
      listener.exited({ status, signal, lastError: lastLine.slice(0, LONGEST_LAST_ERROR) });
    });
  }
}
