import type { Point } from '../../engine/direction.ts';
import type { Role } from '../../ui/palette.ts';
import type { Size, Surface } from '../../ui/terminal/surface.ts';
import { COIN, tilesOf } from './maze.ts';
import type { Scene } from './scene.ts';
import { dotOf, gridSize, poseAt } from './terminal-grid.ts';
import { LARGE_SPRITES, SMALL_SPRITES, type Sprite } from './terminal-sprites.ts';

const SPRITE_MARKS: Readonly<Record<string, Role>> = { o: 'white', '*': 'black' };

/** A picture with two pixels to a cell. */
class Pixels {
  private readonly roles: (Role | undefined)[];

  constructor(private readonly size: Size) {
    this.roles = new Array(size.width * (size.height + 1));
  }

  fill(x: number, y: number, width: number, height: number, role: Role): void {
    for (let row = y; row < y + height; row++) {
      const first = row * this.size.width + x;
      for (let index = first; index < first + width; index++) this.roles[index] = role;
    }
  }

  stamp(centre: Point, sprite: Sprite, body: Role): void {
    const half = sprite.length >> 1;
    sprite.forEach((row, dy) => {
      for (let dx = 0; dx < row.length; dx++) {
        const [x, y] = [centre.x - half + dx, centre.y - half + dy];
        if (row[dx] !== ' ') this.fill(x, y, 1, 1, SPRITE_MARKS[row[dx]] ?? body);
      }
    });
  }

  paint(surface: Surface): void {
    const { width, height } = this.size;
    for (let y = 0; y < height; y += 2) {
      for (let x = 0; x < width; x++) {
        const upper = this.roles[y * width + x];
        const lower = this.roles[(y + 1) * width + x];
        if (upper) surface.put(x, y / 2, '▀', { fg: upper, bg: lower });
        else if (lower) surface.put(x, y / 2, '▄', { fg: lower });
      }
    }
  }
}

function drawWalls(pixels: Pixels, { walls, wallColour, wallTint }: Scene, tile: number): void {
  for (const { x, y, filled } of walls) {
    if (filled) pixels.fill(x * tile, y * tile, tile, tile, wallTint);
  }
  for (const { x, y, lines, buried } of walls) {
    if (buried) continue;
    pixels.fill(x * tile, y * tile, lines.includes('right') ? tile : 1, 1, wallColour);
    if (lines.includes('down')) pixels.fill(x * tile, y * tile, 1, tile, wallColour);
  }
}

/** The maze as pixel art, `tile` pixels to a tile, for large windows. */
export function paintPixelMaze(surface: Surface, scene: Scene, tile: number): void {
  const { maze, player, phase } = scene.view;
  const pitch = { x: tile, y: tile };
  const pixels = new Pixels(gridSize(maze, pitch));
  const sprites = tile > 3 ? LARGE_SPRITES : SMALL_SPRITES;
  drawWalls(pixels, scene, tile);
  for (const { x, y } of tilesOf(maze, COIN)) pixels.fill(x * tile, y * tile, 1, 1, 'accent');
  for (const ghost of scene.ghosts) {
    const dot = dotOf(ghost, pitch);
    const eyes = sprites.eyes[ghost.heading ?? 'down'];
    const sprite = [...sprites.crowns[ghost.index], ...eyes, ...sprites.hems[poseAt(dot)]];
    pixels.stamp(dot, sprite, ghost.colour);
  }
  const dot = dotOf(player, pitch);
  const pose = player.progress < 0.5 ? 0 : 1;
  pixels.stamp(dot, phase === 'lost' ? sprites.caught : sprites.player[pose], 'gold');
  pixels.paint(surface);
}
