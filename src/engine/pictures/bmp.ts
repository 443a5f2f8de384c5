import { decode } from 'bmp-ts';
import { Buffer as PortableBuffer } from 'buffer/index.js';
import type { Picture, SizeCheck } from './picture.ts';

const [WIDTH_AT, HEIGHT_AT] = [18, 22];

export function decodeBmp(bytes: Uint8Array, checkSize: SizeCheck): Picture {
  // The decoder uses the global, which a browser lacks.
  if (!('Buffer' in globalThis)) Object.assign(globalThis, { Buffer: PortableBuffer });
  const file = Buffer.from(bytes);
  // A negative height means that the top row comes first.
  checkSize(file.readInt32LE(WIDTH_AT), Math.abs(file.readInt32LE(HEIGHT_AT)));
  const { width, height, data } = decode(file, { toRGBA: true });
  // A file with no alpha is given an alpha of 0 throughout.
  if (!data.some((value, at) => at % 4 === 3 && value > 0)) {
    for (let at = 3; at < data.length; at += 4) data[at] = 255;
  }
  return { width, height, data };
}
