import { prefersReducedMotion } from '../../../ui/web/board.ts';
import { type Camera, middleOf } from '../../../ui/web/camera.ts';
import type { Drawing } from '../../../ui/web/canvas.ts';
import { confetti } from '../presenter/race/confetti.ts';
import type { PaneScene } from '../presenter/scene.ts';

/** A ring spreads from the goal, and confetti follows. With reduced motion the ring stands still. */
export function drawCelebration(drawing: Drawing, scene: PaneScene, camera: Camera): void {
  const { celebration, goal } = scene;
  if (!celebration || !goal) return;
  const { context, colour, width, height } = drawing;
  const isStill = prefersReducedMotion();
  const from = camera.toScreen(middleOf(goal));
  context.save();
  context.globalAlpha = isStill ? 1 : 1 - celebration ** 3;
  context.beginPath();
  const radius = isStill ? camera.scale : 1.4 * celebration * Math.hypot(width, height);
  context.arc(from.x, from.y, radius, 0, 2 * Math.PI);
  context.strokeStyle = colour('gold');
  context.lineWidth = camera.scale / 3;
  context.stroke();
  const size = Math.min(width, height) / 36;
  for (const [index, piece] of (isStill ? [] : confetti(celebration)).entries()) {
    const tumble = Math.cos(index + 14 * celebration);
    context.fillStyle = colour(piece.colour);
    context.fillRect(piece.x * from.x, piece.y * from.y, size, size * tumble);
  }
  context.restore();
}
