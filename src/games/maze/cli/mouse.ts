import { InputError, naming } from '../../../engine/errors.ts';
import { english, msg, type Text } from '../../../engine/messages.ts';
import type { Cli, ProgramExit } from '../../../ui/cli.ts';
import { type Flags, numberField, numberIn } from '../../../ui/flags.ts';
import { t, translate } from '../../../ui/language.ts';
import { freeCell } from '../fast-pathfinder/pathfinder.ts';
import { animationFrames } from '../mouse/animation.ts';
import { Mouse } from '../mouse/mouse.ts';
import { conflictingFlags, endsOf, openMaze } from './files.ts';

const CAP = numberField('cap', 'Stop after this many answered commands', 100_000, [1, 5_000_000]);
const TIMEOUT = numberField(
  'timeout',
  'Stop after this many seconds with no such command',
  10,
  [1, 3600],
);
const SECONDS = numberField('seconds', 'Stop after this many seconds in all', 120, [1, 86_400]);
export const MOUSE_FIELDS = [CAP, TIMEOUT, SECONDS];

const FRAME_MS = 40;
const MOST_FRAMES = 750;
const MOST_CELLS_SHOWN = 250_000;

interface RunEnding {
  commands: number;
  /** A sentence on why the run is over. */
  ended: Text;
  isBroken: boolean;
}

function describeFailure(exit: Extract<ProgramExit, { cause: 'failed' }>): Text {
  const { status, signal, lastError } = exit;
  const values = {
    status: status ?? 0,
    signal: signal ?? '',
    lastError,
    saidWhy: lastError !== '',
  };
  return signal
    ? msg(
        'maze.mouse.killed',
        '{saidWhy, select, true {The mouse was ended by {signal}: {lastError}.} other {The mouse ' +
          'was ended by {signal}.}}',
        values,
      )
    : msg(
        'maze.mouse.failed',
        '{saidWhy, select, true {The mouse exited with status {status}: {lastError}.} other {The ' +
          'mouse exited with status {status}.}}',
        values,
      );
}

function describeExit(exit: ProgramExit): Text {
  switch (exit.cause) {
    case 'finished':
      return msg('maze.mouse.finished', 'The mouse finished.');
    case 'longLine':
      return msg('maze.mouse.longLine', 'The mouse wrote a line of over 64 KB.');
    case 'silence':
      return msg(
        'maze.mouse.silent',
        'The mouse asked nothing for {seconds} s. If it was waiting, it must flush stdout after ' +
          'each line.',
        { seconds: exit.seconds },
      );
    case 'total':
      return msg('maze.mouse.outOfTime', 'The mouse was stopped after {seconds} s.', {
        seconds: exit.seconds,
      });
    case 'failed':
      return describeFailure(exit);
  }
}

async function drive(mouse: Mouse, flags: Flags, commandLine: Cli): Promise<RunEnding> {
  const cap = numberIn(flags, CAP);
  const limits = { silence: numberIn(flags, TIMEOUT), total: numberIn(flags, SECONDS) };
  let commands = 0;
  const exit = await commandLine.runProgram(String(flags.exec), limits, (line, say) => {
    const answer = mouse.execute(line);
    if (answer === undefined) return true;
    say(String(answer));
    return ++commands < cap;
  });
  const ended = exit
    ? describeExit(exit)
    : msg(
        'maze.mouse.capped',
        'The mouse was stopped at the cap of {cap, plural, one {# command} other {# commands}}.',
        { cap },
      );
  return { commands, ended, isBroken: exit?.cause === 'failed' || exit?.cause === 'longLine' };
}

function report({ stats, crashes }: Mouse, { ended }: RunEnding): string {
  const { best, total, score } = stats;
  const inWords = ({ distance, turns }: typeof total): Text =>
    msg(
      'maze.mouse.tally',
      '{distance, plural, one {# cell} other {# cells}}, {turns, plural, one {# turn} other ' +
        '{# turns}}',
      { distance, turns },
    );
  return [
    translate(ended),
    best
      ? t('maze.mouse.reached', 'It reached the goal. Best run: {tally}.', { tally: inWords(best) })
      : t('maze.mouse.notReached', 'It never reached the goal.'),
    t('maze.mouse.total', 'In all: {tally}, {crashes, plural, one {# crash} other {# crashes}}.', {
      tally: inWords(total),
      crashes,
    }),
    t('maze.mouse.score', 'Score: {score} (lower is better).', { score }),
  ].join('\n');
}

export async function runMouse(file: string, flags: Flags, commandLine: Cli): Promise<void> {
  if (flags.show && flags.json) throw conflictingFlags('show', 'json');
  const maze = await openMaze(file, flags, commandLine);
  const { grid } = maze;
  if (flags.show && grid.cells.length > MOST_CELLS_SHOWN) {
    throw new InputError(
      msg(
        'maze.mouse.tooLargeToShow',
        '{file} is too large for --show: the limit is {most} cells.',
        { file, most: MOST_CELLS_SHOWN },
      ),
    );
  }
  const ends = endsOf(file, maze, flags);
  const mouse = await naming(file, () => {
    const goals = ends.goals.map((goal) => freeCell(grid, 'goal', goal));
    return new Mouse(grid, freeCell(grid, 'start', ends.start), goals);
  });
  const ending = await drive(mouse, flags, commandLine);
  const { stats, poses, crashes } = mouse;
  if (!stats.best || ending.isBroken) commandLine.answerNo();

  if (flags.show) {
    const stride = Math.ceil(poses.length / MOST_FRAMES);
    await commandLine.animate(animationFrames({ grid, ...ends }, poses, stride), FRAME_MS);
  }
  if (!flags.json) return commandLine.print(report(mouse, ending));
  const { best = null, total, score } = stats;
  const { commands } = ending;
  const ended = english(ending.ended);
  commandLine.printJson({ reached: best !== null, score, best, total, crashes, commands, ended });
}
