// Finds shortest paths as fast as it can, for the commands and the library, and shows no steps. The
// solvers that a student watches are in step-solvers/.

import { InputError } from '../../../engine/errors.ts';
import type { Point } from '../../../engine/geometry.ts';
import { msg } from '../../../engine/messages.ts';
import { type Cell, cellAt, formatPoint, type Grid, isBlocked, isInside } from '../grid/grid.ts';
import { CornerSearch } from './corner-search.ts';
import { shortestPath } from './flood-fill.ts';
import { lengthOf, type Moves } from './moves.ts';

/** One query does not repay finding the corners, but a second suggests that more will come. */
const FLOODS_BEFORE_CORNERS = 1;

export interface Route {
  length: number;
  cells: Cell[];
}

export function freeCell(grid: Grid, end: 'start' | 'goal', point: Point): Cell {
  if (!isInside(grid, point)) {
    const last = formatPoint({ x: grid.width - 1, y: grid.height - 1 });
    throw new InputError(
      msg(
        'maze.path.offMap',
        '{end, select, start {The start {at} is off the map, which runs from 0,0 to {last}.} ' +
          'other {The goal {at} is off the map, which runs from 0,0 to {last}.}}',
        { end, at: formatPoint(point), last },
      ),
    );
  }
  const cell = cellAt(grid, point);
  if (!isBlocked(grid, cell)) return cell;
  throw new InputError(
    msg(
      'maze.path.onWall',
      '{end, select, start {The start {at} is on a wall.} other {The goal {at} is on a ' +
        'wall.}} Choose a free cell.',
      { end, at: formatPoint(point) },
    ),
  );
}

/** Shortest paths in a grid that no longer changes. It prepares more as more is asked of it. */
export class Pathfinder {
  private readonly searches: Partial<Record<Moves, CornerSearch>> = {};
  private floods = 0;

  constructor(readonly grid: Grid) {}

  /** To the nearest of the goals. Throws `InputError` for an end on a wall or off the map. */
  find(from: Point, goals: readonly Point[], moves: Moves): Route | undefined {
    const start = freeCell(this.grid, 'start', from);
    const ends = goals.map((goal) => freeCell(this.grid, 'goal', goal));
    if (moves === 4 && (ends.length > 1 || this.floods++ < FLOODS_BEFORE_CORNERS)) {
      const cells = shortestPath(this.grid, start, ends);
      return cells && { length: cells.length - 1, cells };
    }
    this.searches[moves] ??= new CornerSearch(this.grid, moves);
    let best: Route | undefined;
    for (const end of ends) {
      const cells = this.searches[moves].find(start, end);
      if (!cells) continue;
      const length = lengthOf(this.grid, cells);
      if (!best || length < best.length) best = { length, cells };
    }
    return best;
  }
}

export function coordinatePairs({ width }: Grid, cells: readonly Cell[]): [number, number][] {
  return cells.map((cell) => [cell % width, (cell / width) | 0]);
}
