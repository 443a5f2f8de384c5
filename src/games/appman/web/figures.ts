// App-Man and the ghosts on a canvas. They are drawn about the origin, in units of a tile.
import type { Direction } from '../../../engine/geometry.ts';
import { type Drawing, traceRounded } from '../../../ui/web/canvas.ts';
import { bodyColour, type SceneGhost } from '../presenter/scene.ts';
import { stepOf } from '../rules/movement.ts';
import { FULL_CIRCLE } from './effects.ts';

type Context = CanvasRenderingContext2D;

export interface Pose {
  heading: Direction | null;
  /** Swings between -1 and 1 while the figure moves. */
  swing: number;
}

function fillOval(context: Context, x: number, y: number, across: number, down = across): void {
  context.beginPath();
  context.ellipse(x, y, across, down, 0, 0, FULL_CIRCLE);
  context.fill();
}

function drawFace(context: Context, pose: Pose): void {
  const { x, y } = stepOf(pose.heading);
  context.translate(x * 0.14, y * 0.1);
  for (const side of [-1, 1]) fillOval(context, side * 0.19, -0.2, 0.075, 0.12);
  context.beginPath();
  context.ellipse(0, 0.07, 0.25, 0.2 + 0.09 * pose.swing, 0, 0, FULL_CIRCLE / 2);
  context.fill();
}

function drawCaughtFace(context: Context): void {
  context.beginPath();
  for (const x of [-0.22, 0.22]) {
    for (const slant of [-0.1, 0.1]) {
      context.moveTo(x - slant, -0.28);
      context.lineTo(x + slant, -0.08);
    }
  }
  context.stroke();
  fillOval(context, 0, 0.22, 0.11);
}

/** App-Man is an app's icon on two feet. */
export function drawPlayer({ context, colour }: Drawing, pose: Pose, caught: boolean): void {
  context.fillStyle = colour('orange');
  for (const side of [-1, 1]) {
    fillOval(context, side * 0.27, 0.56 + side * 0.06 * pose.swing, 0.19, 0.12);
  }
  context.rotate(0.07 * pose.swing);
  context.fillStyle = colour('gold');
  context.strokeStyle = colour('accent');
  context.lineWidth = 0.07;
  context.beginPath();
  traceRounded(context, { x: -0.56, y: -0.61, width: 1.12, height: 1.12 }, 0.32);
  context.fill();
  context.stroke();
  context.fillStyle = colour('black');
  context.strokeStyle = colour('black');
  if (caught) drawCaughtFace(context);
  else drawFace(context, pose);
}

/** The left half of each ghost's head, from its side up to the middle, as x, y, x, y… */
const HEADS = [
  [-0.5, -0.62, -0.22, -0.36, 0, -0.36],
  [-0.5, -0.2, -0.22, -0.4, -0.36, -0.66, -0.08, -0.42, 0, -0.42],
  [-0.5, -0.34, -0.3, -0.34, -0.3, -0.56, -0.14, -0.56, -0.14, -0.38, 0, -0.38],
  [-0.46, -0.22, -0.24, -0.42, 0, -0.64],
];

function traceGhost(context: Context, head: number[], swing: number): void {
  context.beginPath();
  context.moveTo(-0.5, 0.05);
  for (let at = 0; at < head.length; at += 2) context.lineTo(head[at], head[at + 1]);
  for (let at = head.length - 2; at >= 0; at -= 2) context.lineTo(-head[at], head[at + 1]);
  context.lineTo(0.5, 0.05);
  // The body thins to a wisp that wags.
  const tip = 0.28 * swing;
  context.bezierCurveTo(0.5, 0.42, 0.15, 0.36, tip, 0.64);
  context.bezierCurveTo(-0.15, 0.36, -0.5, 0.42, -0.5, 0.05);
}

function drawVisor({ context, colour }: Drawing, pose: Pose): void {
  const { x, y } = stepOf(pose.heading);
  context.fillStyle = colour('black');
  context.beginPath();
  traceRounded(context, { x: -0.41, y: -0.22, width: 0.82, height: 0.4 }, 0.2);
  context.fill();
  context.fillStyle = colour('white');
  for (const side of [-1, 1]) fillOval(context, side * 0.15 + x * 0.11, y * 0.07 - 0.02, 0.09);
}

/** Eyes screwed shut, and a gasp. */
function drawFrightenedFace({ context, colour }: Drawing): void {
  context.strokeStyle = colour('ground');
  context.fillStyle = colour('ground');
  context.lineWidth = 0.09;
  context.beginPath();
  for (const side of [-1, 1]) {
    context.moveTo(side * 0.32, -0.2);
    context.lineTo(side * 0.12, -0.09);
    context.lineTo(side * 0.32, 0.02);
  }
  context.stroke();
  fillOval(context, 0, 0.22, 0.1, 0.12);
}

/** An eaten ghost is only a dotted outline round its visor. */
export function drawGhost(drawing: Drawing, ghost: SceneGhost, pose: Pose): void {
  const { context, colour } = drawing;
  const eaten = ghost.look === 'eaten';
  context.fillStyle = colour(bodyColour(ghost));
  context.strokeStyle = context.fillStyle;
  context.lineWidth = eaten ? 0.06 : 0.14;
  context.setLineDash(eaten ? [0.04, 0.16] : []);
  traceGhost(context, HEADS[ghost.index], pose.swing);
  if (!eaten) context.fill();
  context.stroke();
  if (eaten || ghost.look === 'hunting') drawVisor(drawing, pose);
  else drawFrightenedFace(drawing);
}
