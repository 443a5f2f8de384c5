import type { Point } from '../../engine/direction.ts';
import type { Role } from '../../ui/palette.ts';
import type { Grid } from './grid.ts';
import { type Layer, Mark } from './layer.ts';
import type { MazeOptions } from './options.ts';

export type Drawn = Exclude<Mark, typeof Mark.none>;

export interface LegendEntry {
  mark: Drawn;
  label: string;
}

/** The top of a stack or the end of a queue, newest first. */
export interface Listing {
  title: string;
  lines: string[];
}

/** What the current mode shows. */
export interface Content {
  /** `place` takes clicks on cells, `watch` takes none, and `walk` steers. */
  activity: 'place' | 'watch' | 'walk';
  grid: Grid;
  start: Point | null;
  goal: Point | null;
  /** From the bottom up. */
  layers: Layer[];
  legend: LegendEntry[];
  /** To be kept in sight. */
  focus: Point;
  cursor?: Point;
  /** Where the search or the player is. */
  head?: Point;
  listing?: Listing;
}

export interface Scene extends Content {
  walls: MazeOptions['walls'];
  /** Zooms in less zooms out so far. Each screen has its own limits, so it follows the changes. */
  zoomSteps: number;
}

/** A cell. */
export type Target = Point;

export const MARK_COLOURS: Readonly<Record<Drawn, Role>> = {
  [Mark.visited]: 'faint',
  [Mark.frontier]: 'purple',
  [Mark.path]: 'cyan',
  [Mark.shortest]: 'accent',
};

export const END_LOOKS = {
  start: { letter: 'S', label: 'Start', colour: 'green' },
  goal: { letter: 'G', label: 'Goal', colour: 'pink' },
} as const;

export function isSamePlace(
  one: Point | null | undefined,
  other: Point | null | undefined,
): boolean {
  return !!one && !!other && one.x === other.x && one.y === other.y;
}
