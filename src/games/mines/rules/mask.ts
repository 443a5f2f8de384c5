// A mask is a small picture of the cells that a clue counts.
// This file has the built-in masks, and reads the ones that players draw.
import { InputError } from '../../../engine/errors.ts';
import { unknownName } from '../../../engine/suggestions.ts';
import { quoted } from '../../../engine/text.ts';

/** Where a neighbour lies, seen from the cell whose clue counts it. */
export type Offset = readonly [dx: number, dy: number];

export const MAX_MASK_SIDE = 7;

/** In a picture `x` is the cell, `o` a neighbour that its clue counts, and `/` starts a row. */
export const MASKS: Readonly<Record<string, string>> = {
  square: 'ooo/oxo/ooo',
  hex: 'oo./oxo/.oo',
  cross: '.o./oxo/.o.',
  diamond: '..o../.ooo./ooxoo/.ooo./..o..',
  knight: '.o.o./o...o/..x../o...o/.o.o.',
  ring: 'ooooo/o...o/o.x.o/o...o/ooooo',
  wide: 'ooooo/ooooo/ooxoo/ooooo/ooooo',
  hash: '.o.o./ooooo/.oxo./ooooo/.o.o.',
  offset: 'oooo/oooo/oxoo/oooo',
  corner: 'ooo/ooo/xoo',
};

export function maskName(picture: string): string | undefined {
  return Object.keys(MASKS).find((name) => MASKS[name] === picture);
}

function checkMarks(text: string): void {
  const invalid = /[^xo. /\r\n]/iu.exec(text)?.[0];
  if (invalid !== undefined) {
    const isName = /^[a-z]+$/i.test(text);
    if (isName) throw unknownName('mask', text, Object.keys(MASKS));
    const marks = `Draw one with x, o, . and /, as in ${MASKS.square}.`;
    throw new InputError(`${quoted(invalid)} has no meaning in a mask. ${marks}`);
  }
  const centres = text.match(/x/gi)?.length ?? 0;
  if (centres !== 1) {
    throw new InputError(`A mask needs exactly one x, but ${quoted(text)} has ${centres}.`);
  }
  if (!/o/i.test(text)) throw new InputError(`The mask ${quoted(text)} needs at least one o.`);
}

/** The smallest rectangle that holds every `x` and `o`. */
function cropped(text: string): string[] {
  const marks = text.toLowerCase().replaceAll(' ', '.');
  const lines = marks.split(/\r\n|[/\r\n]/).map((line) => line.replace(/\.+$/, ''));
  const rows = lines.slice(lines.findIndex(Boolean), lines.findLastIndex(Boolean) + 1);
  const drawn = rows.filter(Boolean);
  const left = Math.min(...drawn.map((row) => row.search(/[xo]/)));
  const right = Math.max(...drawn.map((row) => row.length));
  return rows.map((row) => row.padEnd(right, '.').slice(left));
}

/** The tidy picture of a mask given by name or as a picture. Throws `InputError`. */
export function maskPicture(text: string): string {
  if (Object.hasOwn(MASKS, text)) return MASKS[text];
  checkMarks(text);
  const rows = cropped(text);
  if (rows.length > MAX_MASK_SIDE || rows[0].length > MAX_MASK_SIDE) {
    const most = `${MAX_MASK_SIDE}×${MAX_MASK_SIDE}`;
    throw new InputError(`A mask can be at most ${most}, not ${rows[0].length}×${rows.length}.`);
  }
  return rows.join('/');
}

export function offsetsOf(picture: string): Offset[] {
  const rows = picture.split('/');
  const centreY = rows.findIndex((row) => row.includes('x'));
  const centreX = rows[centreY].indexOf('x');
  return rows.flatMap((row, y) =>
    [...row].flatMap((mark, x): Offset[] => (mark === 'o' ? [[x - centreX, y - centreY]] : [])),
  );
}

/** Shifting each row half a cell to the left turns this one mask into a honeycomb. */
export function isHex(picture: string): boolean {
  return picture === MASKS.hex;
}

/** A mask as lines to show, two columns to a cell. */
export function maskDiagram(picture: string): string[] {
  if (isHex(picture)) return [' o o ', 'o x o', ' o o '];
  return picture.split('/').map((row) => [...row.replaceAll('.', '·')].join(' '));
}
