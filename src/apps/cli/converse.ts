import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import os from 'node:os';
import {
  howItEnded,
  killTree,
  lastWordsIn,
  spawnTree,
  startFailure,
} from '../../platform/node/process-tree.ts';
import { splitCommand } from '../../platform/node/shell-words.ts';
import type { LineHandler, ProgramExit, TimeLimits } from '../../ui/cli.ts';

const LONGEST_LINE = 2 ** 16;
const MOST_STDERR = 400;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

function exitParting(status: number | null, signal: string | null, stderr: string): ProgramExit {
  if (status === 0) return { what: 'finished', isFailure: false };
  const how = howItEnded(status, signal);
  const lastWords = lastWordsIn(stderr);
  return { what: lastWords ? `${how}: ${lastWords}` : how, isFailure: true };
}

/** The program leads a process group of its own, which Ctrl-C does not reach. */
function endWithUs(pid: number): () => void {
  const kill = (): void => killTree(pid);
  const leave = (signal: (typeof SIGNALS)[number]): never =>
    process.exit(128 + os.constants.signals[signal]);
  process.on('exit', kill);
  for (const signal of SIGNALS) process.on(signal, leave);
  return () => {
    kill();
    process.off('exit', kill);
    for (const signal of SIGNALS) process.off(signal, leave);
  };
}

function listen(
  child: ChildProcessWithoutNullStreams,
  limits: TimeLimits,
  hear: LineHandler,
): Promise<ProgramExit | undefined> {
  return new Promise((resolve) => {
    let [pending, stderr] = ['', ''];
    const end = (parting?: ProgramExit): void => {
      for (const timer of [silence, total]) clearTimeout(timer);
      for (const pipe of [child.stdin, child.stdout, child.stderr]) pipe.destroy();
      resolve(parting);
    };
    const stopAfter = (seconds: number, what: string): NodeJS.Timeout =>
      setTimeout(() => end({ what, isFailure: false }), 1000 * seconds);
    const silence = stopAfter(
      limits.silence,
      `asked nothing for ${limits.silence} s. If it was waiting, it must flush stdout after each line`,
    );
    const total = stopAfter(limits.total, `was stopped after ${limits.total} s`);
    const say = (line: string): void => {
      silence.refresh();
      child.stdin.write(`${line}\n`);
    };
    // A broken pipe shows as an exit or a silence, and either says more.
    child.stdin.on('error', () => {});
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      stderr = (stderr + text).slice(-MOST_STDERR);
    });
    child.stdout.setEncoding('utf8').on('data', (text: string) => {
      const lines = (pending + text).split('\n');
      pending = lines.pop() ?? '';
      if (!lines.every((line) => hear(line.trimEnd(), say))) end();
      else if (pending.length > LONGEST_LINE)
        end({ what: 'wrote a line of over 64 KB', isFailure: true });
    });
    child.on('close', (status, signal) => end(exitParting(status, signal, stderr)));
  });
}

export async function converse(
  command: string,
  limits: TimeLimits,
  hear: LineHandler,
): Promise<ProgramExit | undefined> {
  const words = splitCommand(command);
  const child = spawnTree(words);
  const { pid } = child;
  if (pid === undefined) {
    const error = await new Promise((resolve) => child.on('error', resolve));
    throw startFailure(words, error);
  }
  const release = endWithUs(pid);
  // Whatever it started could hold the pipes open.
  child.on('exit', () => killTree(pid));
  return listen(child, limits, hear).finally(release);
}
