// Names a game's actions, and finds the cell of the view's grid that each one is about.

import type { Direction, Point } from '../../../engine/geometry.ts';
import { isRecord } from '../../../engine/parse.ts';
import { capitalised } from '../../../engine/text.ts';
import { type Block, inline, spaced } from './outline.ts';

export type Grid = Extract<Block, { kind: 'grid' }>;

/** `{ type: 'take', count: 2 }` is "Take 2". Where there are several values, each is named. */
export function actionLabel(action: unknown): string {
  if (!isRecord(action) || typeof action.type !== 'string') return capitalised(inline(action));
  const { type, ...rest } = action;
  const values = Object.values(rest);
  const name = capitalised(spaced(type));
  if (values.length === 0) return name;
  const isPlain = values.length === 1 && typeof values[0] !== 'boolean';
  return `${name} ${inline(isPlain ? values[0] : rest)}`;
}

/** The grid that actions can point at. With several, nothing says which one they mean. */
export function onlyGrid(blocks: readonly Block[]): Grid | undefined {
  const grids = blocks.filter((block) => block.kind === 'grid');
  return grids.length === 1 ? grids[0] : undefined;
}

function placeOf(action: unknown, { rows }: Grid): Point | undefined {
  if (!isRecord(action)) return undefined;
  const width = rows[0].length;
  const index = action.cell ?? action.square;
  const x = typeof index === 'number' ? index % width : (action.x ?? action.column ?? action.col);
  const y = typeof index === 'number' ? Math.floor(index / width) : (action.y ?? action.row);
  if (typeof x !== 'number' || typeof y !== 'number') return undefined;
  return rows[y]?.[x] === undefined ? undefined : { x, y };
}

/** By action. An action has no cell if it shares one with another, since a click could mean either. */
export function placesOf(
  actions: readonly unknown[],
  grid: Grid | undefined,
): (Point | undefined)[] {
  const places = actions.map((action) => grid && placeOf(action, grid));
  const uses = new Map<string, number>();
  for (const place of places) uses.set(cellKey(place), (uses.get(cellKey(place)) ?? 0) + 1);
  return places.map((place) => (uses.get(cellKey(place)) === 1 ? place : undefined));
}

export function cellKey(place: Point | undefined): string {
  return `${place?.x},${place?.y}`;
}

/** The index of the nearest place in a direction. Straight ahead counts as nearer than aslant. */
export function nearest(places: readonly Point[], from: number, direction: Direction): number {
  const sign = direction === 'left' || direction === 'up' ? -1 : 1;
  const [along, across] =
    direction === 'left' || direction === 'right' ? (['x', 'y'] as const) : (['y', 'x'] as const);
  let best = { index: from, cost: Number.POSITIVE_INFINITY };
  for (const [index, place] of places.entries()) {
    const ahead = sign * (place[along] - places[from][along]);
    const cost = ahead + 3 * Math.abs(place[across] - places[from][across]);
    if (ahead > 0 && cost < best.cost) best = { index, cost };
  }
  return best.index;
}
