// Draws a whole scene on the canvas, from the walls up. A large maze scrolls after the player.

import { clamp, type Point } from '../../../engine/geometry.ts';
import type { Drawing } from '../../../ui/web/canvas.ts';
import { COIN, DOOR, PELLET, tilesOf } from '../mazes/tiles.ts';
import { VICTORY_WALLS } from '../presenter/animation.ts';
import type { Figure, Scene, WallColours, WallPiece } from '../presenter/scene.ts';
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
  type MazeDrawing,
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

function drawItems(drawing: MazeDrawing, { maze, animations }: Scene): void {
  const { pelletsLit, bonus } = animations;
  const { context, colour, reducedMotion } = drawing;
  context.fillStyle = colour('pink');
  for (const { x, y } of tilesOf(maze, DOOR)) context.fillRect(x - 0.75, y - 0.07, 1.5, 0.14);
  fillDiscs(drawing, tilesOf(maze, COIN), COIN_RADIUS);
  fillDiscs(drawing, tilesOf(maze, PELLET), pelletsLit || reducedMotion ? 0.42 : 0.32);
  if (bonus) at(drawing, bonus, () => drawBonus(drawing, bonus));
}

function poseOf({ heading, progress }: Figure, { reducedMotion }: MazeDrawing): Pose {
  return { heading, swing: reducedMotion ? 0 : Math.sin(progress * FULL_CIRCLE) };
}

/** When caught, he spins and shrinks to nothing. When the maze is cleared, he grows for a moment. */
function drawAnimatedPlayer(drawing: MazeDrawing, { player, animations }: Scene): void {
  const { kind, progress } = animations.ending;
  const caught = kind === 'caught';
  if (!drawing.reducedMotion && progress > 0) {
    drawSparks(drawing, progress);
    const size = (1 + 0.5 * Math.sin(progress * Math.PI)) * (caught ? 1 - progress ** 3 : 1);
    drawing.context.scale(size, size);
    if (caught) drawing.context.rotate(2 * progress ** 2 * FULL_CIRCLE);
  }
  drawPlayer(drawing, poseOf(player, drawing), caught);
}

function drawFigures(drawing: MazeDrawing, scene: Scene): void {
  const { wanted, focus, player } = scene;
  const { ending } = scene.animations;
  for (const ghost of ending.hidesGhosts ? [] : scene.ghosts) {
    if (ghost.mine) at(drawing, ghost, () => drawRing(drawing));
    at(drawing, ghost, () => drawGhost(drawing, ghost, poseOf(ghost, drawing)));
  }
  at(drawing, player, () => drawAnimatedPlayer(drawing, scene));
  if (wanted && ending.kind === 'none') at(drawing, focus, () => drawWantedTurn(drawing, wanted));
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
    const following = clamp(pixels / 2 - (centre + 0.5) * tile, spare, 0);
    return tile / 2 + (spare >= 0 ? spare / 2 : following);
  };
  context.translate(origin(width, columns, focus.x), origin(height, rows, focus.y));
  context.scale(tile, tile);
  context.lineCap = 'round';
  context.lineJoin = 'round';
}

export function drawMaze(drawing: MazeDrawing, scene: Scene): void {
  const { routes } = scene;
  const { ending, wallColours, popups, banner } = scene.animations;
  aimCamera(drawing, scene);
  const steady = drawing.reducedMotion && ending.kind === 'cleared';
  drawWalls(drawing, scene.walls, steady ? VICTORY_WALLS : wallColours);
  for (const [lane, route] of routes.entries()) drawRoute(drawing, route, lane);
  drawItems(drawing, scene);
  for (const route of routes) {
    if (route.target) at(drawing, route.target, () => drawTarget(drawing, route));
  }
  drawFigures(drawing, scene);
  for (const popup of popups) at(drawing, popup, () => drawPopup(drawing, popup));
  if (banner) at(drawing, banner, () => drawBanner(drawing, banner.text));
}
