// Sizes code to the room that it has, so that a level fills a projector and still fits a phone.
import { type Ref, useLayoutEffect, useRef, useState } from '../../../ui/authoring.ts';
import type { CodeLine } from '../presenter/scene.ts';

export interface Size {
  width: number;
  height: number;
}

/** In pixels. Below the smallest, lines wrap and the columns scroll. */
export const SMALLEST_TYPE = 10;
const LARGEST_TYPE = 34;
/** The rest are in ems, as in code.css. */
const CHARACTER = 0.58;
const SPACE = 0.3;
const INDENT = 0.8;
const MARGINS = 1.5;
const LOOP_BUTTON = 4;
const NARROWEST = 9.5;
/** Kept free when lines are stretched, for words that wrap. */
const SPARE = 1.5;
const MOST_STRETCH = 1.7;
/** Where the width keeps code below this many pixels, its letters are made taller, up to a limit. */
const EASY_TYPE = 14;
const MOST_TALLNESS = 1.3;
/** In ems, for a line of letters that are not made taller. */
const TIGHTEST_LINE = 1.3;

type Line = CodeLine & { loopable?: boolean };

function widthOf({ text, depth, loopable }: Line): number {
  const spaces = text.split(' ').length - 1;
  const around = depth * INDENT + MARGINS + (loopable ? LOOP_BUTTON : 0);
  return (text.length - spaces) * CHARACTER + spaces * SPACE + around;
}

export interface Columns {
  /** Each column's lines. */
  code: Line[][];
  /** In ems: the height of a line, and of all else in a column. */
  line: number;
  extra: number;
}

export function heightOf({ code, line, extra }: Columns): number {
  return Math.max(...code.map((lines) => lines.length)) * line + extra;
}

interface Grid {
  fontSize: number;
  /** Each column's share of a row. */
  widths: number[];
  /** In ems. Spare height makes lines easier to tap. */
  line: number;
  /** What the height of the letters is multiplied by. */
  tallness: number;
}

function widthsOf(code: Line[][], across: number): number[] {
  const widths = new Array<number>(across).fill(NARROWEST);
  for (const [index, lines] of code.entries()) {
    widths[index % across] = Math.max(widths[index % across], ...lines.map(widthOf));
  }
  return widths;
}

/** As many columns side by side as can be read, in the largest type that fits. */
export function fitColumns(columns: Columns, room: Size): Grid {
  const { code, extra } = columns;
  const most = Math.max(Math.floor(room.width / (SMALLEST_TYPE * NARROWEST)), 1);
  const rows = Math.ceil(code.length / most);
  const widths = widthsOf(code, Math.ceil(code.length / rows));
  const byWidth = room.width / widths.reduce((sum, each) => sum + each);
  const byHeight = room.height / rows / heightOf(columns);
  const fontSize = Math.max(Math.min(byWidth, byHeight, LARGEST_TYPE), SMALLEST_TYPE);
  const stretch = (room.height / rows / fontSize - extra - SPARE) / (heightOf(columns) - extra);
  const line = columns.line * Math.max(1, Math.min(stretch, MOST_STRETCH));
  const tallness = Math.max(1, Math.min(EASY_TYPE / fontSize, line / TIGHTEST_LINE, MOST_TALLNESS));
  return { fontSize, widths, line, tallness };
}

/** The size of an element whose content does not size it. */
export function useSize(): [Ref<HTMLDivElement | null>, Size] {
  const ref = useRef<HTMLDivElement | null>(null);
  const [size, setSize] = useState<Size>({ width: innerWidth, height: innerHeight / 3 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setSize(contentRect));
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
  return [ref, size];
}
