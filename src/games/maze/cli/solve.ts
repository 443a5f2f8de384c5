import { InputError, naming } from '../../../engine/errors.ts';
import { english, type Text } from '../../../engine/messages.ts';
import { parseValue } from '../../../engine/options.ts';
import type { Cli } from '../../../ui/cli.ts';
import { choiceField, type Flags } from '../../../ui/flags.ts';
import { t } from '../../../ui/language.ts';
import type { Moves } from '../fast-pathfinder/moves.ts';
import { coordinatePairs, Pathfinder, type Route } from '../fast-pathfinder/pathfinder.ts';
import type { MazeDrawing } from '../formats/drawing.ts';
import { isPicture, type MazeFile } from '../formats/maze-file.ts';
import { LENGTH_TOLERANCE, type Query, readScenario } from '../formats/scenario.ts';
import { shrink } from '../formats/shrink.ts';
import { textPreview } from '../formats/text-preview.ts';
import { cellAt, formatPoint, pointOf } from '../grid/grid.ts';
import { conflictingFlags, endsOf, openMaze, outputOf, writeOutput } from './files.ts';

const MOST_SCENARIO_BYTES = 64 * 2 ** 20;
const MISMATCHES_SHOWN = 10;

export const MOVES = choiceField('moves', 'The directions of a step, 8 by default with --scen', [
  '4',
  '8',
]);

function movesIn(flags: Flags, usual: Moves): Moves {
  return Number(parseValue(MOVES, flags.moves ?? String(usual))) as Moves;
}

const rounded = (length: number): number => Number(length.toFixed(4));

/** A picture's corridors are many pixels wide, and one character will do. */
function forScreen(maze: MazeFile, drawing: MazeDrawing): MazeDrawing {
  if (!isPicture(maze)) return drawing;
  const small = shrink({ ...maze, start: drawing.start, goals: [...drawing.goals] });
  const path = drawing.path?.map((cell) =>
    cellAt(small.grid, small.moved(pointOf(maze.grid, cell))),
  );
  return { ...small, path };
}

function describeRoute(maze: MazeFile, route: Route | undefined): string {
  if (!route) return t('maze.solve.noPath', 'No path joins the start and the goal.');
  const [from, to] = [route.cells[0], route.cells[route.cells.length - 1]].map((cell) =>
    formatPoint(pointOf(maze.grid, cell)),
  );
  const values = { from, to, length: rounded(route.length) };
  return isPicture(maze)
    ? t(
        'maze.solve.foundPixels',
        'The shortest path from {from} to {to} has length {length} pixels.',
        values,
      )
    : t('maze.solve.found', 'The shortest path from {from} to {to} has length {length}.', values);
}

export async function solve(file: string, flags: Flags, commandLine: Cli): Promise<void> {
  const moves = movesIn(flags, 4);
  const output = outputOf(flags);
  const maze = await openMaze(file, flags, commandLine);
  const { grid } = maze;
  const ends = endsOf(file, maze, flags);
  const route = await naming(file, () => new Pathfinder(grid).find(ends.start, ends.goals, moves));
  const path = flags.solution ? route?.cells : undefined;
  const drawing = { grid, frame: maze.frame, isPicture: isPicture(maze), ...ends, path };
  if (output.file) await writeOutput(drawing, output, commandLine);
  if (!route) commandLine.answerNo();

  if (flags.json) {
    const pairs = coordinatePairs(grid, route?.cells ?? []);
    commandLine.printJson({
      found: route !== undefined,
      length: route?.length ?? null,
      path: pairs,
    });
  } else if (output.file) {
    const values = { result: describeRoute(maze, route), file: output.file };
    commandLine.print(t('maze.solve.wrote', '{result} Wrote {file}.', values));
  } else if (flags.format) await writeOutput(drawing, output, commandLine);
  else {
    const picture = textPreview(forScreen(maze, drawing), commandLine.columns());
    commandLine.print(picture + describeRoute(maze, route));
  }
}

interface Answer {
  line: number;
  expected: number;
  length: number | null;
  /** Why it could not be asked: an end is on a wall or off the map. */
  problem?: Text;
}

function answer(pathfinder: Pathfinder, { line, from, to, expected }: Query, moves: Moves): Answer {
  try {
    return { line, expected, length: pathfinder.find(from, [to], moves)?.length ?? null };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { line, expected, length: null, problem: error.text };
  }
}

function isMismatch({ length, expected }: Answer): boolean {
  return length === null || Math.abs(length - expected) > LENGTH_TOLERANCE;
}

function describeMismatch({ line, expected, length, problem }: Answer): string {
  if (problem) return t('maze.scenario.problem', 'Line {line}: {problem}', { line, problem });
  const values = { line, expected, found: rounded(length ?? 0) };
  return length !== null
    ? t('maze.scenario.mismatch', 'Line {line}: expected {expected}, found {found}.', values)
    : t('maze.scenario.noPath', 'Line {line}: expected {expected}, found no path.', values);
}

export async function solveScenario(file: string, flags: Flags, commandLine: Cli): Promise<void> {
  const stray = ['from', 'to', 'out', 'format'].find((key) => flags[key] !== undefined);
  if (stray) throw conflictingFlags(stray, 'scen');
  const moves = movesIn(flags, 8);
  const { grid } = await openMaze(file, flags, commandLine);
  const scenario = String(flags.scen);
  const bytes = commandLine.readFile(scenario, MOST_SCENARIO_BYTES);
  const asked = await naming(scenario, () => readScenario(bytes, grid));
  const pathfinder = new Pathfinder(grid);
  const answers = asked.map((query) => answer(pathfinder, query, moves));
  const wrong = answers.filter(isMismatch);
  if (wrong.length > 0) commandLine.answerNo();
  const tally = t(
    'maze.scenario.tally',
    '{queries, plural, one {# query} other {# queries}}, {wrong, plural, one {# mismatch} ' +
      'other {# mismatches}}.',
    { queries: answers.length, wrong: wrong.length },
  );
  if (!flags.json) {
    const shown = wrong.slice(0, MISMATCHES_SHOWN).map(describeMismatch);
    return commandLine.print([...shown, tally].join('\n'));
  }
  const queries = answers.map(({ length, expected, problem }) => ({
    length,
    expected,
    problem: problem && english(problem),
  }));
  commandLine.printJson({ queries, mismatches: wrong.length });
}
