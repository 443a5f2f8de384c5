// Sparks, labels and other marks on the canvas. Units are tiles, and all but routes are drawn about
// the origin.
import type { Direction, Point } from '../../../engine/geometry.ts';
import { type Drawing, traceRounded } from '../../../ui/web/canvas.ts';
import type { BonusArt, GhostRoute, ScenePopup } from '../presenter/scene.ts';

export interface MazeDrawing extends Drawing {
  /** Figures still glide, but nothing wobbles, spins, sparkles or flashes. */
  reducedMotion: boolean;
}

export const FULL_CIRCLE = 2 * Math.PI;
const SPARKS = 12;
const BONUS_PIXEL = 0.24;

export function fillDiscs({ context, colour }: Drawing, centres: Point[], radius: number): void {
  context.beginPath();
  for (const { x, y } of centres) {
    context.moveTo(x + radius, y);
    context.arc(x, y, radius, 0, FULL_CIRCLE);
  }
  context.fillStyle = colour('accent');
  context.fill();
}

export function drawSparks(drawing: Drawing, progress: number): void {
  const radius = 0.6 + 2.2 * Math.sqrt(progress);
  const sparks = Array.from({ length: SPARKS }, (_, index) => ({
    x: radius * Math.cos((index * FULL_CIRCLE) / SPARKS),
    y: radius * Math.sin((index * FULL_CIRCLE) / SPARKS),
  }));
  fillDiscs(drawing, sparks, 0.22 * (1 - progress));
}

/** An arrowhead on the side of the turn. */
export function drawWantedTurn({ context, colour }: Drawing, wanted: Direction): void {
  context.rotate(({ right: 0, down: 1, left: 2, up: 3 }[wanted] * FULL_CIRCLE) / 4);
  context.beginPath();
  context.moveTo(0.95, -0.24);
  context.lineTo(1.2, 0);
  context.lineTo(0.95, 0.24);
  context.strokeStyle = colour('text');
  context.lineWidth = 0.14;
  context.stroke();
}

export function drawRing({ context, colour }: Drawing): void {
  context.beginPath();
  context.arc(0, 0, 0.85, 0, FULL_CIRCLE);
  context.strokeStyle = colour('text');
  context.lineWidth = 0.1;
  context.stroke();
}

export function drawBonus({ context, colour }: Drawing, bonus: BonusArt): void {
  context.scale(BONUS_PIXEL, BONUS_PIXEL);
  bonus.sprite.forEach((row, y) => {
    [...row].forEach((mark, x) => {
      context.fillStyle = colour(mark === 'o' ? 'white' : bonus.colour);
      if (mark !== ' ') context.fillRect(x - 2.5, y - 2.5, 1.1, 1.1);
    });
  });
}

/** Browsers round tiny font sizes, so text is set large and scaled down. */
function setFont(context: CanvasRenderingContext2D, height: number): void {
  context.scale(height / 18, height / 18);
  context.font = '800 18px system-ui, sans-serif';
  context.textAlign = 'center';
  context.textBaseline = 'middle';
}

export function drawPopup(
  { context, colour, reducedMotion }: MazeDrawing,
  popup: ScenePopup,
): void {
  if (!reducedMotion) context.translate(0, -0.6 - popup.age);
  context.globalAlpha = Math.min(1, 4 * (1 - popup.age));
  setFont(context, 0.9);
  context.lineWidth = 6;
  context.strokeStyle = colour('ground');
  context.strokeText(popup.text, 0, 0);
  context.fillStyle = colour('good');
  context.fillText(popup.text, 0, 0);
}

export function drawBanner({ context, colour }: Drawing, text: string): void {
  setFont(context, 0.9);
  const width = context.measureText(text).width + 32;
  context.fillStyle = colour('gold');
  context.beginPath();
  traceRounded(context, { x: -width / 2, y: -13, width, height: 26 }, 13);
  context.fill();
  context.fillStyle = colour('black');
  context.fillText(text, 0, 1);
}

/** `lane` sets it aside, so that routes which share a corridor can all be seen. */
export function drawRoute({ context, colour }: Drawing, route: GhostRoute, lane: number): void {
  const aside = 0.16 * (lane - 1.5);
  context.beginPath();
  route.tiles.forEach(({ x, y }, step) => {
    const from = route.tiles[step - 1];
    const unbroken = from && Math.abs(x - from.x) + Math.abs(y - from.y) < 2;
    if (unbroken) context.lineTo(x + aside, y + aside);
    else context.moveTo(x + aside, y + aside);
  });
  context.strokeStyle = colour(route.colour);
  context.lineWidth = 0.12;
  context.stroke();
}

export function drawTarget({ context, colour }: Drawing, route: GhostRoute): void {
  context.fillStyle = colour(route.colour);
  context.beginPath();
  context.arc(0, 0, 0.45, 0, FULL_CIRCLE);
  context.fill();
  setFont(context, 0.65);
  context.fillStyle = colour('ground');
  context.fillText(route.initial, 0, 1);
}
