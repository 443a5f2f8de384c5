import { JPG } from 'image-size/types/jpg';
import jpeg from 'jpeg-js';
import type { Picture, SizeCheck } from './picture.ts';

/** The decoder counts about 25 bytes a pixel, and pads the picture to whole blocks. */
const MEGABYTES_PER_MEGAPIXEL = 32;
const SPARE_MEGABYTES = 32;

/** A camera stores the rows as its sensor lay, with an Exif orientation from 1 to 8. */
function upright(picture: Picture, orientation = 1): Picture {
  if (orientation < 2 || orientation > 8) return picture;
  const isTurned = orientation > 4;
  const mirrorsX = [2, 3, 7, 8].includes(orientation);
  const mirrorsY = [3, 4, 6, 7].includes(orientation);
  const { width, height } = picture;
  const stored = new Uint32Array(picture.data.buffer);
  const shown = new Uint32Array(stored.length);
  for (let row = 0; row < height; row++) {
    const y = mirrorsY ? height - 1 - row : row;
    for (let column = 0; column < width; column++) {
      const x = mirrorsX ? width - 1 - column : column;
      shown[isTurned ? x * height + y : y * width + x] = stored[row * width + column];
    }
  }
  const data = new Uint8Array(shown.buffer);
  return isTurned ? { width: height, height: width, data } : { width, height, data };
}

export function decodeJpeg(bytes: Uint8Array, checkSize: SizeCheck): Picture {
  const { width, height, orientation } = JPG.calculate(bytes);
  checkSize(width, height);
  const megapixels = (width * height + 1) / 1e6;
  const picture = jpeg.decode(bytes, {
    useTArray: true,
    maxResolutionInMP: megapixels,
    maxMemoryUsageInMB: SPARE_MEGABYTES + megapixels * MEGABYTES_PER_MEGAPIXEL,
  });
  return upright(picture, orientation);
}
