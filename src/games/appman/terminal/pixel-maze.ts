import type { Point } from '../../../engine/geometry.ts';
import type { Colour } from '../../../ui/palette.ts';
import type { Rect, Surface } from '../../../ui/terminal/surface.ts';
import { COIN, DOOR, tilesOf } from '../mazes/tiles.ts';
import { bodyColour, type Figure, type Scene, type SceneGhost } from '../presenter/scene.ts';
import { Background, type BackgroundArt } from './background.ts';
import { dotOf, gridSize, type MazeRenderer, type Pitch, poseAt } from './grid.ts';
import { PixelCanvas } from './pixel-canvas.ts';
import { LARGE_SPRITES, SMALL_SPRITES, type Sprite, type SpriteSet } from './sprites.ts';

const PELLET_SPRITES = { lit: ['###', '###', '###'], dim: [' # ', '###', ' # '] };
const ROUTE_SPRITE = [' # ', '# #', ' # '];
const SPARKS = 12;

function drawWalls(pixels: PixelCanvas, { walls, wallColours, maze }: Scene, tile: number): void {
  for (const { x, y, filled } of walls) {
    if (filled) pixels.fill(x * tile, y * tile, tile, tile, wallColours.fill);
  }
  for (const { x, y, lines, buried } of walls) {
    if (buried) continue;
    pixels.fill(x * tile, y * tile, lines.includes('right') ? tile : 1, 1, wallColours.line);
    if (lines.includes('down')) pixels.fill(x * tile, y * tile, 1, tile, wallColours.line);
  }
  for (const { x, y } of tilesOf(maze, DOOR)) {
    pixels.fill((x - 1) * tile + 1, y * tile, 2 * tile - 1, 1, 'pink');
  }
}

function drawMarks(
  pixels: PixelCanvas,
  scene: Scene,
  pellets: readonly Point[],
  tile: number,
): void {
  const { routes, pelletsLit, bonus } = scene;
  const dot = ({ x, y }: Point): Point => ({ x: x * tile, y: y * tile });
  for (const { tiles, colour } of routes) {
    for (const place of tiles) pixels.drawSprite(dot(place), ROUTE_SPRITE, colour);
  }
  for (const place of pellets) {
    pixels.drawSprite(dot(place), PELLET_SPRITES[pelletsLit ? 'lit' : 'dim'], 'accent');
  }
  if (bonus) pixels.drawSprite(dot(bonus), bonus.sprite, bonus.colour);
}

function ghostSprite(ghost: SceneGhost, pose: number, sprites: SpriteSet): Sprite {
  if (ghost.look === 'eaten') return sprites.eaten;
  const face = ghost.look === 'hunting' ? sprites.eyes[ghost.heading ?? 'down'] : sprites.afraid;
  return [...sprites.heads[ghost.index], ...face, ...sprites.bottoms[pose]];
}

function drawPlayer(pixels: PixelCanvas, scene: Scene, sprites: SpriteSet, tile: number): void {
  const { player, playerLook, endProgress } = scene;
  const dot = dotOf(player, { x: tile, y: tile });
  if (playerLook !== 'caught')
    pixels.drawSprite(dot, sprites.player[player.progress < 0.5 ? 0 : 1], 'gold');
  else if (endProgress < 0.5) pixels.drawSprite(dot, sprites.caught, 'gold');
  if (endProgress < 0.4 || endProgress >= 1) return;
  for (let spark = 0; spark < SPARKS; spark++) {
    const [angle, reach] = [(2 * Math.PI * spark) / SPARKS, 4 * tile * (endProgress - 0.3)];
    const [dx, dy] = [Math.round(reach * Math.cos(angle)), Math.round(reach * Math.sin(angle))];
    pixels.set(dot.x + dx, dot.y + dy, 'gold');
  }
}

/** The maze as pixel art, `tile` pixels to a tile, for large windows. */
export class PixelMaze implements MazeRenderer, BackgroundArt {
  readonly columns: number;
  readonly rows: number;
  private readonly pitch: Pitch;
  private readonly sprites: SpriteSet;
  private readonly background = new Background(this);
  private wallPixels: PixelCanvas | undefined;

  constructor(private readonly tile: number) {
    this.columns = tile;
    this.rows = tile / 2;
    this.pitch = { x: tile, y: tile };
    this.sprites = tile > 3 ? LARGE_SPRITES : SMALL_SPRITES;
  }

  paint(surface: Surface, scene: Scene): void {
    const { tile, pitch, sprites } = this;
    this.background.paint(surface, scene);
    const pixels = new PixelCanvas(gridSize(scene.maze, pitch));
    drawMarks(pixels, scene, this.background.pellets, tile);
    for (const ghost of scene.ghostsHidden ? [] : scene.ghosts) {
      const dot = dotOf(ghost, pitch);
      pixels.drawSprite(dot, ghostSprite(ghost, poseAt(dot), sprites), bodyColour(ghost));
    }
    drawPlayer(pixels, scene, sprites, tile);
    pixels.paint(surface, (x, y) => this.backgroundAt(scene, x, y));
  }

  extentOf(figure: Figure): Rect {
    const { x, y } = dotOf(figure, this.pitch);
    const side = this.sprites.caught.length;
    const half = side >> 1;
    return { x: x - half, y: (y - half) >> 1, width: side, height: half + 1 };
  }

  paintWalls(surface: Surface, scene: Scene): void {
    this.wallPixels = new PixelCanvas(gridSize(scene.maze, this.pitch));
    drawWalls(this.wallPixels, scene, this.tile);
    this.wallPixels.paint(surface);
  }

  /** No wall is near enough to share a coin's cell. */
  paintCoin(surface: Surface, { x, y }: Point, present: boolean): void {
    const row = y * this.tile;
    const coin = row % 2 === 0 ? '▀' : '▄';
    surface.put(x * this.tile, row >> 1, present ? coin : ' ', { fg: 'accent' });
  }

  private backgroundAt({ maze }: Scene, x: number, y: number): Colour | undefined {
    const { tile } = this;
    const onCoin = x % tile === 0 && y % tile === 0 && maze[y / tile]?.[x / tile] === COIN;
    return onCoin ? 'accent' : this.wallPixels?.at(x, y);
  }
}
