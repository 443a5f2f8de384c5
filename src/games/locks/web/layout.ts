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
const LOOP_BUTTON = 3.5;
const NARROWEST = 8;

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

export interface Grid {
  fontSize: number;
  /** Each column's share of a row. */
  widths: number[];
}

function gridOf(columns: Columns, room: Size, across: number): Grid {
  const widths = new Array<number>(across).fill(NARROWEST);
  columns.code.forEach((lines, index) => {
    widths[index % across] = Math.max(widths[index % across], ...lines.map(widthOf));
  });
  const width = widths.reduce((sum, each) => sum + each);
  const height = Math.ceil(columns.code.length / across) * heightOf(columns);
  return { widths, fontSize: Math.min(room.width / width, room.height / height, LARGEST_TYPE) };
}

/** As many columns side by side as can be read, in the largest type that fits. */
export function fitColumns(columns: Columns, room: Size): Grid {
  const most = Math.floor(room.width / (SMALLEST_TYPE * (NARROWEST + 2)));
  const rows = Math.ceil(columns.code.length / Math.max(most, 1));
  const { widths, fontSize } = gridOf(columns, room, Math.ceil(columns.code.length / rows));
  return { widths, fontSize: Math.max(fontSize, SMALLEST_TYPE) };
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
