import { decodeBmp } from './bmp.ts';
import { decodeGif } from './gif.ts';
import { decodeJpeg } from './jpeg.ts';
import { decodeWith, type Picture, type PictureFormat, type SizeCheck } from './picture.ts';
import { decodePng } from './png.ts';

const DECODERS = { png: decodePng, jpeg: decodeJpeg, gif: decodeGif, bmp: decodeBmp };

/** For the library, since importing this loads every decoder. Throws `InputError`. */
export function decodePictureSync(
  bytes: Uint8Array,
  format: PictureFormat,
  checkSize: SizeCheck,
): Picture {
  return decodeWith(DECODERS[format], bytes, checkSize);
}
