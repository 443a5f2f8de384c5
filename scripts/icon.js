import { encode } from 'fast-png';
import { hexOf } from '../src/ui/palette.ts';

const LEGEND = { ' ': 'ground', '#': 'gold', '@': 'cyan' };
const ROWS = [
  '                ',
  '                ',
  '                ',
  '                ',
  '    ########    ',
  '    ########    ',
  '       ##       ',
  '     @ ## @     ',
  '    @@ ## @@    ',
  '    @@ ## @@    ',
  '     @ ## @     ',
  '       ##       ',
  '                ',
  '                ',
  '                ',
  '                ',
];

/** A T between "rewind" and "play", with the wide margin that maskable icons need. */
export function iconPng(size) {
  const data = new Uint8Array(size * size * 3);
  const cell = (pixel) => Math.floor((pixel * ROWS.length) / size);
  const colourOf = (role) => Buffer.from(hexOf(role, 'dark').slice(1), 'hex');
  const colours = new Map(Object.entries(LEGEND).map(([mark, role]) => [mark, colourOf(role)]));
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++)
      data.set(colours.get(ROWS[cell(y)][cell(x)]), (y * size + x) * 3);
  }
  return encode({ width: size, height: size, data, channels: 3 });
}
