// The real terminal. It alone changes terminal modes, and it restores them however we end.
import fs from 'node:fs';
import os from 'node:os';
import { type Input, InputDecoder } from '../../ui/terminal/input.ts';
import type { Size } from '../../ui/terminal/surface.ts';

/** Alternate screen, no cursor, no wrapping, all mouse motion in SGR form, bracketed paste. */
const ENTER_SCREEN = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1000h\x1b[?1003h\x1b[?1006h\x1b[?2004h';
const LEAVE_SCREEN =
  '\x1b[?2004l\x1b[?1006l\x1b[?1003l\x1b[?1000l\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l';
const ASK_BACKGROUND = '\x1b]11;?\x1b\\';

interface TtyListener {
  input(input: Input): void;
  /** The screen's content is lost, after a resize or a return from the background. */
  cleared(): void;
  suspending(): void;
  resumed(): void;
  /** By a signal, or because the terminal has gone. The listener must exit with this status. */
  terminated(status: number): void;
}

export class Tty {
  private active = false;
  private readonly decoder = new InputDecoder();
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly listener: TtyListener) {}

  get size(): Size {
    return { width: process.stdout.columns || 80, height: process.stdout.rows || 24 };
  }

  open(askBackground: boolean): void {
    // Node prints its warnings on stderr, across the picture.
    process.removeAllListeners('warning');
    process.on('exit', () => this.release());
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
      process.on(signal, () => this.listener.terminated(128 + os.constants.signals[signal]));
    }
    if (process.platform !== 'win32') {
      process.on('SIGTSTP', () => this.suspend());
      process.on('SIGCONT', () => this.resume());
    }
    const hangUp = (): void => this.listener.terminated(128 + os.constants.signals.SIGHUP);
    process.stdout.on('resize', () => this.listener.cleared()).on('error', hangUp);
    process.stdin.setEncoding('utf8').on('error', hangUp).on('end', hangUp);
    process.stdin.on('data', (text: string) => this.deliver(this.decoder.feed(text)));
    this.acquire();
    if (askBackground) this.write(ASK_BACKGROUND);
  }

  write(text: string): void {
    if (this.active) process.stdout.write(text);
  }

  release(): void {
    if (!this.active) return;
    this.active = false;
    try {
      fs.writeSync(process.stdout.fd, LEAVE_SCREEN);
      process.stdin.setRawMode(false);
    } catch {
      // The terminal has gone, so there is nothing to restore.
    }
  }

  /** Hands the terminal back for good, while the process lives on. */
  close(): void {
    this.release();
    process.stdin.pause();
    for (const signal of ['SIGINT', 'SIGTSTP', 'SIGCONT']) process.removeAllListeners(signal);
  }

  private acquire(): void {
    process.stdin.setRawMode(true);
    this.active = true;
    this.write(ENTER_SCREEN);
  }

  private deliver(inputs: Input[]): void {
    clearTimeout(this.timer);
    const wait = this.decoder.timeoutMs;
    if (wait !== undefined) {
      this.timer = setTimeout(() => this.deliver(this.decoder.giveUp()), wait);
    }
    for (const input of inputs) {
      // In raw mode Ctrl-Z is a byte, not a signal.
      if (input.kind === 'key' && input.key === 'ctrl-z') this.suspend();
      else this.listener.input(input);
    }
  }

  private suspend(): void {
    if (process.platform === 'win32') return;
    this.listener.suspending();
    this.release();
    // The whole group, as a terminal would: under `npm start` the shell is waiting for npm.
    const handlers = process.listeners('SIGTSTP');
    process.removeAllListeners('SIGTSTP');
    process.kill(0, 'SIGTSTP');
    for (const handler of handlers) process.on('SIGTSTP', handler);
    // With no job control the signal is discarded, and no SIGCONT will come.
    this.resume();
  }

  private resume(): void {
    if (this.active) return;
    this.acquire();
    this.listener.resumed();
    this.listener.cleared();
  }
}
