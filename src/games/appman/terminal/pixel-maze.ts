// The maze as pixel art, for large windows with colour.
import type { Point } from '../../../engine/geometry.ts';
import type { Colour } from '../../../ui/palette.ts';
import type { Rect, Surface } from '../../../ui/terminal/surface.ts';
import { COIN, DOOR, tilesOf } from '../mazes/tiles.ts';
import { bodyColour, type Figure, type Scene, type SceneGhost } from '../presenter/scene.ts';
import { PixelCanvas } from './pixel-canvas.ts';
import { gridSize, MazeRenderer, poseAt } from './renderer.ts';
import { LARGE_SPRITES, SMALL_SPRITES, type Sprite, type SpriteSet } from './sprites.ts';

const PELLET_SPRITES = { lit: ['###', '###', '###'], dim: [' # ', '###', ' # '] };
const ROUTE_SPRITE = [' # ', '# #', ' # '];
const SPARKS = 12;

function drawWalls(pixels: PixelCanvas, { walls, animations, maze }: Scene, tile: number): void {
  const { line, fill } = animations.wallColours;
  for (const { x, y, filled } of walls) {
    if (filled) pixels.fill(x * tile, y * tile, tile, tile, fill);
  }
  for (const { x, y, lines, buried } of walls) {
    if (buried) continue;
    pixels.fill(x * tile, y * tile, lines.includes('right') ? tile : 1, 1, line);
    if (lines.includes('down')) pixels.fill(x * tile, y * tile, 1, tile, line);
  }
  for (const { x, y } of tilesOf(maze, DOOR)) {
    pixels.fill((x - 1) * tile + 1, y * tile, 2 * tile - 1, 1, 'pink');
  }
}

function ghostSprite(ghost: SceneGhost, pose: number, sprites: SpriteSet): Sprite {
  if (ghost.look === 'eaten') return sprites.eaten;
  const face = ghost.look === 'hunting' ? sprites.eyes[ghost.heading ?? 'down'] : sprites.afraid;
  return [...sprites.heads[ghost.index], ...face, ...sprites.bottoms[pose]];
}

function drawSparks(pixels: PixelCanvas, centre: Point, radius: number): void {
  for (let spark = 0; spark < SPARKS; spark++) {
    const angle = (2 * Math.PI * spark) / SPARKS;
    const [dx, dy] = [Math.round(radius * Math.cos(angle)), Math.round(radius * Math.sin(angle))];
    pixels.set(centre.x + dx, centre.y + dy, 'gold');
  }
}

export class PixelMaze extends MazeRenderer {
  private readonly sprites: SpriteSet;
  private wallPixels: PixelCanvas | undefined;

  /** `tile` is in pixels. */
  constructor(private readonly tile: number) {
    super({ x: tile, y: tile / 2 }, { x: tile, y: tile });
    this.sprites = tile > 3 ? LARGE_SPRITES : SMALL_SPRITES;
  }

  extentOf(figure: Figure): Rect {
    const { x, y } = this.dotOf(figure);
    const side = this.sprites.caught.length;
    const half = side >> 1;
    return { x: x - half, y: (y - half) >> 1, width: side, height: half + 1 };
  }

  protected paintWalls(surface: Surface, scene: Scene): void {
    this.wallPixels = new PixelCanvas(gridSize(scene.maze, this.dots));
    drawWalls(this.wallPixels, scene, this.tile);
    this.wallPixels.paint(surface);
  }

  /** No wall is near enough to share a coin's cell. */
  protected paintCoin(surface: Surface, { x, y }: Point, present: boolean): void {
    const row = y * this.tile;
    const coin = row % 2 === 0 ? '▀' : '▄';
    surface.put(x * this.tile, row >> 1, present ? coin : ' ', { fg: 'accent' });
  }

  protected paintForeground(surface: Surface, scene: Scene): void {
    const pixels = new PixelCanvas(gridSize(scene.maze, this.dots));
    this.drawItems(pixels, scene);
    for (const ghost of scene.animations.ending.hidesGhosts ? [] : scene.ghosts) {
      const dot = this.dotOf(ghost);
      pixels.drawSprite(dot, ghostSprite(ghost, poseAt(dot), this.sprites), bodyColour(ghost));
    }
    this.drawPlayer(pixels, scene);
    pixels.paint(surface, (x, y) => this.backgroundAt(scene, x, y));
  }

  private drawItems(pixels: PixelCanvas, { routes, animations }: Scene): void {
    const { pelletsLit, bonus } = animations;
    const draw = ({ x, y }: Point, sprite: Sprite, colour: Colour): void =>
      pixels.drawSprite({ x: x * this.tile, y: y * this.tile }, sprite, colour);
    for (const { tiles, colour } of routes) {
      for (const place of tiles) draw(place, ROUTE_SPRITE, colour);
    }
    const pellet = PELLET_SPRITES[pelletsLit ? 'lit' : 'dim'];
    for (const place of this.pellets) draw(place, pellet, 'accent');
    if (bonus) draw(bonus, bonus.sprite, bonus.colour);
  }

  private drawPlayer(pixels: PixelCanvas, { player, animations }: Scene): void {
    const { kind, progress } = animations.ending;
    const dot = this.dotOf(player);
    const walking = this.sprites.player[player.progress < 0.5 ? 0 : 1];
    if (kind !== 'caught') pixels.drawSprite(dot, walking, 'gold');
    else if (progress < 0.5) pixels.drawSprite(dot, this.sprites.caught, 'gold');
    if (progress >= 0.4 && progress < 1) drawSparks(pixels, dot, 4 * this.tile * (progress - 0.3));
  }

  private backgroundAt({ maze }: Scene, x: number, y: number): Colour | undefined {
    const { tile } = this;
    const onCoin = x % tile === 0 && y % tile === 0 && maze[y / tile]?.[x / tile] === COIN;
    return onCoin ? 'accent' : this.wallPixels?.at(x, y);
  }
}
