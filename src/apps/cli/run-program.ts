// Runs a program that asks the questions, such as a micromouse, for a game's own command.

import os from 'node:os';
import { plainLine } from '../../engine/text.ts';
import { ChildProgram } from '../../platform/node/child-program.ts';
import { splitCommand } from '../../platform/node/shell-words.ts';
import type { LineHandler, ProgramExit, TimeLimits } from '../../ui/cli.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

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
      wroteError: (text) => process.stderr.write(text.split('\n').map(plainLine).join('\n')),
      flooded: () => end({ cause: 'longLine' }),
      exited: (exit) =>
        end(exit.status === 0 ? { cause: 'finished' } : { cause: 'failed', ...exit }),
      failedToStart: reject,
    });
    const stopAt = (cause: keyof TimeLimits): NodeJS.Timeout =>
      setTimeout(() => end({ cause, seconds: limits[cause] }), 1000 * limits[cause]).unref();
    const [silence, total] = [stopAt('silence'), stopAt('total')];
    endWithUs(program);
  });
}
