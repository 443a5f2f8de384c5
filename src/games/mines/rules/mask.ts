// A mask is a small picture of the cells that a clue counts.
// This file has the built-in masks, and reads the ones that players draw.

import { InputError } from '../../../engine/errors.ts';
import { msg } from '../../../engine/messages.ts';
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
    if (isName) throw unknownName(msg('mines.mask.noun', 'mask'), text, Object.keys(MASKS));
    throw new InputError(
      msg(
        'mines.mask.badMark',
        '{mark} has no meaning in a mask. Draw one with x, o, . and /, as in {example}.',
        { mark: quoted(invalid), example: MASKS.square },
      ),
    );
  }
  const mask = quoted(text);
  const centres = text.match(/x/gi)?.length ?? 0;
  if (centres !== 1) {
    throw new InputError(
      msg('mines.mask.needsOneX', 'A mask needs exactly one x, but {mask} has {centres}.', {
        mask,
        centres,
      }),
    );
  }
  if (!/o/i.test(text)) {
    throw new InputError(
      msg('mines.mask.needsO', 'The mask {mask} needs at least one o.', { mask }),
    );
  }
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
    const sizes = { most: MAX_MASK_SIDE, width: rows[0].length, height: rows.length };
    throw new InputError(
      msg(
        'mines.mask.tooLarge',
        'A mask can be at most {most}×{most}, not {width}×{height}.',
        sizes,
      ),
    );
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
