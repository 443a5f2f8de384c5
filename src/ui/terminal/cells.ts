// One frame: a glyph and a style for each cell, row by row.
import { COLOURS, type Colour } from '../palette.ts';

/** Whatever is left out is `text` on the background that the cell already has. */
export interface Style {
  fg?: Colour;
  bg?: Colour;
  bold?: boolean;
  underline?: boolean;
  /** The one kind of highlight that shows without colour. */
  inverse?: boolean;
}

const ROLE_INDEX = Object.fromEntries(COLOURS.map((role, index) => [role, index]));
const BACKGROUND_SHIFT = 8;
const ROLE_MASK = 0xff;
const BACKGROUND_MASK = ROLE_MASK << BACKGROUND_SHIFT;
const BOLD = 1 << 16;
const UNDERLINE = 1 << 17;
const INVERSE = 1 << 18;
const BLANK_STYLE = ROLE_INDEX.text | (ROLE_INDEX.ground << BACKGROUND_SHIFT);

/** Marks a style that holds no roles, but two colours of five bits a channel. */
const PIXELS = 1 << 30;
const PIXEL_BITS = 15;

/** Red, green and blue, from 0 to 255. */
type Channels = ArrayLike<number>;

function packPixel(channels: Channels): number {
  return ((channels[0] >> 3) << 10) | ((channels[1] >> 3) << 5) | (channels[2] >> 3);
}

/** The upper and the lower pixel, if the cell is part of a picture. */
export function unpackPixels(packed: number): number[][] | undefined {
  if (packed < PIXELS) return undefined;
  return [packed >> PIXEL_BITS, packed].map((pixel) =>
    [10, 5, 0].map((shift) => Math.round((((pixel >> shift) & 31) * 255) / 31)),
  );
}

/** Text that is written over a picture gets the usual background. */
function backgroundOf(packed: number): number {
  return (packed < PIXELS ? packed : BLANK_STYLE) & BACKGROUND_MASK;
}

/** Stands in the second column of a wide glyph. */
export const WIDE_TAIL = '';

/** Styles are packed into integers, so that comparing frames allocates nothing. */
export function unpackStyle(packed: number): Required<Style> {
  return {
    fg: COLOURS[packed & ROLE_MASK],
    bg: COLOURS[(packed >> BACKGROUND_SHIFT) & ROLE_MASK],
    bold: (packed & BOLD) !== 0,
    underline: (packed & UNDERLINE) !== 0,
    inverse: (packed & INVERSE) !== 0,
  };
}

function packStyle(style: Style, beneath: number): number {
  const background = style.bg ? ROLE_INDEX[style.bg] << BACKGROUND_SHIFT : backgroundOf(beneath);
  const marks =
    (style.bold ? BOLD : 0) | (style.underline ? UNDERLINE : 0) | (style.inverse ? INVERSE : 0);
  return ROLE_INDEX[style.fg ?? 'text'] | background | marks;
}

export class Cells {
  readonly glyphs: string[];
  readonly styles: Uint32Array;
  /** The index of the cell where typing goes, if any. */
  caret: number | undefined;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.glyphs = new Array<string>(width * height);
    this.styles = new Uint32Array(width * height);
    this.clear();
  }

  clear(): void {
    this.glyphs.fill(' ');
    this.styles.fill(BLANK_STYLE);
    this.caret = undefined;
  }

  /** The caller has clipped. Overwriting half of a wide glyph blanks its other half. */
  put(index: number, glyph: string, columns: number, style: Style): void {
    const { glyphs, styles } = this;
    if (glyphs[index] === WIDE_TAIL) glyphs[index - 1] = ' ';
    if (glyphs[index + columns] === WIDE_TAIL) glyphs[index + columns] = ' ';
    glyphs[index] = glyph;
    styles[index] = packStyle(style, styles[index]);
    if (columns === 2) {
      glyphs[index + 1] = WIDE_TAIL;
      styles[index + 1] = styles[index];
    }
  }

  /** Like `put` for a run of glyphs that are each one code unit and one column. */
  putRun(start: number, run: string, style: Style): void {
    const { glyphs, styles } = this;
    const end = start + run.length;
    if (glyphs[start] === WIDE_TAIL) glyphs[start - 1] = ' ';
    if (glyphs[end] === WIDE_TAIL) glyphs[end] = ' ';
    const packed = packStyle(style, 0);
    const kept = style.bg ? 0 : BACKGROUND_MASK;
    for (let index = start; index < end; index++) {
      glyphs[index] = run[index - start];
      styles[index] = packed | (backgroundOf(styles[index]) & kept);
    }
  }

  putPixels(index: number, upper: Channels, lower: Channels): void {
    this.put(index, '▀', 1, {});
    this.styles[index] = PIXELS | (packPixel(upper) << PIXEL_BITS) | packPixel(lower);
  }

  lines(): string[] {
    return Array.from({ length: this.height }, (_, y) =>
      this.glyphs.slice(y * this.width, (y + 1) * this.width).join(''),
    );
  }
}
