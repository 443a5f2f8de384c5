// The `tickcade/maze` entry point: reads a maze file and finds shortest paths in it. All that it
// exports is released, and its errors are in English.

import { InputError } from '../../engine/errors.ts';
import type { Point } from '../../engine/geometry.ts';
import { english } from '../../engine/messages.ts';
import { decodePictureSync } from '../../engine/pictures/decode-sync.ts';
import { pictureFormat } from '../../engine/pictures/picture.ts';
import { coordinatePairs, Pathfinder } from './fast-pathfinder/pathfinder.ts';
import { checkPixels, type MazeFile } from './formats/maze-file.ts';
import { readPicture } from './formats/picture/read.ts';
import { readText } from './formats/read.ts';
import { cellAt, isBlocked, isInside } from './grid/grid.ts';

export { InputError };

/** `[x, y]` from 0, with the origin top left. */
export type Position = readonly [x: number, y: number];

export interface Maze {
  readonly format: 'movingai' | 'thin' | 'num' | 'blocks' | 'png' | 'jpeg' | 'gif' | 'bmp';
  readonly width: number;
  readonly height: number;
  /** The start that the file marks or implies, if any. */
  readonly start: Position | null;
  readonly goals: readonly Position[];
  /** What the reader took for granted, such as which digit is the wall. */
  readonly notes: readonly string[];
  /** Whether this is a cell on which a path can stand. */
  isFree(x: number, y: number): boolean;
}

export interface ReadOptions {
  /** Which digit is the wall in a grid of 0 and 1. Without it, the grid needs an outer wall. */
  wall?: 0 | 1;
}

export interface PathOptions {
  /** 4 by default. With 8, a diagonal costs √2 and cuts no corner. */
  moves?: 4 | 8;
}

export interface Path {
  length: number;
  /** Every cell, both ends included. */
  path: [x: number, y: number][];
}

const pathfinders = new WeakMap<Maze, Pathfinder>();

function pointFrom(end: string, position: Position): Point {
  const [x, y] = Array.isArray(position) ? position : [NaN, NaN];
  if (Number.isInteger(x) && Number.isInteger(y)) return { x, y };
  throw new InputError(`The ${end} must be [x, y], two whole numbers.`);
}

function readFile(bytes: Uint8Array, wall: ReadOptions['wall']): MazeFile {
  const format = pictureFormat(bytes);
  if (!format) return readText(bytes, wall);
  return readPicture(decodePictureSync(bytes, format, checkPixels), format);
}

/** Reads any supported format, told by its content. Throws `InputError`. */
export function readMaze(content: Uint8Array | ArrayBuffer | string, options?: ReadOptions): Maze {
  const wall = options?.wall;
  if (![undefined, 0, 1].includes(wall)) throw new InputError('wall must be 0 or 1.');
  const bytes =
    typeof content === 'string' ? new TextEncoder().encode(content) : new Uint8Array(content);
  const { format, grid, start, goals, notes = [] } = readFile(bytes, wall);
  const maze: Maze = {
    format,
    width: grid.width,
    height: grid.height,
    start: start && [start.x, start.y],
    goals: goals.map(({ x, y }) => [x, y]),
    notes: notes.map(english),
    isFree: (x, y) => isInside(grid, { x, y }) && !isBlocked(grid, cellAt(grid, { x, y })),
  };
  pathfinders.set(maze, new Pathfinder(grid));
  return Object.freeze(maze);
}

/** A shortest path, or null. Throws `InputError` for an end on a wall or off the map. */
export function findPath(
  maze: Maze,
  from: Position,
  to: Position,
  { moves = 4 }: PathOptions = {},
): Path | null {
  const pathfinder = pathfinders.get(maze);
  if (!pathfinder) throw new InputError('The maze must be one that readMaze returned.');
  if (moves !== 4 && moves !== 8) throw new InputError('moves must be 4 or 8.');
  const route = pathfinder.find(pointFrom('start', from), [pointFrom('goal', to)], moves);
  if (!route) return null;
  return { length: route.length, path: coordinatePairs(pathfinder.grid, route.cells) };
}
