// An outside bot's program, which must answer each line with one line, in time.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { quoted } from '../../engine/text.ts';
import { ChildProgram, type ProcessWatcher } from '../../platform/node/child-program.ts';

/** Allowed for a program's first answer, on top of its other times. */
const START_UP_SECONDS = 5;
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
  private turnSeconds = 0;
  private turnLeftMs = 0;
  private gameLeftMs: number;
  /** What is left of the time for starting up, which the game's time does not pay for. */
  private freeMs = 0;
  private turns = 0;
  private hasLookedAhead = false;

  constructor(
    { words, folder }: BotCommand,
    watch: ProcessWatcher,
    private readonly gameSeconds = Infinity,
  ) {
    this.gameLeftMs = gameSeconds * 1000;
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

  /** Starts the time for one answer, which may take several lines. */
  beginTurn(seconds: number): void {
    const freeSeconds = this.turns++ === 0 ? START_UP_SECONDS : 0;
    this.turnSeconds = seconds + freeSeconds;
    this.turnLeftMs = this.turnSeconds * 1000;
    this.freeMs = freeSeconds * 1000;
    this.hasLookedAhead = false;
  }

  /** Runs a simulation on the bot's time. Throws `BotFault` if that runs out. */
  async lookAhead<T>(work: (mostMs: number) => Promise<T>): Promise<T> {
    this.hasLookedAhead = true;
    const result = await this.timed(work);
    if (this.turnLeftMs > 0) return result;
    throw this.lookAheadFault();
  }

  /** Sends a line and waits for the answer. Throws `BotFault`, or `InputError` if it cannot start. */
  async ask(line: string): Promise<string> {
    if (this.lines.length > 0) {
      throw new BotFault(`wrote ${quoted(this.lines[0])} unasked. ${USE_STDERR}`);
    }
    // An answer counts only once the line has left, or unread lines could pile up here.
    this.isSending = true;
    this.program.send(line, () => {
      this.isSending = false;
      this.onChange?.();
    });
    await this.timed((mostMs) => this.answerOrEnd(mostMs));
    // Lets in the stderr that was written before the answer, which has a pipe of its own.
    await nextTurn();
    const answer = this.isSending ? undefined : this.lines.shift();
    if (answer === undefined) throw this.ending ?? this.timeoutFault();
    return answer;
  }

  private async timed<T>(work: (mostMs: number) => Promise<T>): Promise<T> {
    const started = performance.now();
    const result = await work(Math.min(this.turnLeftMs, this.gameLeftMs + this.freeMs));
    const ms = performance.now() - started;
    this.turnLeftMs -= ms;
    this.gameLeftMs -= Math.max(0, ms - this.freeMs);
    this.freeMs = Math.max(0, this.freeMs - ms);
    if (this.gameLeftMs < 0) throw this.gameTimeFault();
    return result;
  }

  private lookAheadFault(): BotFault {
    return new BotFault(`used up its ${this.turnSeconds} s for an answer while looking ahead.`);
  }

  private gameTimeFault(): BotFault {
    return new BotFault(`used up its ${this.gameSeconds} s for the whole game.`);
  }

  private timeoutFault(): BotFault {
    const seconds = this.turnSeconds;
    if (this.gameLeftMs + this.freeMs < this.turnLeftMs) return this.gameTimeFault();
    if (this.isSending) return new BotFault(`did not read its input in ${seconds} s.`);
    if (this.hasLookedAhead) return this.lookAheadFault();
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
