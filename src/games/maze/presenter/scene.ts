// What the presenters hand to the two painters, and the colours and letters that both painters use.
// Labels are translated as they are painted.

import { clamp, DIRECTIONS, type Direction, type Point, STEP } from '../../../engine/geometry.ts';
import { msg, type Text } from '../../../engine/messages.ts';
import type { Colour } from '../../../ui/palette.ts';
import { type Grid, isInside } from '../grid/grid.ts';
import { Mark, type Overlay } from '../grid/overlay.ts';
import { LABELS } from '../rules/labels.ts';
import type { MazeOptions } from '../rules/options.ts';
import { ENDS, type Ends } from '../rules/types.ts';

export type VisibleMark = Exclude<Mark, typeof Mark.none>;

export interface LegendEntry {
  mark: VisibleMark;
  label: Text;
}

/** Beside the maze: the newest cells of a stack or queue, or who has finished a race. */
export interface SideList {
  title: Text;
  lines: string[];
}

export interface Caption {
  title: string;
  note: string;
  facts: string[];
}

/** One picture of the maze. Solvers that run side by side have one each. */
export interface Pane {
  /** From the bottom up. */
  overlays: Overlay[];
  /** To be kept in sight. */
  focus: Point;
  /** Where the search or the player is. */
  head?: Point;
  caption?: Caption;
}

/** An end or a rival, which is drawn as a letter. */
interface Piece {
  letter: string;
  label: Text;
  colour: Colour;
}

export type PlacedPiece = Piece & Point;

/** With a side, it points at that wall of its cell. */
export type Cursor = Point & { side?: Direction };

/** Each id is also that of the command that takes the tool. */
export const DRAWING_TOOLS = [
  { id: 'wall', label: msg('maze.label.walls', 'Walls'), key: '3' },
  { id: 'mud', label: msg('maze.tool.mud', 'Mud'), key: '4' },
  { id: 'block', label: LABELS.blocks, key: '5' },
] as const;

export type DrawingTool = (typeof DRAWING_TOOLS)[number]['id'];

/** What the current mode shows. */
export interface ModeScene extends Ends {
  /** `place` takes clicks, `draw` takes strokes, `watch` takes neither, and `walk` steers. */
  activity: 'place' | 'draw' | 'watch' | 'walk';
  grid: Grid;
  panes: Pane[];
  legend: LegendEntry[];
  cursor?: Cursor;
  tool?: DrawingTool;
  rivals?: PlacedPiece[];
  /** From 0 to 1, just after the player has reached the goal. */
  celebration?: number;
  sideList?: SideList;
}

export interface Scene extends ModeScene {
  walls: MazeOptions['walls'];
  /** Zooming in adds 1 and out subtracts 1. Each screen applies its own limits. */
  zoomSteps: number;
}

export type PaneScene = Scene & Pane;

/** A cell, and the side of it that is nearest. */
export interface Target extends Point {
  side: Direction;
}

/** `place` is in cells, with fractions. */
export function targetAt(grid: Grid, place: Point): Target | undefined {
  const cell = { x: Math.floor(place.x), y: Math.floor(place.y) };
  const [across, down] = [place.x - cell.x, place.y - cell.y];
  const gaps = [down, across, 1 - down, 1 - across];
  const side = DIRECTIONS[gaps.lastIndexOf(Math.min(...gaps))];
  return isInside(grid, cell) ? { ...cell, side } : undefined;
}

/** The point so many cells on, or as far as the border allows. */
export function movedWithin(
  point: Point,
  direction: Direction,
  size: { width: number; height: number },
  cells = 1,
): Point {
  return {
    x: clamp(point.x + cells * STEP[direction].x, 0, size.width - 1),
    y: clamp(point.y + cells * STEP[direction].y, 0, size.height - 1),
  };
}

export const MARK_COLOURS: Readonly<Record<VisibleMark, Colour>> = {
  [Mark.visited]: 'faint',
  [Mark.frontier]: 'purple',
  [Mark.path]: 'cyan',
  [Mark.shortest]: 'accent',
};

/** For marks that fill their cells, among walls that are `faint`. */
export const AREA_COLOURS = { ...MARK_COLOURS, [Mark.visited]: 'tintBlue' } as const;

export const SPEED_KEYS = '↑↓';

export const END_PIECES = {
  start: { letter: 'S', label: msg('maze.label.start', 'Start'), colour: 'green' },
  goal: { letter: 'G', label: msg('maze.label.goal', 'Goal'), colour: 'pink' },
} as const;

/** A maze that is being made has none. */
export function legendPieces({ activity, start, rivals = [] }: ModeScene): Piece[] {
  return activity === 'watch' && !start ? [] : [END_PIECES.start, END_PIECES.goal, ...rivals];
}

/** From the bottom up. The goal is on top, since rivals who have finished stay on it. */
export function placedPieces(scene: ModeScene): PlacedPiece[] {
  const [start, goal] = ENDS.map((end) =>
    scene[end] ? [{ ...scene[end], ...END_PIECES[end] }] : [],
  );
  return [...start, ...(scene.rivals ?? []), ...goal];
}
