import {
  type Decoder,
  decodeWith,
  type Picture,
  type PictureFormat,
  type SizeCheck,
} from './picture.ts';

const LOADERS: Record<PictureFormat, () => Promise<Decoder>> = {
  png: async () => (await import('./png.ts')).decodePng,
  jpeg: async () => (await import('./jpeg.ts')).decodeJpeg,
  gif: async () => (await import('./gif.ts')).decodeGif,
  bmp: async () => (await import('./bmp.ts')).decodeBmp,
};

/** Loads only this format's decoder. Throws `InputError`. */
export async function decodePicture(
  bytes: Uint8Array,
  format: PictureFormat,
  checkSize: SizeCheck,
): Promise<Picture> {
  return decodeWith(await LOADERS[format](), bytes, checkSize);
}
