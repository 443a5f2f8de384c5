import { DIRECTIONS, type Direction, type Point, STEP } from '../../../engine/geometry.ts';
import { tilesOf, WALL } from '../mazes/tiles.ts';
import type { Maze } from '../rules/types.ts';

/** Walls are drawn as lines through the middle of their tiles, which leaves roomy corridors. */
export interface WallPiece extends Point {
  /** The ways in which a line leaves it. */
  lines: Direction[];
  /** The square between it and the tile below and to its right lies inside a block. */
  filled: boolean;
  /** No floor touches it, so no outline passes through it. */
  buried: boolean;
}

export function wallPieces(maze: Maze): WallPiece[] {
  const isWall = (x: number, y: number): boolean => maze[y]?.[x] === WALL;
  return tilesOf(maze, WALL).map(({ x, y }) => {
    const solid = (dx: number, dy: number): boolean =>
      isWall(x + dx, y) && isWall(x, y + dy) && isWall(x + dx, y + dy);
    const lines = DIRECTIONS.filter((direction) => {
      const { x: dx, y: dy } = STEP[direction];
      const inside = solid(dx || -1, dy || -1) && solid(dx || 1, dy || 1);
      return isWall(x + dx, y + dy) && !inside;
    });
    const filled = solid(1, 1);
    return { x, y, lines, filled, buried: filled && lines.length === 0 };
  });
}
