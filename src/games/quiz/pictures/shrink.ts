// Makes a JPEG that a phone loads quickly. A browser does it many times faster than the libraries.

import { decodePicture } from '../../../engine/pictures/decode.ts';
import { pictureFormat, type SizeCheck } from '../../../engine/pictures/picture.ts';
import { fitInto, type PictureSize, scaleOnWhite } from '../../../engine/pictures/scale.ts';
import { FAULTS, PictureError } from './faults.ts';
import { PICTURE_LIMITS } from './limits.ts';

const QUALITY = 80;
const STEP_DOWN = 0.8;

/** An upright picture, and the way to write it at any size. */
interface Source extends PictureSize {
  toJpeg(size: PictureSize): Promise<Uint8Array>;
}

async function openInBrowser(bytes: Uint8Array): Promise<Source> {
  const bitmap = await createImageBitmap(new Blob([bytes as Uint8Array<ArrayBuffer>]));
  const toJpeg: Source['toJpeg'] = async ({ width, height }) => {
    const canvas = new OffscreenCanvas(width, height);
    const context = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
    context.fillStyle = 'white';
    context.fillRect(0, 0, width, height);
    context.imageSmoothingQuality = 'high';
    context.drawImage(bitmap, 0, 0, width, height);
    const blob = await canvas.convertToBlob({ type: 'image/jpeg', quality: QUALITY / 100 });
    return new Uint8Array(await blob.arrayBuffer());
  };
  return { width: bitmap.width, height: bitmap.height, toJpeg };
}

async function openWithLibraries(bytes: Uint8Array, checkSize: SizeCheck): Promise<Source> {
  const format = pictureFormat(bytes);
  if (!format) throw new PictureError(FAULTS.unscalable);
  const picture = await decodePicture(bytes, format, checkSize);
  const { default: jpeg } = await import('jpeg-js');
  return {
    ...picture,
    toJpeg: async (size) => jpeg.encode(scaleOnWhite(picture, size), QUALITY).data,
  };
}

export async function shrink(bytes: Uint8Array, checkSize: SizeCheck): Promise<Uint8Array> {
  const open = 'OffscreenCanvas' in globalThis ? openInBrowser : openWithLibraries;
  const source = await open(bytes, checkSize);
  let side = Math.min(PICTURE_LIMITS.side, Math.max(source.width, source.height));
  for (; ; side *= STEP_DOWN) {
    const jpeg = await source.toJpeg(fitInto(source, { width: side, height: side }));
    if (jpeg.length <= PICTURE_LIMITS.storedBytes) return jpeg;
  }
}
