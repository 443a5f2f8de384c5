// What the picture decoders share. `decode.ts` loads the one that a file needs, and
// `decode-sync.ts` holds them all.

import { describeError, InputError } from '../errors.ts';
import { PICTURE_SIGNATURES } from '../file-kinds.ts';
import { msg } from '../messages.ts';

export type PictureFormat = keyof typeof PICTURE_SIGNATURES;

export interface Picture {
  width: number;
  height: number;
  /** Red, green, blue and alpha for each pixel, row by row from the top left. */
  data: Uint8Array;
  /** A PNG's text chunks, by keyword. */
  text?: ReadonlyMap<string, string>;
}

/** Called before any pixel is unpacked. Throws `InputError` to refuse the picture. */
export type SizeCheck = (width: number, height: number) => void;
export type Decoder = (bytes: Uint8Array, checkSize: SizeCheck) => Picture;

export function pictureFormat(bytes: Uint8Array): PictureFormat | undefined {
  const opening = String.fromCharCode(...bytes.subarray(0, 18));
  const formats = Object.keys(PICTURE_SIGNATURES) as PictureFormat[];
  return formats.find((format) => PICTURE_SIGNATURES[format].test(opening));
}

/** Whatever a library throws at a damaged file becomes an `InputError`. */
export function decodeWith(decoder: Decoder, bytes: Uint8Array, checkSize: SizeCheck): Picture {
  try {
    return decoder(bytes, checkSize);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(
      msg('picture.unreadable', 'The picture cannot be read ({cause}). Save it as PNG again.', {
        cause: describeError(error),
      }),
    );
  }
}
