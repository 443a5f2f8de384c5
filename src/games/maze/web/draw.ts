import type { Camera } from '../../../ui/web/camera.ts';
import type { Drawing } from '../../../ui/web/canvas.ts';
import type { PaneScene } from '../presenter/scene.ts';
import { drawBitmap } from './bitmap.ts';
import { drawCelebration } from './celebration.ts';
import { drawPieces, type Head } from './pieces.ts';
import { drawVectors } from './vectors.ts';
import { cellsIn, visibleCells } from './visible-cells.ts';

const SMALLEST_VECTOR_CELL = 6;
/** More cells than this in sight take too long as lines. */
const MOST_VECTOR_CELLS = 1500;

export function drawScene(drawing: Drawing, scene: PaneScene, camera: Camera, head?: Head): void {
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
  drawCelebration(drawing, scene, camera);
}
