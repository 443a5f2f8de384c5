// Turns a frame into escape sequences, for only the cells that differ from the frame before.
import type { Theme } from '../palette.ts';
import { type Cells, type Style, unpackPixels, unpackStyle, WIDE_TAIL } from './cells.ts';
import { channelsCode, colourCode } from './colours.ts';
import type { Look } from './surface.ts';

/** SGR parameters, by what they set. */
interface Pen {
  marks: string;
  foreground: string;
  background: string;
}

const NO_PEN: Pen = { marks: 'unknown', foreground: '', background: '' };

function makePen(style: Required<Style>, look: Look, theme: Theme): Pen {
  const { fg, bg, bold, underline, inverse } = style;
  const marks = `0${bold ? ';1' : ''}${underline ? ';4' : ''}${inverse ? ';7' : ''}`;
  if (look.colours === 'none') return { ...NO_PEN, marks };
  // The 16 colours have no soft tints, and only black or white can be read on the full ones.
  const onTint = look.colours === 'basic' && bg.startsWith('tint');
  const ink = bg === 'tintBlue' || bg === 'tintBad' ? 'white' : 'black';
  return {
    marks,
    foreground: colourCode(onTint ? ink : fg, 30, look, theme),
    background: colourCode(bg, 40, look, theme),
  };
}

function pixelPen([upper, lower]: number[][], look: Look): Pen {
  return {
    marks: '0',
    foreground: channelsCode(upper, 30, look),
    background: channelsCode(lower, 40, look),
  };
}

export class Renderer {
  private glyphs: string[] = [];
  private styles = new Uint32Array(0);
  private pen = NO_PEN;
  private readonly pens = new Map<number, Pen>();

  /** It starts by knowing nothing of the screen, so a new one repaints everything. */
  constructor(
    readonly look: Look,
    readonly theme: Theme,
  ) {}

  render(cells: Cells): string {
    if (this.glyphs.length !== cells.glyphs.length) {
      this.glyphs = new Array<string>(cells.glyphs.length).fill('unknown');
      this.styles = new Uint32Array(cells.glyphs.length);
    }
    let output = '';
    let cursor = -1;
    for (let index = this.changeFrom(0, cells); index >= 0; index = this.changeFrom(index, cells)) {
      const glyph = cells.glyphs[index];
      const style = cells.styles[index];
      this.glyphs[index] = glyph;
      this.styles[index] = style;
      if (glyph === WIDE_TAIL) continue;
      output += moveTo(index, cursor, cells.width) + this.changePen(style, glyph) + glyph;
      // Terminals disagree on the width of clusters, so the cursor is not trusted after one.
      const trusted = glyph.length === 1 && cells.glyphs[index + 1] !== WIDE_TAIL;
      cursor = trusted && (index + 1) % cells.width !== 0 ? index + 1 : -1;
    }
    // An input method shows its unfinished text at the terminal's own cursor, even a hidden one.
    return output && cells.caret !== undefined
      ? output + moveTo(cells.caret, -1, cells.width)
      : output;
  }

  /** The first cell from `start` on that differs, or -1. Apart, as it is the only hot loop. */
  private changeFrom(start: number, cells: Cells): number {
    const { glyphs, styles } = this;
    for (let index = start; index < glyphs.length; index++) {
      if (glyphs[index] !== cells.glyphs[index] || styles[index] !== cells.styles[index]) {
        return index;
      }
    }
    return -1;
  }

  private penFor(packed: number): Pen {
    const known = this.pens.get(packed);
    if (known) return known;
    const pixels = unpackPixels(packed);
    // There are too many of these to keep.
    if (pixels) return pixelPen(pixels, this.look);
    const pen = makePen(unpackStyle(packed), this.look, this.theme);
    this.pens.set(packed, pen);
    return pen;
  }

  private changePen(packed: number, glyph: string): string {
    const wanted = this.penFor(packed);
    const codes: string[] = [];
    let { pen } = this;
    if (wanted.marks !== pen.marks) {
      codes.push(wanted.marks);
      pen = { marks: wanted.marks, foreground: '', background: '' };
    }
    const inkShows = glyph !== ' ' || wanted.marks !== '0';
    const foreground = inkShows ? wanted.foreground : pen.foreground;
    if (foreground !== pen.foreground) codes.push(foreground);
    if (wanted.background !== pen.background) codes.push(wanted.background);
    if (codes.length === 0) return '';
    this.pen = { marks: wanted.marks, foreground, background: wanted.background };
    return `\x1b[${codes.join(';')}m`;
  }
}

function moveTo(index: number, cursor: number, width: number): string {
  if (index === cursor) return '';
  const row = Math.floor(index / width);
  if (cursor >= row * width) return `\x1b[${index - cursor}C`;
  return `\x1b[${row + 1};${(index % width) + 1}H`;
}
