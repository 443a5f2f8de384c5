// Paints the level's scene: a row for bubbles, three for the drawings, and one for names.
import { textWidth, truncate } from '../../../ui/authoring.ts';
import type { Piece, ThreadState } from '../presenter/scene.ts';
import type { Area, Span } from './area.ts';
import { DRAWINGS } from './sprites.ts';

export const STAGE_ROWS = 5;
const WIDEST = 100;
const LABEL_WIDTH = 10;
const FACE_WIDTH = 5;

const MOODS: Record<ThreadState, Span | undefined> = {
  ready: undefined,
  waiting: ['(...)', { fg: 'orange' }],
  asleep: ['z Z z', { fg: 'blue', bold: true }],
  ended: undefined,
  failed: ['! ! !', { fg: 'bad', bold: true }],
};

function paintDrawing(area: Area, middle: number, { sprite, colour }: Piece): void {
  const { surface } = area;
  const { pixels, text } = DRAWINGS[sprite];
  if (pixels && !surface.look.ascii && surface.look.colours !== 'none') {
    const rows = pixels.split(',');
    const legend = { '#': colour, o: 'text', '*': 'gold' } as const;
    surface.picture(middle - (rows[0].length >> 1), 1, { rows, legend });
    return;
  }
  for (const [index, row] of text.split(',').entries()) {
    const left = middle - (row.length >> 1) + row.length - row.trimStart().length;
    surface.text(left, 1 + index, row.trim(), { fg: colour });
  }
}

/** Keeps the end too, since that is what tells copies apart. */
function shortened(label: string): string {
  if (textWidth(label) <= LABEL_WIDTH) return label;
  return truncate(label, LABEL_WIDTH - 3) + label.slice(-2);
}

function paintPiece(area: Area, piece: Piece): void {
  const { colour, label, face, says, state, thread } = piece;
  const middle = Math.round((piece.x * (area.width - 1)) / 100);
  const centre = (y: number, [text, style]: Span): number =>
    area.surface.text(middle - (textWidth(text) >> 1), y, text, style);
  paintDrawing(area, middle, piece);
  if (face) centre(2, [truncate(face, FACE_WIDTH), { fg: colour, bold: true }]);
  const bubble: Span | undefined = says ? [`(${says})`, { bold: true }] : state && MOODS[state];
  if (bubble) centre(0, bubble);
  const isActor = thread !== undefined;
  if (label) centre(4, [shortened(label), { fg: isActor ? colour : 'muted' }]);
  if (isActor) area.part(middle - 3, 0, 7, STAGE_ROWS).clickable({ kind: 'thread', thread });
}

export function paintStage(area: Area, pieces: readonly Piece[]): void {
  const width = Math.min(area.width, WIDEST);
  const floor = area.part((area.width - width) >> 1, 0, width, STAGE_ROWS);
  for (const piece of pieces) paintPiece(floor, piece);
}
