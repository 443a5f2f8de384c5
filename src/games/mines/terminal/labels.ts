// Writes on a tile: its clue, sign or risk, and any cursor.
// It must read well in two columns, without colour, and in ASCII.

import { clamp } from '../../../engine/geometry.ts';
import type { Colour } from '../../../ui/palette.ts';
import type { Style } from '../../../ui/terminal/cells.ts';
import type { Surface } from '../../../ui/terminal/surface.ts';
import { textWidth } from '../../../ui/text-width.ts';
import { type CellFace, numeral, type Scene, SIGNS } from '../presenter/scene.ts';
import { hasEnded } from '../rules/board.ts';

const GLYPHS: typeof SIGNS = { ...SIGNS, flag: '⚑', wrong: '✗', mine: '✹', exploded: '✹' };

/** The faces that look like a cell still to be opened. */
export const RAISED: CellFace['kind'][] = ['covered', 'odds', 'farOdds'];
const NARROW = 2;

interface CursorLook {
  brackets: string;
  colour: Colour;
}

/** What stands on a tile with no label. Without shades it must tell covered from open. */
function fillerOf(surface: Surface, scene: Scene, cell: number, { kind }: CellFace): string {
  const lit = scene.lit.has(cell);
  if (surface.hasShades) return lit ? '·' : '';
  if (kind === 'clue' || scene.pressed.has(cell)) return lit ? ':' : '·';
  if (surface.look.ascii) return lit ? '%' : '#';
  return lit ? '□' : '■';
}

/** Two digits would run into the next tile, so a narrow one gives tenths: ".2" for 21%. */
function riskLabel(percent: string, space: number): string {
  if (space > NARROW) return `${percent}%`.padStart(3);
  return `.${clamp(Math.round(Number(percent) / 10), 1, 9)}`;
}

function labelOf(scene: Scene, cell: number, face: CellFace, space: number): string {
  // Small tiles touch, so a field of equal odds would drown the rest. The message has them.
  if (face.kind === 'farOdds' && space <= 3) return '';
  if (face.kind === 'odds' || face.kind === 'farOdds') return riskLabel(face.text, space);
  const label = (GLYPHS[face.kind] ?? '') + face.text;
  return textWidth(label) <= space ? label : numeral(scene.view.clues[cell] ?? 0, false);
}

function labelStyle(surface: Surface, scene: Scene, cell: number, face: CellFace): Style {
  const solid = face.kind === 'exploded' || scene.evidence?.has(cell);
  const bold = !RAISED.includes(face.kind);
  const lit = scene.lit.has(cell);
  if (!surface.hasShades) return { fg: face.colour, bold, inverse: solid, underline: lit };
  // A flag or a verdict keeps its own tint, so it needs another way to light up.
  const isTinted = bold && face.kind !== 'clue';
  return { fg: solid ? 'ground' : face.colour, bold, underline: lit && isTinted };
}

function cursorAt({ cursor, others, view }: Scene, cell: number): CursorLook | undefined {
  if (cell === cursor && !hasEnded(view)) return { brackets: '[]', colour: 'accent' };
  const other = others.find((each) => each.cell === cell);
  return other && { brackets: '()', colour: other.colour };
}

/** On a narrow tile one glyph keeps to the right, where a risk has its digit. */
function columnOf(text: string, space: number): number {
  const spare = space - Math.max(1, textWidth(text));
  return space === NARROW ? spare : spare >> 1;
}

/** Writes a cell's face, and any cursor on it. `surface` is one row of its tile. */
export function paintLabel(surface: Surface, scene: Scene, cell: number, face: CellFace): void {
  const label = labelOf(scene, cell, face, surface.width);
  const text = label || fillerOf(surface, scene, cell, face);
  const left = columnOf(text, surface.width);
  const right = left + Math.max(1, textWidth(text));
  const cursor = cursorAt(scene, cell);
  if (cursor && (left === 0 || right === surface.width)) {
    // No space for brackets, so the tile turns solid; a covered one must still look covered.
    const style: Style = { fg: cursor.colour, bg: 'ground', bold: true, inverse: true };
    const solid = label || (RAISED.includes(face.kind) ? cursor.brackets : '');
    surface.fill(style);
    surface.text(columnOf(solid, surface.width), 0, solid, style);
    return;
  }
  const fillerStyle: Style = { fg: scene.lit.has(cell) ? 'accent' : 'muted' };
  surface.text(left, 0, text, label ? labelStyle(surface, scene, cell, face) : fillerStyle);
  if (face.kind === 'odds' && surface.width === NARROW && !surface.hasShades) {
    // Otherwise a 2 and the risk beside it would read as 2.5.
    surface.put(1, 0, text[1], { inverse: true });
  }
  if (!cursor) return;
  surface.put(left - 1, 0, cursor.brackets[0], { fg: cursor.colour, bold: true });
  surface.put(right, 0, cursor.brackets[1], { fg: cursor.colour, bold: true });
}
