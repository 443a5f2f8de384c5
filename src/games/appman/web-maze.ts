import type { Point } from '../../engine/direction.ts';
import type { Drawing } from '../../ui/web/canvas.ts';
import { COIN, tilesOf } from './maze.ts';
import { positionOf } from './movement.ts';
import type { Scene } from './scene.ts';
import type { MoverView } from './types.ts';
import type { WallPiece } from './walls.ts';
import { drawGhost, drawPlayer, type Pose } from './web-figures.ts';

const TURN = 2 * Math.PI;
const COIN_RADIUS = 0.14;
const SPARKS = 12;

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
function drawWalls({ context, colour }: Drawing, { walls, wallColour, wallTint }: Scene): void {
  const { lines, blocks } = pathsByWalls.get(walls) ?? traceWalls(walls);
  context.strokeStyle = colour(wallColour);
  context.lineWidth = 0.5;
  context.stroke(lines);
  context.strokeStyle = colour(wallTint);
  context.fillStyle = context.strokeStyle;
  context.lineWidth = 0.32;
  context.stroke(lines);
  context.fill(blocks);
}

function fillDiscs({ context, colour }: Drawing, centres: Point[], radius: number): void {
  context.beginPath();
  for (const { x, y } of centres) {
    context.moveTo(x + radius, y);
    context.arc(x, y, radius, 0, TURN);
  }
  context.fillStyle = colour('accent');
  context.fill();
}

function drawSparks(drawing: Drawing, ending: number): void {
  const reach = 0.6 + 2.2 * Math.sqrt(ending);
  const sparks = Array.from({ length: SPARKS }, (_, index) => ({
    x: reach * Math.cos((index * TURN) / SPARKS),
    y: reach * Math.sin((index * TURN) / SPARKS),
  }));
  fillDiscs(drawing, sparks, 0.22 * (1 - ending));
}

/** An arrowhead on the side to which the player means to turn. */
function drawWantedTurn({ context, colour }: Drawing, { view }: Scene): void {
  if (!view.wanted) return;
  context.rotate(({ right: 0, down: 1, left: 2, up: 3 }[view.wanted] * TURN) / 4);
  context.beginPath();
  context.moveTo(0.85, -0.24);
  context.lineTo(1.1, 0);
  context.lineTo(0.85, 0.24);
  context.strokeStyle = colour('text');
  context.lineWidth = 0.14;
  context.stroke();
}

function drawFigures(drawing: Drawing, scene: Scene, calm: boolean): void {
  const { context } = drawing;
  const { player, phase } = scene.view;
  const at = (mover: MoverView, draw: (pose: Pose) => void): void => {
    const { x, y } = positionOf(mover);
    context.save();
    context.translate(x, y);
    draw({ heading: mover.heading, swing: calm ? 0 : Math.sin(mover.progress * TURN) });
    context.restore();
  };
  for (const ghost of scene.ghosts) at(ghost, (pose) => drawGhost(drawing, ghost, pose));
  if (scene.ending === 0) at(player, () => drawWantedTurn(drawing, scene));
  const ending = calm ? 0 : scene.ending;
  at(player, (pose) => {
    if (ending > 0) drawSparks(drawing, ending);
    const swell = 1 + 0.5 * Math.sin(ending * Math.PI);
    context.scale(swell, swell);
    if (phase === 'lost') context.rotate(ending * TURN);
    drawPlayer(drawing, pose, phase === 'lost');
  });
}

function drawBanner({ context, colour }: Drawing, { banner, view }: Scene): void {
  if (!banner) return;
  context.translate((view.maze[0].length - 1) / 2, banner.row);
  context.fillStyle = colour('gold');
  context.beginPath();
  context.roundRect(-2.4, -0.65, 4.8, 1.3, 0.65);
  context.fill();
  // Browsers round tiny font sizes, so the text is set large and scaled down.
  context.scale(0.05, 0.05);
  context.font = '800 18px system-ui, sans-serif';
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.fillStyle = colour('black');
  context.fillText(banner.text, 0, 1);
}

/** Changes the canvas's units to tiles, with `size` of them centred and as large as fits. */
function fitTiles({ context, width, height }: Drawing, size: Point): void {
  const tile = Math.min(width / size.x, height / size.y);
  context.translate((width - (size.x - 1) * tile) / 2, (height - (size.y - 1) * tile) / 2);
  context.scale(tile, tile);
  context.lineCap = 'round';
  context.lineJoin = 'round';
}

/** With `calm`, figures still glide, but nothing wobbles, spins or sparkles. */
export function drawMaze(drawing: Drawing, scene: Scene, calm: boolean): void {
  const { maze } = scene.view;
  fitTiles(drawing, { x: maze[0].length, y: maze.length });
  drawWalls(drawing, scene);
  fillDiscs(drawing, tilesOf(maze, COIN), COIN_RADIUS);
  drawFigures(drawing, scene, calm);
  drawBanner(drawing, scene);
}
