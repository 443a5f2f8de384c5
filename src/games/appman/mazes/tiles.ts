import type { Point } from '../../../engine/geometry.ts';
import type { Maze } from '../rules/types.ts';

export const WALL = '#';
export const COIN = '.';
export const PELLET = 'o';
export const DOOR = '-';
const FLOOR = ' ';

/** The maze without its starting marks, and with one mark for walls. */
export function terrainOf(maze: Maze): Maze {
  return maze.map((row) => row.replaceAll('%', WALL).replace(/[PG]/g, FLOOR));
}

/** Every tile that holds this mark, in reading order. */
export function tilesOf(maze: Maze, mark: string): Point[] {
  const tiles: Point[] = [];
  maze.forEach((row, y) => {
    for (let x = row.indexOf(mark); x >= 0; x = row.indexOf(mark, x + 1)) tiles.push({ x, y });
  });
  return tiles;
}

/** Coins and pellets. */
export function foodOf(maze: Maze): Point[] {
  return [...tilesOf(maze, COIN), ...tilesOf(maze, PELLET)];
}

export function withMarkAt(maze: Maze, { x, y }: Point, mark: string): Maze {
  return maze.with(y, maze[y].slice(0, x) + mark + maze[y].slice(x + 1));
}

export function withFloorAt(maze: Maze, tile: Point): Maze {
  return withMarkAt(maze, tile, FLOOR);
}
