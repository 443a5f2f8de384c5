import type { Point } from '../../../engine/direction.ts';
import type { Role } from '../../../ui/palette.ts';
import type { Style } from '../../../ui/terminal/cells.ts';
import type { Surface } from '../../../ui/terminal/surface.ts';
import { textWidth } from '../../../ui/terminal/width.ts';
import { hasEnded } from '../board.ts';
import { pointOf } from '../grid.ts';
import { isHex } from '../mask.ts';
import { type Face, faceOf, numeral, type Scene } from '../scene.ts';
import type { Layout } from './layout.ts';

const SIGNS: Record<Face['kind'], string> = {
  clue: '',
  covered: '',
  flag: '⚑',
  wrong: '✗',
  mine: '✹',
  exploded: '✹',
  provedSafe: '+',
  provedMine: '!',
  odds: '',
  farOdds: '',
  guess: '?',
  centre: 'x',
  neighbour: 'o',
};

const TINTS: Partial<Record<Face['kind'], Role>> = {
  exploded: 'red',
  mine: 'tintBad',
  flag: 'tintBad',
  wrong: 'tintAccent',
  provedSafe: 'tintGood',
  provedMine: 'tintBad',
  guess: 'tintAccent',
  centre: 'tintAccent',
  neighbour: 'tintBlue',
};

const RAISED: Face['kind'][] = ['covered', 'odds', 'farOdds'];

interface Tile {
  face: Face;
  shade: Role;
}

function shadeOf(surface: Surface, scene: Scene, cell: number, { kind }: Face): Role {
  const tint = TINTS[kind];
  if (tint) return tint;
  if (scene.evidence?.has(cell)) return 'cyan';
  const sunk = !RAISED.includes(kind) || scene.pressed.has(cell);
  // In 256 colours the accent's tint turns olive, and clues are lost on it.
  const glow = surface.look.colours === 'true' ? 'tintAccent' : 'tintBlue';
  if (scene.lit.has(cell)) return sunk ? glow : 'faint';
  const { x, y } = pointOf(scene.view, cell);
  const alternate = (isHex(scene.view.mask) ? x : x + y) % 2 === 1;
  if (sunk) return alternate ? 'ground' : 'panel';
  return alternate ? 'raisedAlt' : 'raised';
}

/** Without shades, glyphs alone must tell covered from open and lit from unlit. */
function plainFiller(surface: Surface, scene: Scene, cell: number, { kind }: Face): string {
  const lit = scene.lit.has(cell);
  if (kind === 'clue' || scene.pressed.has(cell)) return lit ? ':' : '·';
  if (surface.look.ascii) return lit ? '%' : '#';
  return lit ? '□' : '■';
}

function labelOf(scene: Scene, cell: number, face: Face, room: number): string {
  // Narrow tiles touch, so a field of equal odds would be one long number. The message has them.
  if (face.kind === 'farOdds') return room > 3 ? `${face.text}%` : '';
  if (face.kind === 'odds') return room > 2 ? `${face.text}%` : face.text.padStart(2, '0');
  const label = SIGNS[face.kind] + face.text;
  return textWidth(label) <= room ? label : numeral(scene.view.clues[cell] ?? 0, false);
}

function labelStyle(surface: Surface, scene: Scene, cell: number, face: Face): Style {
  const solid = face.kind === 'exploded' || scene.evidence?.has(cell);
  const bold = !RAISED.includes(face.kind) || cell === scene.odds?.best;
  if (surface.hasShades) return { fg: solid ? 'ground' : face.colour, bold };
  // Odds with no room for a per cent sign must not pass for clues.
  const parted = face.kind === 'odds' && surface.width <= 2;
  return { fg: face.colour, bold, inverse: solid || parted, underline: scene.lit.has(cell) };
}

interface Cursor {
  brackets: string;
  colour: Role;
}

function cursorAt({ cursor, others, view }: Scene, cell: number): Cursor | undefined {
  if (cell === cursor && !hasEnded(view)) return { brackets: '[]', colour: 'accent' };
  const other = others.find((each) => each.cell === cell);
  return other && { brackets: '()', colour: other.colour };
}

function paintLabel(surface: Surface, scene: Scene, cell: number, face: Face): void {
  const label = labelOf(scene, cell, face, surface.width);
  const text = label || (surface.hasShades ? '' : plainFiller(surface, scene, cell, face));
  const fillerColour = scene.lit.has(cell) ? 'accent' : 'muted';
  const style: Style = label ? labelStyle(surface, scene, cell, face) : { fg: fillerColour };
  const width = textWidth(text);
  const left = (surface.width - Math.max(1, width)) >> 1;
  const right = left + Math.max(1, width);
  const cursor = cursorAt(scene, cell);
  if (!cursor) {
    surface.text(left, 0, text, style);
  } else if (left > 0 && right < surface.width) {
    surface.text(left, 0, text, style);
    surface.put(left - 1, 0, cursor.brackets[0], { fg: cursor.colour, bold: true });
    surface.put(right, 0, cursor.brackets[1], { fg: cursor.colour, bold: true });
  } else {
    paintNarrowCursor(
      surface,
      left,
      text || (RAISED.includes(face.kind) ? cursor.brackets : ''),
      cursor,
    );
  }
}

/** No room for brackets, so the tile turns solid; a covered one must still look covered. */
function paintNarrowCursor(surface: Surface, left: number, text: string, cursor: Cursor): void {
  const style: Style = { fg: cursor.colour, bg: 'ground', bold: true, inverse: true };
  surface.fill(style);
  surface.text(left, 0, text, style);
}

/** Paints the part of the board that starts at `offset`. */
export function paintTiles(surface: Surface, scene: Scene, layout: Layout, offset: Point): void {
  const tiles = new Map<number, Tile>();
  const shadeAt = (x: number, y: number): Role => {
    const cell = layout.cellAt(x + offset.x, y + offset.y);
    if (cell === undefined) return 'ground';
    let tile = tiles.get(cell);
    if (!tile) {
      const face = faceOf(scene, cell);
      tile = { face, shade: shadeOf(surface, scene, cell, face) };
      tiles.set(cell, tile);
    }
    return surface.hasShades ? tile.shade : 'ground';
  };
  for (let y = 0; y < surface.height; y++) {
    for (let x = 0; x < surface.width; x++) {
      const [upper, lower] = [shadeAt(x, y), shadeAt(x, y + 0.5)];
      if (upper === lower) surface.put(x, y, ' ', { bg: upper });
      else surface.put(x, y, '▀', { fg: upper, bg: lower });
    }
  }
  for (const [cell, { face }] of tiles) {
    const { x, y } = layout.placeOf(cell);
    const strip = { x: x - offset.x, y: y - offset.y, width: layout.tile.width, height: 1 };
    paintLabel(surface.part(strip), scene, cell, face);
  }
}
