import type { Point } from '../../../engine/geometry.ts';
import { Layer } from '../../../ui/terminal/layer.ts';
import type { Surface } from '../../../ui/terminal/surface.ts';
import { COIN, PELLET, tilesOf } from '../mazes/tiles.ts';
import type { Scene } from '../presenter/scene.ts';
import type { Maze } from '../rules/types.ts';

export interface BackgroundArt {
  paintWalls(surface: Surface, scene: Scene): void;
  /** Draws a tile's coin, or rubs it out. */
  paintCoin(surface: Surface, tile: Point, present: boolean): void;
}

/** Walls and coins. It is drawn once, and then only the coins that go or come back are touched. */
export class Background {
  /** As of the last `paint`. They blink, so they are drawn on top. */
  pellets: readonly Point[] = [];
  private readonly layer = new Layer();
  private shown: Maze = [];

  constructor(private readonly art: BackgroundArt) {}

  paint(surface: Surface, scene: Scene): void {
    const kept = this.layer.prepare(surface, [scene.walls, scene.wallColours], (blank) => {
      this.art.paintWalls(blank, scene);
      this.shown = [];
    });
    if (scene.maze !== this.shown) this.updateCoins(kept, scene.maze);
    this.layer.stampOn(surface);
  }

  private updateCoins(surface: Surface, maze: Maze): void {
    maze.forEach((row, y) => {
      const before = this.shown[y] ?? '';
      if (row === before) return;
      for (let x = 0; x < row.length; x++) {
        const present = row[x] === COIN;
        if (present !== (before[x] === COIN)) this.art.paintCoin(surface, { x, y }, present);
      }
    });
    this.pellets = tilesOf(maze, PELLET);
    this.shown = maze;
  }
}
