import type { Style } from '../../../../ui/terminal/cells.ts';
import type { Surface } from '../../../../ui/terminal/surface.ts';
import type { Pawn, PawnShape } from '../../presenter/party/pawns.ts';

/** Each shape's symbol, and its stand-in in ASCII. */
const GLYPHS: Record<PawnShape, string> = {
  star: '★*',
  heart: '♥V',
  moon: '☾C',
  clover: '♣%',
  note: '♪d',
  crown: '♛W',
  sun: '☼O',
  flower: '✿@',
};

export const CHIP_WIDTH = 3;

export function glyphOf({ look }: Surface, { shape }: Pawn): string {
  return GLYPHS[shape][look.ascii ? 1 : 0];
}

/** The shape on a block of its colour, which shows from afar. Returns the column after it. */
export function paintChip(surface: Surface, x: number, y: number, pawn: Pawn): number {
  const style: Style = { fg: pawn.colour, bold: true, inverse: true };
  return surface.text(x, y, ` ${glyphOf(surface, pawn)} `, style);
}
