import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { quoted } from '../../engine/text.ts';
import {
  howItEnded,
  killTree,
  lastWordsIn,
  spawnTree,
  startFailure,
} from '../../platform/node/process-tree.ts';

const MOST_ANSWER_BYTES = 2 ** 16;
const MOST_STDERR = 800;
const GRACE_MS = 1000;
const USE_STDERR = 'Print one line a turn, and anything else to stderr.';

/** Why a bot forfeits its game, as the rest of a sentence that begins "The bot". */
export class BotFault extends Error {}

/** Told when a process starts and ends, so that one thread can end whatever is left over. */
export type ProcessWatcher = (pid: number, isRunning: boolean) => void;

/** A program that answers each line with a line. What it writes is held in bounded buffers. */
export class BotProcess {
  private readonly child: ChildProcessWithoutNullStreams;
  private stdout = '';
  private stderr = '';
  private isSending = false;
  private hasExited = false;
  /** Set once no more output can come. */
  private ending: Error | undefined;
  private onChange: (() => void) | undefined;

  constructor(words: string[], watch: ProcessWatcher) {
    this.child = spawnTree(words);
    const { pid, stdin, stdout, stderr } = this.child;
    this.child.on('error', (error) => {
      this.hasExited = true;
      this.end(startFailure(words, error));
    });
    if (pid === undefined) return;
    watch(pid, true);
    this.child.on('exit', () => {
      killTree(pid);
      watch(pid, false);
      this.hasExited = true;
      this.onChange?.();
    });
    this.child.on('close', (status, signal) => this.end(this.exitFault(status, signal)));
    // A broken pipe shows as an exit or a time-out, and either says more.
    stdin.on('error', () => {});
    stdout.setEncoding('utf8').on('data', (text: string) => this.receive(text));
    stderr.setEncoding('utf8').on('data', (text: string) => {
      const all = this.stderr + text;
      this.stderr = all.length > MOST_STDERR ? `…${all.slice(-MOST_STDERR)}` : all;
    });
  }

  /** Sends a line and waits for the answer. Throws `BotFault`, or `InputError` if it cannot start. */
  async ask(line: string, seconds: number): Promise<string> {
    if (this.stdout.trim()) {
      throw new BotFault(`wrote ${quoted(this.stdout.trim())} unasked. ${USE_STDERR}`);
    }
    this.send(line);
    const isAnswered = (): boolean => !this.isSending && this.stdout.trimStart().includes('\n');
    await this.until(() => isAnswered() || this.ending !== undefined, seconds * 1000);
    // Lets in the stderr that was written before the answer, which has a pipe of its own.
    await nextTurn();
    if (!isAnswered()) throw this.ending ?? this.timeoutFault(seconds);
    const [answer] = this.stdout.trimStart().split('\n', 1);
    this.stdout = this.stdout.trimStart().slice(answer.length + 1);
    return answer.trimEnd();
  }

  /** The end of what it wrote to stderr since the last call. */
  takeStderr(): string {
    const text = this.stderr.trimEnd();
    this.stderr = '';
    return text;
  }

  /** Ends it and all that it started. With `gently` it first gets a moment to leave by itself. */
  async close(gently: boolean): Promise<void> {
    const { pid, stdin, stdout, stderr } = this.child;
    if (pid === undefined) return;
    stdin.end();
    if (gently) await this.until(() => this.hasExited, GRACE_MS);
    if (!this.hasExited) killTree(pid);
    await this.until(() => this.hasExited, GRACE_MS);
    for (const pipe of [stdin, stdout, stderr]) pipe.destroy();
  }

  /** An answer counts only once the line has left, or unread lines could pile up here. */
  send(line: string): void {
    this.isSending = true;
    this.child.stdin?.write(`${line}\n`, () => {
      this.isSending = false;
      this.onChange?.();
    });
  }

  private receive(text: string): void {
    this.stdout += text;
    if (Buffer.byteLength(this.stdout) > MOST_ANSWER_BYTES) {
      this.child.stdout.destroy();
      this.stdout = '';
      this.end(new BotFault(`flooded stdout with over 64 KB. ${USE_STDERR}`));
    }
    this.onChange?.();
  }

  private end(cause: Error): void {
    this.ending ??= cause;
    this.onChange?.();
  }

  private exitFault(status: number | null, signal: string | null): BotFault {
    const how = howItEnded(status, signal);
    const lastWords = lastWordsIn(this.stderr);
    return new BotFault(`${how} before the game was over${lastWords ? `: ${lastWords}` : '.'}`);
  }

  private timeoutFault(seconds: number): BotFault {
    if (this.isSending) return new BotFault(`did not read its input in ${seconds} s.`);
    const cure = 'End each answer with a newline and flush stdout (in Python, flush=True).';
    return new BotFault(`gave no answer in ${seconds} s. ${cure}`);
  }

  /** Resolves when the condition holds or the time is up. */
  private until(condition: () => boolean, ms: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, ms);
      this.onChange = () => {
        if (!condition()) return;
        clearTimeout(timer);
        resolve();
      };
      this.onChange();
    });
  }
}
