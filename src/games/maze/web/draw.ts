import type { Point } from '../../../engine/direction.ts';
import type { Role } from '../../../ui/palette.ts';
import type { Drawing } from '../../../ui/web/canvas.ts';
import { ENDS } from '../actions.ts';
import { END_LOOKS, type Scene } from '../scene.ts';
import { drawBitmap } from './bitmap.ts';
import type { Camera } from './camera.ts';
import { drawVectors } from './vectors.ts';
import { windowOf } from './window.ts';

const SMALLEST_VECTOR_CELL = 8;
const SMALLEST_PIECE_RADIUS = 7;

export function middleOf({ x, y }: Point): Point {
  return { x: x + 0.5, y: y + 0.5 };
}

function drawDisc({ context, colour }: Drawing, at: Point, radius: number, role: Role): void {
  context.beginPath();
  context.arc(at.x, at.y, radius, 0, 2 * Math.PI);
  context.strokeStyle = colour('panel');
  context.lineWidth = Math.max(2, radius / 4);
  context.stroke();
  context.fillStyle = colour(role);
  context.fill();
}

/** In pixels, so that the pieces stay visible however small the cells are. */
function drawPieces(drawing: Drawing, scene: Scene, camera: Camera, head?: Point): void {
  const { context, colour } = drawing;
  const radius = Math.max(SMALLEST_PIECE_RADIUS, camera.scale * 0.34);
  context.font = `800 ${radius * 1.35}px system-ui, sans-serif`;
  context.textAlign = 'center';
  for (const end of ENDS) {
    const cell = scene[end];
    if (!cell) continue;
    const at = camera.toScreen(middleOf(cell));
    drawDisc(drawing, at, radius, END_LOOKS[end].colour);
    context.fillStyle = colour('ground');
    context.fillText(END_LOOKS[end].letter, at.x, at.y + radius * 0.48);
  }
  if (head) {
    const at = camera.toScreen(middleOf(head));
    drawDisc(drawing, at, radius * 0.8, 'text');
    drawDisc(drawing, at, radius * 0.32, 'cyan');
  }
  if (scene.cursor) {
    const { x, y } = camera.toScreen(middleOf(scene.cursor));
    const half = radius * 1.15;
    context.strokeStyle = colour('accent');
    context.lineWidth = 2;
    context.beginPath();
    context.roundRect(x - half, y - half, 2 * half, 2 * half, half / 3);
    context.stroke();
  }
}

/** `head` may lie between cells, while it glides. */
export function drawScene(drawing: Drawing, scene: Scene, camera: Camera, head?: Point): void {
  const { context } = drawing;
  const window = windowOf(camera, drawing, scene.grid);
  const origin = camera.toScreen({ x: 0, y: 0 });
  context.save();
  context.translate(origin.x, origin.y);
  context.scale(window.scale, window.scale);
  if (window.scale < SMALLEST_VECTOR_CELL) drawBitmap(drawing, scene, window);
  else drawVectors(drawing, scene, window);
  context.restore();
  drawPieces(drawing, scene, camera, head);
}
