import type { Point } from '../../../engine/geometry.ts';
import { clamp } from '../../../engine/geometry.ts';
import type { Drawing } from '../../../ui/web/canvas.ts';
import { COIN, DOOR, PELLET, tilesOf } from '../mazes/tiles.ts';
import { type Figure, type Scene, VICTORY_WALLS, type WallColours } from '../presenter/scene.ts';
import type { WallPiece } from '../presenter/walls.ts';
import {
  drawBanner,
  drawBonus,
  drawPopup,
  drawRing,
  drawRoute,
  drawSparks,
  drawTarget,
  drawWantedTurn,
  FULL_CIRCLE,
  fillDiscs,
} from './effects.ts';
import { drawGhost, drawPlayer, type Pose } from './figures.ts';

const COIN_RADIUS = 0.14;
/** In CSS pixels. A maze beyond `ALWAYS_SEEN` tiles scrolls rather than shrink any further. */
const SMALLEST_TILE = 18;
const ALWAYS_SEEN = { x: 28, y: 22 };

/** Lines along the walls, and the blocks that they enclose. */
interface WallPaths {
  lines: Path2D;
  blocks: Path2D;
}

const pathsByWalls = new WeakMap<readonly WallPiece[], WallPaths>();

function traceWalls(walls: readonly WallPiece[]): WallPaths {
  const paths = { lines: new Path2D(), blocks: new Path2D() };
  for (const { x, y, lines, filled } of walls) {
    if (filled) paths.blocks.rect(x, y, 1, 1);
    paths.lines.moveTo(x + Number(lines.includes('right')), y);
    paths.lines.lineTo(x, y);
    paths.lines.lineTo(x, y + Number(lines.includes('down')));
  }
  pathsByWalls.set(walls, paths);
  return paths;
}

/** A thin stroke over a thick one leaves a bright rim round every wall. */
function drawWalls({ context, colour }: Drawing, walls: Scene['walls'], look: WallColours): void {
  const { lines, blocks } = pathsByWalls.get(walls) ?? traceWalls(walls);
  context.strokeStyle = colour(look.line);
  context.lineWidth = 0.5;
  context.stroke(lines);
  context.strokeStyle = colour(look.fill);
  context.fillStyle = context.strokeStyle;
  context.lineWidth = 0.32;
  context.stroke(lines);
  context.fill(blocks);
}

function at({ context }: Drawing, { x, y }: Point, draw: () => void): void {
  context.save();
  context.translate(x, y);
  draw();
  context.restore();
}

function drawItems(
  drawing: Drawing,
  { maze, pelletsLit, bonus }: Scene,
  reducedMotion: boolean,
): void {
  const { context, colour } = drawing;
  context.fillStyle = colour('pink');
  for (const { x, y } of tilesOf(maze, DOOR)) context.fillRect(x - 0.75, y - 0.07, 1.5, 0.14);
  fillDiscs(drawing, tilesOf(maze, COIN), COIN_RADIUS);
  fillDiscs(drawing, tilesOf(maze, PELLET), pelletsLit || reducedMotion ? 0.42 : 0.32);
  if (bonus) at(drawing, bonus, () => drawBonus(drawing, bonus));
}

function poseOf({ heading, progress }: Figure, reducedMotion: boolean): Pose {
  return { heading, swing: reducedMotion ? 0 : Math.sin(progress * FULL_CIRCLE) };
}

/** Caught, he spins away to nothing; with the maze cleared, he swells with pride. */
function drawAnimatedPlayer(
  drawing: Drawing,
  { player, playerLook, endProgress }: Scene,
  reducedMotion: boolean,
): void {
  const caught = playerLook === 'caught';
  if (!reducedMotion && endProgress > 0) {
    drawSparks(drawing, endProgress);
    const size = (1 + 0.5 * Math.sin(endProgress * Math.PI)) * (caught ? 1 - endProgress ** 3 : 1);
    drawing.context.scale(size, size);
    if (caught) drawing.context.rotate(2 * endProgress ** 2 * FULL_CIRCLE);
  }
  drawPlayer(drawing, poseOf(player, reducedMotion), caught);
}

function drawFigures(drawing: Drawing, scene: Scene, reducedMotion: boolean): void {
  const { wanted, focus, player } = scene;
  for (const ghost of scene.ghostsHidden ? [] : scene.ghosts) {
    if (ghost.mine) at(drawing, ghost, () => drawRing(drawing));
    at(drawing, ghost, () => drawGhost(drawing, ghost, poseOf(ghost, reducedMotion)));
  }
  at(drawing, player, () => drawAnimatedPlayer(drawing, scene, reducedMotion));
  if (wanted && scene.playerLook === 'normal')
    at(drawing, focus, () => drawWantedTurn(drawing, wanted));
}

/** Changes the units to tiles. The maze is centred if it fits, and else follows the focus. */
function aimCamera({ context, width, height }: Drawing, { maze, focus }: Scene): void {
  const [columns, rows] = [maze[0].length, maze.length];
  const fitting = ({ x, y }: Point): number => Math.min(width / x, height / y);
  const tile = Math.max(
    fitting({ x: columns, y: rows }),
    Math.min(SMALLEST_TILE, fitting(ALWAYS_SEEN)),
  );
  const origin = (pixels: number, tiles: number, centre: number): number => {
    const spare = pixels - tiles * tile;
    return (
      tile / 2 + (spare >= 0 ? spare / 2 : clamp(pixels / 2 - (centre + 0.5) * tile, spare, 0))
    );
  };
  context.translate(origin(width, columns, focus.x), origin(height, rows, focus.y));
  context.scale(tile, tile);
  context.lineCap = 'round';
  context.lineJoin = 'round';
}

/** With `reducedMotion`, figures still glide, but nothing wobbles, spins, sparkles or flashes. */
export function drawMaze(drawing: Drawing, scene: Scene, reducedMotion: boolean): void {
  const { routes, popups, banner } = scene;
  aimCamera(drawing, scene);
  const steady = reducedMotion && scene.playerLook === 'happy';
  drawWalls(drawing, scene.walls, steady ? VICTORY_WALLS : scene.wallColours);
  for (const [lane, route] of routes.entries()) drawRoute(drawing, route, lane);
  drawItems(drawing, scene, reducedMotion);
  for (const route of routes) {
    if (route.target) at(drawing, route.target, () => drawTarget(drawing, route));
  }
  drawFigures(drawing, scene, reducedMotion);
  for (const popup of popups) at(drawing, popup, () => drawPopup(drawing, popup, reducedMotion));
  if (banner) at(drawing, banner, () => drawBanner(drawing, banner.text));
}
