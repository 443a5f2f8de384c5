// All terminal drawing goes through a `Surface`: a rectangle with its own origin.
// It drops whatever falls outside, and every control character.

import type { Point } from '../../engine/geometry.ts';
import type { Picture as Bitmap } from '../../engine/pictures/picture.ts';
import type { Picture } from '../palette.ts';
import { glyphsOf, glyphWidth, isNarrow, textWidth, truncate } from '../text-width.ts';
import { toAscii } from './ascii.ts';
import type { Cells, Style } from './cells.ts';

export interface Size {
  width: number;
  height: number;
}

export type Rect = Point & Size;

/** What the terminal can show. */
export interface Look {
  /** `basic` is 16 colours, where `ground`, `panel` and `raised` are all the same background. */
  colours: 'none' | 'basic' | 'indexed' | 'true';
  /** Symbols are replaced with ASCII as they are drawn; a painter may choose better ones itself. */
  ascii: boolean;
}

export function contains(rect: Rect, { x, y }: Point): boolean {
  return x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;
}

function overlap(one: Rect, other: Rect): Rect {
  const x = Math.max(one.x, other.x);
  const y = Math.max(one.y, other.y);
  const width = Math.min(one.x + one.width, other.x + other.width) - x;
  return { x, y, width, height: Math.min(one.y + one.height, other.y + other.height) - y };
}

export class Surface {
  readonly width: number;
  readonly height: number;

  constructor(
    private readonly cells: Cells,
    readonly look: Look,
    /** Where it lies on the screen. */
    readonly area: Rect = { x: 0, y: 0, width: cells.width, height: cells.height },
    private readonly clip: Rect = area,
  ) {
    this.width = area.width;
    this.height = area.height;
  }

  /** Whether backgrounds such as `panel` and `raised` can be told from `ground`. */
  get hasShades(): boolean {
    return this.look.colours === 'true' || this.look.colours === 'indexed';
  }

  /** Whether a picture made for one suits the other. */
  isLike({ width, height, look }: Surface): boolean {
    const sameLook = look.colours === this.look.colours && look.ascii === this.look.ascii;
    return sameLook && width === this.width && height === this.height;
  }

  part(rect: Rect): Surface {
    const { x, y, width, height } = rect;
    const area = { x: this.area.x + x, y: this.area.y + y, width, height };
    return new Surface(this.cells, this.look, area, overlap(this.clip, area));
  }

  /** One row, from column `x` to the right edge. */
  row(y: number, x = 0): Surface {
    return this.part({ x, y, width: this.width - x, height: 1 });
  }

  /** A rectangle of this size in the middle, cut down to fit. */
  centred(size: Size): Rect {
    const width = Math.min(size.width, this.width);
    const height = Math.min(size.height, this.height);
    return { x: (this.width - width) >> 1, y: (this.height - height) >> 1, width, height };
  }

  /** Draws one glyph of the program's own, and is the fast way to draw a board. */
  put(x: number, y: number, glyph: string, style: Style = {}): number {
    const shown = this.look.ascii ? toAscii(glyph) : glyph;
    const columns = glyphWidth(shown);
    const { clip } = this;
    const column = this.area.x + x;
    const row = this.area.y + y;
    const fitsAcross = column >= clip.x && column + columns <= clip.x + clip.width;
    if (fitsAcross && row >= clip.y && row < clip.y + clip.height) {
      this.cells.put(row * this.cells.width + column, shown, columns, style);
    }
    return x + columns;
  }

  /** Shows where typing goes, in the first row. */
  putCaret(x: number, glyph: string, style: Style): void {
    this.put(x, 0, glyph, style);
    this.cells.caret = this.area.y * this.cells.width + this.area.x + x;
  }

  /** Draws anyone's text on one line, and returns the column after it. */
  text(x: number, y: number, text: string, style: Style = {}): number {
    if (!this.look.ascii && isNarrow(text)) return this.putRun(x, y, text, style);
    let column = x;
    for (const glyph of glyphsOf(text)) column = this.put(column, y, glyph, style);
    return column;
  }

  centreText(y: number, text: string, style: Style = {}): void {
    const shown = truncate(text, this.width);
    this.text((this.width - textWidth(shown)) >> 1, y, shown, style);
  }

