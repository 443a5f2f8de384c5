import { GifReader } from 'omggif';
import type { Picture, SizeCheck } from './picture.ts';

/** Of an animation, the first frame. */
export function decodeGif(bytes: Uint8Array, checkSize: SizeCheck): Picture {
  const reader = new GifReader(bytes);
  const { width, height } = reader;
  const frame = reader.frameInfo(0);
  checkSize(width, height);
  checkSize(frame.width, frame.height);
  const data = new Uint8Array(4 * width * height);
  // The decoder only logs that pixels are missing or left over, and then gives a wrong picture.
  const { log } = console;
  console.log = (warning: string): never => {
    throw new Error(warning);
  };
  try {
    reader.decodeAndBlitFrameRGBA(0, data);
  } finally {
    console.log = log;
  }
  return { width, height, data };
}
