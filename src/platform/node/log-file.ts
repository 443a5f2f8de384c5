import fs from 'node:fs';
import { InputError } from '../../engine/errors.ts';
import { msg } from '../../engine/messages.ts';
import { plainLine } from '../../engine/text.ts';
import { causeOf, codeOf } from './files.ts';

const { O_APPEND, O_CREAT, O_NONBLOCK = 0, O_WRONLY } = fs.constants;
const FLUSH_MS = 100;
const MOST_WAITING_LINES = 2000;
/** A pipe takes a write of up to this many bytes whole or not at all, so no line is ever cut. */
const ATOMIC_BYTES = 512;

/** A log to a file or named pipe. With no reader, or a slow one, it drops lines and never waits. */
export class LogFile {
  private descriptor: number | undefined;
  private waiting: string[] = [];
  private dropped = 0;
  private timer: NodeJS.Timeout | undefined;

  /** Throws `InputError` if the file cannot be written. */
  constructor(private readonly file: string) {
    try {
      this.open();
    } catch (error) {
      const pipeWithoutReader = codeOf(error) === 'ENXIO';
      if (pipeWithoutReader) return;
      throw new InputError(
        msg('file.cannotLog', 'Cannot log to {file}: {cause}.', { file, cause: causeOf(error) }),
      );
    }
  }

  write(ms: number, text: string): void {
    const line = `${(ms / 1000).toFixed(3).padStart(9)}  ${plainLine(text)}`;
    this.waiting.push(`${line.slice(0, ATOMIC_BYTES / 3 - 1)}\n`);
    if (this.waiting.length > MOST_WAITING_LINES) {
      this.dropped += this.waiting.splice(0, MOST_WAITING_LINES / 2).length;
    }
    this.flushSoon();
  }

  flush(): void {
    this.timer = undefined;
    let written = 0;
    try {
      const descriptor = this.descriptor ?? this.open();
      if (this.dropped > 0) fs.writeSync(descriptor, `(${this.dropped} lines were not read)\n`);
      this.dropped = 0;
      for (; written < this.waiting.length; written++) {
        fs.writeSync(descriptor, this.waiting[written]);
      }
    } catch (error) {
      // A full pipe is tried again as it is. One whose reader left must be opened anew.
      if (codeOf(error) !== 'EAGAIN') this.disconnect();
      this.flushSoon();
    }
    this.waiting = this.waiting.slice(written);
  }

  private open(): number {
    this.descriptor = fs.openSync(this.file, O_WRONLY | O_APPEND | O_CREAT | O_NONBLOCK);
    return this.descriptor;
  }

  private disconnect(): void {
    if (this.descriptor !== undefined) fs.closeSync(this.descriptor);
    this.descriptor = undefined;
  }

  private flushSoon(): void {
    this.timer ??= setTimeout(() => this.flush(), FLUSH_MS).unref();
  }
}