  fill(style: Style, glyph = ' '): void {
    const row = glyph.repeat(Math.max(0, this.width));
    for (let y = 0; y < this.height; y++) this.text(0, y, row, style);
  }

  /** Copies cells of the surface's own size onto it. */
  stamp(source: Cells): void {
    const { clip, area, cells } = this;
    for (let row = clip.y; row < clip.y + clip.height; row++) {
      const from = (row - area.y) * source.width + clip.x - area.x;
      const to = row * cells.width + clip.x;
      for (let column = 0; column < clip.width; column++) {
        cells.glyphs[to + column] = source.glyphs[from + column];
        cells.styles[to + column] = source.styles[from + column];
      }
    }
  }

  /** Draws a border round the edge, and returns the inside. */
  frame(style: Style, title?: string, titleStyle: Style = { bold: true }): Surface {
    const [right, bottom] = [this.width - 1, this.height - 1];
    const bar = '─'.repeat(Math.max(0, this.width - 2));
    this.text(0, 0, `╭${bar}╮`, style);
    this.text(0, bottom, `╰${bar}╯`, style);
    for (let y = 1; y < bottom; y++) {
      this.put(0, y, '│', style);
      this.put(right, y, '│', style);
    }
    if (title) this.text(2, 0, ` ${truncate(title, this.width - 6)} `, titleStyle);
    return this.part({ x: 1, y: 1, width: this.width - 2, height: this.height - 2 });
  }

  /** A bar of `width` columns, filled to `share`, from 0 to 1. */
  meter(x: number, y: number, width: number, share: number, style: Style): void {
    const filled = Math.round(share * width);
    for (let column = 0; column < width; column++) {
      if (column < filled) this.put(x + column, y, this.look.ascii ? '#' : '━', style);
      else this.put(x + column, y, '─', { fg: 'faint' });
    }
  }

  /** Two pixels to a cell, so a picture takes half as many rows as it has. */
  picture(x: number, y: number, { rows, legend, silhouette }: Picture): void {
    const plain = this.look.ascii || (this.look.colours === 'none' && !silhouette);
    const columns = Math.max(...rows.map((row) => row.length));
    for (let row = 0; row < rows.length; row += 2) {
      for (let column = 0; column < columns; column++) {
        const marks = [rows[row][column] ?? ' ', rows[row + 1]?.[column] ?? ' '];
        const cell = plain ? markCell(marks, legend) : blockCell(marks, legend);
        if (cell) this.put(x + column, y + row / 2, cell.glyph, cell.style);
      }
    }
  }

  /** A photo or a diagram of an even height, two pixels to a cell. It needs colour. */
  pixels(x: number, y: number, { width, height, data }: Bitmap): void {
    const { area, clip, cells } = this;
    for (let row = 0; row < height; row += 2) {
      for (let column = 0; column < width; column++) {
        const cell = { x: area.x + x + column, y: area.y + y + row / 2 };
        if (!contains(clip, cell)) continue;
        const at = 4 * (row * width + column);
        cells.putPixels(
          cell.y * cells.width + cell.x,
          data.subarray(at),
          data.subarray(at + 4 * width),
        );
      }
    }
  }

  /** Most text is narrow, and is clipped and styled once instead of glyph by glyph. */
  private putRun(x: number, y: number, text: string, style: Style): number {
    const { clip, area, cells } = this;
    const column = area.x + x;
    const row = area.y + y;
    const from = Math.max(0, clip.x - column);
    const to = Math.min(text.length, clip.x + clip.width - column);
    if (from < to && row >= clip.y && row < clip.y + clip.height) {
      cells.putRun(row * cells.width + column + from, text.slice(from, to), style);
    }
    return x + text.length;
  }
}

interface Cell {
  glyph: string;
  style: Style;
}

function markCell([upper, lower]: string[], legend: Picture['legend']): Cell | undefined {
  const mark = upper === ' ' ? lower : upper;
  return mark === ' ' ? undefined : { glyph: mark, style: { fg: legend[mark] } };
}

function blockCell(marks: string[], legend: Picture['legend']): Cell | undefined {
  const [upper, lower] = marks.map((mark) => legend[mark]);
  if (upper && upper === lower) return { glyph: '█', style: { fg: upper } };
  if (upper) return { glyph: '▀', style: { fg: upper, bg: lower } };
  return lower ? { glyph: '▄', style: { fg: lower } } : undefined;
}
