import { type DecodedPng, decode } from 'fast-png';
import { describeError, InputError } from '../../../engine/errors.ts';
import { msg } from '../../../engine/messages.ts';
import { boundedPng, type Chunk, fileOf, type Png } from './png-chunks.ts';
import { needsPasses, passesOf } from './png-interlace.ts';

const WHITE = 255;

export interface Greys {
  width: number;
  height: number;
  /** A byte a pixel, as the picture looks on white paper. */
  greys: Uint8Array;
}

function onPaper(red: number, green: number, blue: number, alpha: number): number {
  const grey = 0.299 * red + 0.587 * green + 0.114 * blue;
  return Math.round(WHITE - ((WHITE - grey) * alpha) / WHITE);
}

/** For pictures with one sample a pixel: the grey that each value stands for. */
function shadesOf({ palette, depth, transparency }: DecodedPng): Uint8Array {
  if (palette) {
    // The decoder gives a palette's alpha as a signed byte.
    return Uint8Array.from(palette, ([r, g, b, alpha = WHITE]) => onPaper(r, g, b, alpha & WHITE));
  }
  const most = 2 ** depth - 1;
  return Uint8Array.from({ length: most + 1 }, (_, value) =>
    value === transparency?.[0] ? WHITE : (value * WHITE) / most,
  );
}

function unpackShades(png: DecodedPng, greys: Uint8Array): void {
  const { width, height, depth, data } = png;
  const shades = shadesOf(png);
  const perItem = Math.max(1, 8 / depth);
  const stride = Math.ceil(width / perItem);
  const mask = 2 ** depth - 1;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const item = data[y * stride + Math.floor(x / perItem)];
      greys[y * width + x] = shades[(item >> ((perItem - 1 - (x % perItem)) * depth)) & mask];
    }
  }
}

function mixChannels({ data, depth, channels, transparency }: DecodedPng, greys: Uint8Array): void {
  const shift = depth - 8;
  const step = channels > 2 ? 1 : 0;
  for (let pixel = 0, at = 0; pixel < greys.length; pixel++, at += channels) {
    const red = data[at];
    const green = data[at + step];
    const blue = data[at + 2 * step];
    const isClear =
      red === transparency?.[0] && green === transparency[1] && blue === transparency[2];
    const alpha = channels === 3 ? WHITE : data[at + channels - 1] >> shift;
    greys[pixel] = isClear ? WHITE : onPaper(red >> shift, green >> shift, blue >> shift, alpha);
  }
}

function greysOf(chunks: readonly Chunk[]): Greys {
  const png = decode(fileOf(chunks), { checkCrc: true });
  const greys = new Uint8Array(png.width * png.height);
  if (png.channels === 1) unpackShades(png, greys);
  else mixChannels(png, greys);
  return { width: png.width, height: png.height, greys };
}

function deinterlacedGreys(png: Png): Greys {
  const { width, height } = png.header;
  const greys = new Uint8Array(width * height);
  for (const { x, y, across, down, chunks } of passesOf(png)) {
    const pass = greysOf(chunks);
    for (let row = 0; row < pass.height; row++) {
      const first = (y + row * down) * width + x;
      for (let column = 0; column < pass.width; column++) {
        greys[first + column * across] = pass.greys[row * pass.width + column];
      }
    }
  }
  return { width, height, greys };
}

export function readGreys(bytes: Uint8Array): Greys {
  try {
    const png = boundedPng(bytes);
    return needsPasses(png.header) ? deinterlacedGreys(png) : greysOf(png.chunks);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(
      msg(
        'maze.picture.unreadable',
        'The picture cannot be read ({cause}). Save it as PNG again.',
        { cause: describeError(error) },
      ),
    );
  }
}
