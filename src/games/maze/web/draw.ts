import type { Point } from '../../../engine/geometry.ts';
import type { Colour } from '../../../ui/palette.ts';
import type { Drawing } from '../../../ui/web/canvas.ts';
import { tileOf } from '../grid/tiles.ts';
import { type Cursor, type PaneScene, placedPieces } from '../presenter/scene.ts';
import { drawBitmap } from './bitmap.ts';
import type { Camera } from './camera.ts';
import { drawVectors } from './vectors.ts';
import { cellsIn, visibleCells } from './visible-cells.ts';

const SMALLEST_VECTOR_CELL = 6;
/** More cells than this in sight take too long as lines. */
const MOST_VECTOR_CELLS = 1500;
const SMALLEST_PIECE_RADIUS = 7;
const WALL_CURSOR_REACH = 5;

export function middleOf({ x, y }: Point): Point {
  return { x: x + 0.5, y: y + 0.5 };
}

function drawDisc({ context, colour }: Drawing, at: Point, radius: number, role: Colour): void {
  context.beginPath();
  context.arc(at.x, at.y, radius, 0, 2 * Math.PI);
  context.strokeStyle = colour('panel');
  context.lineWidth = Math.max(2, radius / 4);
  context.stroke();
  context.fillStyle = colour(role);
  context.fill();
}

/** A square round a cell, or a bar along one of its sides. */
function drawCursor(drawing: Drawing, cursor: Cursor, camera: Camera, radius: number): void {
  const { context, colour } = drawing;
  const { side } = cursor;
  const tile = tileOf(cursor);
  const { x, y } = camera.toScreen({ x: tile.x / 2, y: tile.y / 2 });
  const reach = radius * (side ? 1.5 : 1.15);
  const across = side === 'left' || side === 'right' ? WALL_CURSOR_REACH : reach;
  const down = side === 'up' || side === 'down' ? WALL_CURSOR_REACH : reach;
  context.strokeStyle = colour('accent');
  context.lineWidth = 2;
  context.beginPath();
  context.roundRect(x - across, y - down, 2 * across, 2 * down, radius / 3);
  context.stroke();
}

/** In pixels, so that the pieces stay visible however small the cells are. */
function drawPieces(drawing: Drawing, scene: PaneScene, camera: Camera, head?: Point): void {
  const { context, colour } = drawing;
  const radius = Math.max(SMALLEST_PIECE_RADIUS, camera.scale * 0.34);
  context.font = `800 ${radius * 1.35}px system-ui, sans-serif`;
  context.textAlign = 'center';
  for (const piece of placedPieces(scene)) {
    const at = camera.toScreen(middleOf(piece));
    drawDisc(drawing, at, radius, piece.colour);
    context.fillStyle = colour('ground');
    context.fillText(piece.letter, at.x, at.y + radius * 0.48);
  }
  if (head) {
    const at = camera.toScreen(middleOf(head));
    drawDisc(drawing, at, radius * 0.8, 'text');
    drawDisc(drawing, at, radius * 0.32, 'cyan');
  }
  if (scene.cursor) drawCursor(drawing, scene.cursor, camera, radius);
}

/** `head` may lie between cells, while it glides. */
export function drawScene(drawing: Drawing, scene: PaneScene, camera: Camera, head?: Point): void {
  const { context } = drawing;
  const visible = visibleCells(camera, drawing, scene.grid);
  const origin = camera.toScreen({ x: 0, y: 0 });
  context.save();
  context.translate(origin.x, origin.y);
  context.scale(visible.scale, visible.scale);
  const isFine = visible.scale < SMALLEST_VECTOR_CELL || cellsIn(visible) > MOST_VECTOR_CELLS;
  if (isFine) drawBitmap(drawing, scene, visible);
  else drawVectors(drawing, scene, visible);
  context.restore();
  drawPieces(drawing, scene, camera, head);
}
