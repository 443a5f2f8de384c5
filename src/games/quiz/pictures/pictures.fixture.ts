import { encode } from 'fast-png';
import jpeg from 'jpeg-js';

export const [RED, GREEN, BLUE] = [
  [255, 0, 0, 255],
  [0, 255, 0, 255],
  [0, 0, 255, 255],
];

function halves(width, height, left, right) {
  const data = new Uint8Array(4 * width * height);
  for (let at = 0; at < width * height; at++) {
    data.set(2 * (at % width) < width ? left : right, 4 * at);
  }
  return { width, height, data };
}

export const png = (left, right = left, width = 8, height = 4) =>
  Buffer.from(encode(halves(width, height, left, right)));

/** Red on the left and blue on the right, as a camera's sensor lay. */
export function photo(width, height, orientation) {
  const tags = `MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0${String.fromCharCode(orientation)}\0\0\0\0\0\0`;
  const exifBuffer = Buffer.from(`Exif\0\0${tags}Taken at home`, 'latin1');
  return jpeg.encode({ ...halves(width, height, RED, BLUE), exifBuffer }, 80).data;
}

export const urlOf = (bytes) => `data:image/png;base64,${bytes.toString('base64')}`;
