// Runs a program that asks the questions, such as a micromouse, for a game's own command.
import os from 'node:os';
import { ChildProgram } from '../../platform/node/child-program.ts';
import { splitCommand } from '../../platform/node/shell-words.ts';
import type { LineHandler, ProgramExit, TimeLimits } from '../../ui/cli.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const FLUSH = 'If it was waiting, it must flush stdout after each line';

/** Ctrl-C does not reach the program's process group, so we end it on our way out. */
function endWithUs(program: ChildProgram): void {
  process.on('exit', () => program.kill());
  for (const signal of SIGNALS) {
    process.on(signal, () => process.exit(128 + os.constants.signals[signal]));
  }
}

export function runProgram(
  command: string,
  limits: TimeLimits,
  handle: LineHandler,
): Promise<ProgramExit | undefined> {
  return new Promise((resolve, reject) => {
    let isOver = false;
    const end = (exit?: ProgramExit): void => {
      isOver = true;
      for (const timer of [silence, total]) clearTimeout(timer);
      resolve(program.close(false).then(() => exit));
    };
    const reply = (line: string): void => {
      silence.refresh();
      program.send(line);
    };
    const program = new ChildProgram(splitCommand(command), {
      line: (text) => isOver || handle(text, reply) || end(),
      flooded: () => end({ what: 'wrote a line of over 64 KB', isFailure: true }),
      exited: ({ isClean, how, lastError }) => {
        const failure = lastError ? `${how}: ${lastError}` : how;
        end({ what: isClean ? 'finished' : failure, isFailure: !isClean });
      },
      failedToStart: reject,
    });
    const stopAfter = (seconds: number, what: string): NodeJS.Timeout =>
      setTimeout(() => end({ what, isFailure: false }), 1000 * seconds).unref();
    const silence = stopAfter(limits.silence, `asked nothing for ${limits.silence} s. ${FLUSH}`);
    const total = stopAfter(limits.total, `was stopped after ${limits.total} s`);
    endWithUs(program);
  });
}
