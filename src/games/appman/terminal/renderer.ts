// What the two ways of drawing the maze share. A dot is the smallest thing that one can draw: a
// cell for glyphs, and half a cell for pixels.
import { type Point, STEP } from '../../../engine/geometry.ts';
import { Layer } from '../../../ui/terminal/layer.ts';
import type { Rect, Size, Surface } from '../../../ui/terminal/surface.ts';
import { COIN, PELLET, tilesOf } from '../mazes/tiles.ts';
import type { Figure, Scene } from '../presenter/scene.ts';
import type { Maze } from '../rules/types.ts';

/** In dots. Figures are drawn a little ahead, so one seen at an opening can still turn into it. */
const LEAD = 1 / 6;

/** The size of a maze in which each tile is `tile.x` by `tile.y`. */
export function gridSize(maze: Maze, tile: Point): Size {
  return { width: (maze[0].length - 1) * tile.x + 1, height: (maze.length - 1) * tile.y + 1 };
}

/** Which of two poses to show. It changes only with the dot, so it costs no extra output. */
export function poseAt({ x, y }: Point): number {
  return (x + y) & 1;
}

export abstract class MazeRenderer {
  /** They blink, so they are no part of the background. */
  protected pellets: readonly Point[] = [];
  private readonly background = new Layer();
  private shown: Maze = [];

  /** The size of a tile, in cells and in dots. */
  constructor(
    readonly cells: Point,
    protected readonly dots: Point,
  ) {}

  /** Walls and coins are drawn once. After that, only coins that go or come back are touched. */
  paint(surface: Surface, scene: Scene): void {
    const inputs = [scene.walls, scene.animations.wallColours];
    const kept = this.background.prepare(surface, inputs, (blank) => {
      this.paintWalls(blank, scene);
      this.shown = [];
    });
    if (scene.maze !== this.shown) this.updateCoins(kept, scene.maze);
    this.background.stampOn(surface);
    this.paintForeground(surface, scene);
  }

  cellOf({ x, y }: Point): Point {
    return { x: Math.round(x * this.cells.x), y: Math.floor(y * this.cells.y + 0.25) };
  }

  /** The cells that a figure covers. */
  abstract extentOf(figure: Figure): Rect;
  protected abstract paintWalls(surface: Surface, scene: Scene): void;
  protected abstract paintCoin(surface: Surface, tile: Point, present: boolean): void;
  protected abstract paintForeground(surface: Surface, scene: Scene): void;

  /** The dot on which to centre a figure. */
  protected dotOf({ x, y, heading }: Figure): Point {
    const { dots } = this;
    const step = STEP[heading ?? 'up'];
    return { x: Math.round(x * dots.x + step.x * LEAD), y: Math.round(y * dots.y + step.y * LEAD) };
  }

  private updateCoins(surface: Surface, maze: Maze): void {
    maze.forEach((row, y) => {
      const before = this.shown[y] ?? '';
      if (row === before) return;
      for (let x = 0; x < row.length; x++) {
        const present = row[x] === COIN;
        if (present !== (before[x] === COIN)) this.paintCoin(surface, { x, y }, present);
      }
    });
    this.pellets = tilesOf(maze, PELLET);
    this.shown = maze;
  }
}
