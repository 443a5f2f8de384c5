import type { Point } from '../../../engine/geometry.ts';
import type { Colour } from '../../../ui/palette.ts';
import { type Camera, middleOf } from '../../../ui/web/camera.ts';
import type { Drawing } from '../../../ui/web/canvas.ts';
import { tileOf } from '../grid/tiles.ts';
import { type Cursor, type PaneScene, placedPieces } from '../presenter/scene.ts';

const SMALLEST_PIECE_RADIUS = 7;
const WALL_CURSOR_REACH = 5;

/** It lies between cells while it glides. `facing` has length 1. */
export type Head = Point & { facing: Point };

function fillCircle({ context, colour }: Drawing, at: Point, radius: number, role: Colour): void {
  context.beginPath();
  context.arc(at.x, at.y, radius, 0, 2 * Math.PI);
  context.fillStyle = colour(role);
  context.fill();
}

function drawDisc(drawing: Drawing, at: Point, radius: number, role: Colour): void {
  fillCircle(drawing, at, radius + Math.max(1, radius / 8), 'panel');
  fillCircle(drawing, at, radius, role);
}

function drawGlow({ context, colour }: Drawing, at: Point, radius: number, role: Colour): void {
  const glow = context.createRadialGradient(at.x, at.y, 0, at.x, at.y, radius);
  glow.addColorStop(0, `${colour(role)}b0`);
  glow.addColorStop(1, `${colour(role)}00`);
  context.fillStyle = glow;
  context.fillRect(at.x - radius, at.y - radius, 2 * radius, 2 * radius);
}

/** A ball with two eyes, which look where it is going. */
function drawHead(drawing: Drawing, at: Point, facing: Point, radius: number): void {
  drawGlow(drawing, at, 2.2 * radius, 'cyan');
  drawDisc(drawing, at, radius, 'cyan');
  for (const side of [-0.38, 0.38]) {
    const ahead = (share: number): Point => ({
      x: at.x + radius * (side + share * facing.x),
      y: at.y + radius * (share * facing.y - 0.12),
    });
    fillCircle(drawing, ahead(0.16), radius * 0.36, 'white');
    fillCircle(drawing, ahead(0.3), radius * 0.2, 'black');
  }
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
  context.lineJoin = 'round';
  context.strokeRect(x - across, y - down, 2 * across, 2 * down);
}

/** In pixels, so that the pieces stay visible however small the cells are. */
export function drawPieces(drawing: Drawing, scene: PaneScene, camera: Camera, head?: Head): void {
  const { context, colour } = drawing;
  const radius = Math.max(SMALLEST_PIECE_RADIUS, camera.scale * 0.36);
  context.font = `800 ${radius * 1.35}px system-ui, sans-serif`;
  context.textAlign = 'center';
  if (scene.goal) drawGlow(drawing, camera.toScreen(middleOf(scene.goal)), 3.2 * radius, 'pink');
  for (const piece of placedPieces(scene)) {
    const at = camera.toScreen(middleOf(piece));
    drawDisc(drawing, at, radius, piece.colour);
    context.fillStyle = colour('ground');
    context.fillText(piece.letter, at.x, at.y + radius * 0.48);
  }
  if (head) drawHead(drawing, camera.toScreen(middleOf(head)), head.facing, radius);
  if (scene.cursor) drawCursor(drawing, scene.cursor, camera, radius);
}
