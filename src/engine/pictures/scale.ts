import type { Picture } from './picture.ts';

export type PictureSize = Pick<Picture, 'width' | 'height'>;

/** The largest size of the same shape that fits. */
export function fitInto({ width, height }: PictureSize, room: PictureSize): PictureSize {
  const factor = Math.min(room.width / width, room.height / height);
  const scaled = (side: number): number => Math.max(1, Math.round(side * factor));
  return { width: scaled(width), height: scaled(height) };
}

/** The source pixels under one of `count` equal parts of a side. */
function span(part: number, count: number, side: number): [from: number, to: number] {
  const from = Math.floor((part * side) / count);
  return [from, Math.max(from + 1, Math.floor(((part + 1) * side) / count))];
}

/** Each pixel is the mean of those that it covers. What was transparent shows white, as on paper. */
export function scaleOnWhite(source: Picture, { width, height }: PictureSize): Picture {
  const data = new Uint8Array(4 * width * height).fill(255);
  for (let y = 0; y < height; y++) {
    const [top, bottom] = span(y, height, source.height);
    for (let x = 0; x < width; x++) {
      const [left, right] = span(x, width, source.width);
      const full = 255 * (bottom - top) * (right - left);
      for (let channel = 0; channel < 3; channel++) {
        let ink = 0;
        for (let row = top; row < bottom; row++) {
          const end = 4 * (row * source.width + right);
          for (let at = 4 * (row * source.width + left); at < end; at += 4) {
            ink += (255 - source.data[at + channel]) * source.data[at + 3];
          }
        }
        data[4 * (y * width + x) + channel] = 255 - Math.round(ink / full);
      }
    }
  }
  return { width, height, data };
}
