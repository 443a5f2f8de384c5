// An outside bot's program, which must answer each line with one line, in time.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { quoted } from '../../engine/text.ts';
import { ChildProgram, type ProcessWatcher } from '../../platform/node/child-program.ts';

/** Allowed for a program's first answer, on top of its other times. */
export const START_UP_SECONDS = 5;
const USE_STDERR = 'Print one line a turn, and anything else to stderr.';

/** Why a bot forfeits its game, as the rest of a sentence that begins "The bot". */
export class BotFault extends Error {}

export interface BotCommand {
  words: string[];
  /** Where it runs, if not where we do. */
  folder?: string;
}

export class BotProcess {
  readonly program: ChildProgram;
  /** An answer, and one line more to show that it wrote too much. */
  private readonly lines: string[] = [];
  private isSending = false;
  /** Set once no more lines can come. */
  private ending: Error | undefined;
  private onChange: (() => void) | undefined;
  private hasStarted = false;
  private spentMs = 0;

  constructor(
    { words, folder }: BotCommand,
    watch: ProcessWatcher,
    private readonly gameSeconds = Infinity,
  ) {
    const end = (cause: Error): void => {
      this.ending ??= cause;
      this.onChange?.();
    };
    this.program = new ChildProgram(
      words,
      {
        line: (text) => {
          if (text && this.lines.length < 2) this.lines.push(text.trimStart());
          this.onChange?.();
        },
        flooded: () => end(new BotFault(`flooded stdout with over 64 KB. ${USE_STDERR}`)),
        exited: ({ status, signal, lastError }) => {
          const how = signal ? `was ended by ${signal}` : `exited with status ${status}`;
          end(new BotFault(`${how} before the game was over${lastError ? `: ${lastError}` : '.'}`));
        },
        failedToStart: end,
      },
      watch,
      folder,
    );
  }

  /** Sends a line and waits for the answer. Throws `BotFault`, or `InputError` if it cannot start. */
  async ask(line: string, seconds: number): Promise<string> {
    if (this.lines.length > 0) {
      throw new BotFault(`wrote ${quoted(this.lines[0])} unasked. ${USE_STDERR}`);
    }
    // An answer counts only once the line has left, or unread lines could pile up here.
    this.isSending = true;
    this.program.send(line, () => {
      this.isSending = false;
      this.onChange?.();
    });
    await this.waitOnGameTime(seconds * 1000);
    // Lets in the stderr that was written before the answer, which has a pipe of its own.
    await nextTurn();
    const answer = this.isSending ? undefined : this.lines.shift();
    if (answer === undefined) throw this.ending ?? this.timeoutFault(seconds);
    return answer;
  }

  private async waitOnGameTime(mostMs: number): Promise<void> {
    const freeMs = this.hasStarted ? 0 : START_UP_SECONDS * 1000;
    const leftMs = this.gameSeconds * 1000 - this.spentMs + freeMs;
    const started = performance.now();
    this.hasStarted = true;
    await this.answerOrEnd(Math.min(mostMs, leftMs));
    this.spentMs += Math.max(0, performance.now() - started - freeMs);
    const isCutShort = leftMs < mostMs && !this.ending && this.lines.length === 0;
    if (isCutShort || this.spentMs > this.gameSeconds * 1000) {
      throw new BotFault(`used up its ${this.gameSeconds} s for the whole game.`);
    }
  }

  private timeoutFault(seconds: number): BotFault {
    if (this.isSending) return new BotFault(`did not read its input in ${seconds} s.`);
    const cure = 'End each answer with a newline and flush stdout (in Python, flush=True).';
    return new BotFault(`gave no answer in ${seconds} s. ${cure}`);
  }

  private answerOrEnd(mostMs: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, mostMs);
      this.onChange = () => {
        if (!this.ending && (this.isSending || this.lines.length === 0)) return;
        clearTimeout(timer);
        resolve();
      };
      this.onChange();
    });
  }
}
