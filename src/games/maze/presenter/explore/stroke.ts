import type { Point } from '../../../../engine/geometry.ts';
import { cellAt, type Grid, isOpen, sideOf } from '../../grid/grid.ts';
import { groundOf, whyWallIsFixed } from '../../rules/edit.ts';
import type { ExploreAction } from '../../rules/types.ts';
import type { DrawingTool, Target } from '../scene.ts';

type StrokeAction = Extract<ExploreAction, { type: 'wall' | 'paint' }>;

/** Every cell from one point to another, without the first. */
function cellsBetween(from: Point, to: Point): Point[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  return Array.from({ length: steps }, (_, index) => ({
    x: Math.round(from.x + ((to.x - from.x) * (index + 1)) / steps),
    y: Math.round(from.y + ((to.y - from.y) * (index + 1)) / steps),
  }));
}

/** One press and drag. What lies under the press decides whether it draws or erases. */
export class Stroke {
  readonly first: StrokeAction;
  private last: Point;

  constructor(
    private readonly kind: DrawingTool,
    grid: Grid,
    { x, y, side }: Target,
  ) {
    const cell = cellAt(grid, { x, y });
    this.last = { x, y };
    if (kind === 'wall') {
      this.first = { type: 'wall', x, y, side, stands: isOpen(grid, cell, sideOf(side)) };
    } else {
      const ground = groundOf(grid, cell) === kind ? 'floor' : kind;
      this.first = { type: 'paint', x, y, ground };
    }
  }

  /** The changes on the way to a point. A wall keeps to its line, even under a shaky hand. */
  extendTo(grid: Grid, point: Point): StrokeAction[] {
    const { first, last } = this;
    const to = { x: point.x, y: point.y };
    if (first.type === 'wall') {
      const axis = sideOf(first.side) & 1 ? 'x' : 'y';
      to[axis] = first[axis];
    }
    this.last = to;
    return cellsBetween(last, to)
      .filter((at) => this.changes(grid, at))
      .map((at) => ({ ...first, ...at }));
  }

  private changes(grid: Grid, at: Point): boolean {
    const { first, kind } = this;
    const cell = cellAt(grid, at);
    if (first.type === 'paint') {
      const ground = groundOf(grid, cell);
      return first.ground === 'floor' ? ground === kind : ground !== kind && ground !== 'block';
    }
    const side = sideOf(first.side);
    return !whyWallIsFixed(grid, cell, side) && isOpen(grid, cell, side) === first.stands;
  }
}
