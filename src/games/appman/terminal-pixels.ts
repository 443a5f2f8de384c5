import type { Point } from '../../engine/direction.ts';
import type { Role } from '../../ui/palette.ts';
import type { Size, Surface } from '../../ui/terminal/surface.ts';
import { COIN, DOOR, PELLET, tilesOf } from './maze.ts';
import { bodyColour, type Scene, type SceneGhost } from './scene.ts';
import { dotOf, gridSize, poseAt } from './terminal-grid.ts';
import { LARGE_SPRITES, SMALL_SPRITES, type Sprite, type SpriteSet } from './terminal-sprites.ts';

const SPRITE_MARKS: Readonly<Record<string, Role>> = { o: 'white', '*': 'black' };
const PELLET_SPRITES = { lit: ['###', '###', '###'], dim: [' # ', '###', ' # '] };
const SPARKS = 12;

/** A picture with two pixels to a cell. */
class Pixels {
  private readonly roles: (Role | undefined)[];

  constructor(private readonly size: Size) {
    this.roles = new Array(size.width * (size.height + 1));
  }

  fill(x: number, y: number, width: number, height: number, role: Role): void {
    const [left, right] = [Math.max(0, x), Math.min(this.size.width, x + width)];
    for (let row = Math.max(0, y); row < y + height; row++) {
      const start = row * this.size.width;
      for (let column = left; column < right; column++) this.roles[start + column] = role;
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

function drawMarks(pixels: Pixels, { maze, plans, pelletsLit, bonus }: Scene, tile: number): void {
  const dot = ({ x, y }: Point): Point => ({ x: x * tile, y: y * tile });
  for (const { x, y } of tilesOf(maze, DOOR)) {
    pixels.fill((x - 1) * tile + 1, y * tile, 2 * tile - 1, 1, 'pink');
  }
  for (const { route, colour } of plans) {
    for (const place of route) pixels.stamp(dot(place), [' # ', '# #', ' # '], colour);
  }
  for (const { x, y } of tilesOf(maze, COIN)) pixels.fill(x * tile, y * tile, 1, 1, 'accent');
  for (const place of tilesOf(maze, PELLET)) {
    pixels.stamp(dot(place), PELLET_SPRITES[pelletsLit ? 'lit' : 'dim'], 'accent');
  }
  if (bonus) pixels.stamp(dot(bonus), bonus.sprite, bonus.colour);
}

function ghostSprite(ghost: SceneGhost, pose: number, sprites: SpriteSet): Sprite {
  if (ghost.look === 'eaten') return sprites.eaten;
  const face = ghost.look === 'hunting' ? sprites.eyes[ghost.heading ?? 'down'] : sprites.afraid;
  return [...sprites.crowns[ghost.index], ...face, ...sprites.hems[pose]];
}

function drawPlayer(pixels: Pixels, scene: Scene, sprites: SpriteSet, tile: number): void {
  const { player, mood, ending } = scene;
  const dot = dotOf(player, { x: tile, y: tile });
  if (mood !== 'caught') pixels.stamp(dot, sprites.player[player.stride < 0.5 ? 0 : 1], 'gold');
  else if (ending < 0.5) pixels.stamp(dot, sprites.caught, 'gold');
  if (ending < 0.4 || ending >= 1) return;
  for (let spark = 0; spark < SPARKS; spark++) {
    const [angle, reach] = [(2 * Math.PI * spark) / SPARKS, 4 * tile * (ending - 0.3)];
    const [dx, dy] = [Math.round(reach * Math.cos(angle)), Math.round(reach * Math.sin(angle))];
    pixels.fill(dot.x + dx, dot.y + dy, 1, 1, 'gold');
  }
}

/** The maze as pixel art, `tile` pixels to a tile, for large windows. */
export function paintPixelMaze(surface: Surface, scene: Scene, tile: number): void {
  const pitch = { x: tile, y: tile };
  const pixels = new Pixels(gridSize(scene.maze, pitch));
  const sprites = tile > 3 ? LARGE_SPRITES : SMALL_SPRITES;
  drawWalls(pixels, scene, tile);
  drawMarks(pixels, scene, tile);
  for (const ghost of scene.ghostsHidden ? [] : scene.ghosts) {
    const dot = dotOf(ghost, pitch);
    pixels.stamp(dot, ghostSprite(ghost, poseAt(dot), sprites), bodyColour(ghost));
  }
  drawPlayer(pixels, scene, sprites, tile);
  pixels.paint(surface);
}
