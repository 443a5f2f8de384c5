// Turns a picture's file into what a bank stores: upright, small, and with no note of where a photo
// was taken. Storing a stored picture changes nothing.

import { BMP } from 'image-size/types/bmp';
import { GIF } from 'image-size/types/gif';
import { JPG } from 'image-size/types/jpg';
import { PNG } from 'image-size/types/png';
import { WEBP } from 'image-size/types/webp';
import { digest } from '../../../engine/hash.ts';
import { pictureFormat, type SizeCheck } from '../../../engine/pictures/picture.ts';
import { toDataUrl } from './data-url.ts';
import { FAULTS, PictureError, tooManyPixels } from './faults.ts';
import { PICTURE_LIMITS } from './limits.ts';
import { shrink } from './shrink.ts';

const HEADERS = { png: PNG, jpeg: JPG, gif: GIF, bmp: BMP, webp: WEBP };
/** What a file that is not cut short has near its end. */
const ENDINGS = { png: 'IEND', jpeg: '\xff\xd9', gif: ';', webp: '' };
const [EXIF_SEGMENT, SCAN_SEGMENT] = [0xe1, 0xda];

export interface StoredPicture {
  hash: string;
  /** Goes into `Bank.pictures`, and can be an `img`'s source. */
  url: string;
}

interface Header {
  format: keyof typeof HEADERS;
  pixels: number;
  /** It can be stored without being decoded. */
  isReady: boolean;
}

function textOf(bytes: Uint8Array): string {
  return String.fromCharCode(...bytes);
}

function withoutExif(jpeg: Uint8Array): Uint8Array {
  const kept = Uint8Array.from(jpeg);
  let [from, to] = [2, 2];
  while (jpeg[from] === 0xff && jpeg[from + 1] !== SCAN_SEGMENT) {
    const segment = jpeg.subarray(from, from + 2 + jpeg[from + 2] * 256 + jpeg[from + 3]);
    if (segment.length === 0) break;
    from += segment.length;
    if (segment[1] === EXIF_SEGMENT) continue;
    kept.set(segment, to);
    to += segment.length;
  }
  kept.set(jpeg.subarray(from), to);
  return kept.subarray(0, to + jpeg.length - from);
}

async function svgUrl(bytes: Uint8Array): Promise<string> {
  if (!/<svg[\s>]/.test(textOf(bytes.subarray(0, 4096)))) throw new PictureError(FAULTS.otherKind);
  const isSmall = (file: Uint8Array): boolean => file.length <= PICTURE_LIMITS.storedBytes;
  if (!isSmall(bytes)) throw new PictureError(FAULTS.unscalable);
  const svg = (await import('./svg.ts')).harmlessSvg(bytes);
  if (!svg || !isSmall(svg)) throw new PictureError(svg ? FAULTS.unscalable : FAULTS.damaged);
  return toDataUrl('svg+xml', svg);
}

function sizeCheck(megapixels: number): SizeCheck {
  return (width, height) => {
    const isSide = (side: number): boolean => side > 0 && side <= PICTURE_LIMITS.longestSide;
    if (!isSide(width) || !isSide(height)) throw new PictureError(FAULTS.damaged);
    if (width * height > megapixels * 1e6) throw new PictureError(tooManyPixels(megapixels));
  };
}

/** Nothing for SVG, or a file that is no picture. */
function headerOf(bytes: Uint8Array, checkSize: SizeCheck): Header | undefined {
  if (bytes.length === 0) throw new PictureError(FAULTS.damaged);
  if (bytes.length > PICTURE_LIMITS.bytes) throw new PictureError(FAULTS.tooLarge);
  const format = pictureFormat(bytes) ?? (WEBP.validate(bytes) ? 'webp' : undefined);
  if (!format) return undefined;
  const { width, height, orientation = 1 } = HEADERS[format].calculate(bytes);
  checkSize(width, height);
  const isReady =
    format !== 'bmp' &&
    orientation <= 1 &&
    bytes.length <= PICTURE_LIMITS.storedBytes &&
    Math.max(width, height) <= PICTURE_LIMITS.side &&
    textOf(bytes.subarray(-16)).includes(ENDINGS[format]);
  return { format, pixels: width * height, isReady };
}

async function urlOf(bytes: Uint8Array, checkSize: SizeCheck): Promise<string> {
  const header = headerOf(bytes, checkSize);
  if (!header) return svgUrl(bytes);
  const { format, isReady } = header;
  if (isReady && format !== 'jpeg') return toDataUrl(format, bytes);
  return toDataUrl('jpeg', withoutExif(isReady ? bytes : await shrink(bytes, checkSize)));
}

/** How many pixels `storePicture` would decode: none if the header shows it ready or unusable. */
export function pixelsToDecode(bytes: Uint8Array, megapixels: number): number {
  try {
    const header = headerOf(bytes, sizeCheck(megapixels));
    return header && !header.isReady ? header.pixels : 0;
  } catch {
    return 0;
  }
}

/** Rejects with `PictureError`. */
export async function storePicture(
  bytes: Uint8Array,
  megapixels = PICTURE_LIMITS.megapixels,
): Promise<StoredPicture> {
  try {
    const url = await urlOf(bytes, sizeCheck(megapixels));
    return { hash: digest(url), url };
  } catch (error) {
    throw error instanceof PictureError ? error : new PictureError(FAULTS.damaged);
  }
}
