import { InputError } from '../../../engine/errors.ts';
import type { Point } from '../../../engine/geometry.ts';
import { msg } from '../../../engine/messages.ts';
import { decodeText } from '../../../engine/text.ts';
import type { Grid } from '../grid/grid.ts';
import { numberedLines } from './maze-text.ts';

/** Some published lengths have only two decimals. */
export const LENGTH_TOLERANCE = 0.0051;
const MOST_QUERIES = 500_000;

export interface Query {
  line: number;
  from: Point;
  to: Point;
  expected: number;
}

function queryOn(line: number, text: string, grid: Grid): Query {
  const fields = text.split(/\s+/);
  // Counted from the end, because the map's name may hold spaces.
  const numbers = fields.slice(-7).map(Number);
  const [width, height, fromX, fromY, toX, toY, expected] = numbers;
  if (
    fields.length < 9 ||
    !numbers.slice(0, 6).every(Number.isInteger) ||
    !Number.isFinite(expected)
  ) {
    throw new InputError(
      msg(
        'maze.scenario.badLine',
        'Line {line} should be bucket, map, width, height, start x and y, goal x and y, and ' +
          'length.',
        { line },
      ),
    );
  }
  if (width !== grid.width || height !== grid.height) {
    throw new InputError(
      msg(
        'maze.scenario.otherMap',
        'Line {line} is for a map of {width} by {height}, but this one is {mapWidth} by ' +
          '{mapHeight}.',
        { line, width, height, mapWidth: grid.width, mapHeight: grid.height },
      ),
    );
  }
  return { line, from: { x: fromX, y: fromY }, to: { x: toX, y: toY }, expected };
}

/** A Moving AI `.scen` file. */
export function readScenario(bytes: Uint8Array, grid: Grid): Query[] {
  const lines = numberedLines(decodeText(bytes));
  if (!/^version\s+1(\.0)?$/i.test(lines.next().value?.[1] ?? '')) {
    throw new InputError(
      msg('maze.scenario.notOne', 'This is not a scenario file, which begins with "version 1".'),
    );
  }
  const queries = Array.from(lines, ([line, text], index) => {
    if (index === MOST_QUERIES) {
      throw new InputError(
        msg('maze.scenario.tooLong', 'Line {line} goes over the limit of {most} queries.', {
          line,
          most: MOST_QUERIES,
        }),
      );
    }
    return queryOn(line, text, grid);
  });
  if (queries.length === 0)
    throw new InputError(msg('maze.scenario.empty', 'The scenario file has no queries.'));
  return queries;
}
