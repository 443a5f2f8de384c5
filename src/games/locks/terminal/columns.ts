// Code in framed columns, which scroll both ways to keep the one line that matters in sight.
import { textWidth, truncate } from '../../../ui/authoring.ts';
import type { CodeLine, Target } from '../presenter/scene.ts';
import { type Area, type Span, type Style, windowStart } from './area.ts';

const NARROWEST = 26;
const ROOMY = 39;
/** The frame's two sides, and the mark before a line. */
const MARGINS = 4;

function indented({ depth, text }: CodeLine): string {
  return '  '.repeat(depth) + text;
}

/** Gives each column that fits its area. An arrow at a side says how many more lie that way. */
export function placeColumns<Column extends { lines: readonly CodeLine[] }>(
  area: Area,
  columns: readonly Column[],
  focus: number,
  paint: (area: Area, column: Column, index: number) => void,
): void {
  const lines = columns.flatMap((column) => column.lines);
  const longest = lines.reduce((most, line) => Math.max(most, textWidth(indented(line))), 0);
  const fitting = Math.floor(area.width / Math.max(NARROWEST, longest + MARGINS));
  const shown = Math.max(1, Math.min(columns.length, fitting));
  const width = Math.min(Math.floor(area.width / shown), Math.max(ROOMY, longest + MARGINS));
  const first = windowStart(focus, shown, columns.length);
  const left = (area.width - shown * width) >> 1;
  for (const [at, column] of columns.slice(first, first + shown).entries()) {
    paint(area.part(left + at * width, 0, width, area.height), column, first + at);
  }
  const more = columns.length - first - shown;
  const arrow = (x: number, text: string, id: string): number =>
    area.button(x, 0, [[text, { fg: 'accent', inverse: true }]], { kind: 'command', id });
  if (first > 0) arrow(0, `◂${first}`, 'left');
  if (more > 0) arrow(area.width - `${more}▸`.length, `${more}▸`, 'right');
}

/** Draws the frame, with `title` in its top edge. */
export function paintFrame(area: Area, style: Style, title: readonly Span[]): void {
  area.surface.frame(style);
  area.part(2, 0, area.width - 4, 1).write(0, 0, title);
}

/** Paints the lines around `focus` inside a frame, and marks the frame where there are more. */
export function paintLines<Line>(
  area: Area,
  lines: readonly Line[],
  { focus, rows }: { focus: number; rows: number },
  paint: (row: Area, line: Line, index: number) => void,
): void {
  const first = windowStart(focus, rows, lines.length);
  for (const [at, line] of lines.slice(first, first + rows).entries()) {
    paint(area.part(1, 1 + at, area.width - 2, 1), line, first + at);
  }
  const arrow = (y: number, glyph: string, target: Target): number =>
    area.button(area.width - 1, y, [[glyph, { fg: 'accent', bold: true }]], target);
  if (first > 0) arrow(1, '▲', { kind: 'command', id: 'up' });
  if (first + rows < lines.length) arrow(rows, '▼', { kind: 'command', id: 'down' });
}

/** The part of the line that its `span` names is picked out. */
export function codeSpans(line: CodeLine, width: number, style: Style, picked: Style): Span[] {
  const whole = indented(line);
  if (!line.span) return [[truncate(whole, width), style]];
  const span = [line.span.from, line.span.to].map((at) => at + 2 * line.depth);
  // A long line loses its start, if that brings the span into sight.
  const isCut = whole.length > width && span[1] >= width;
  const cut = isCut ? Math.max(0, span[0] - (width >> 1)) : 0;
  const text = truncate(cut > 0 ? `…${whole.slice(cut + 1)}` : whole, width);
  const [from, to] = span.map((at) => at - cut);
  return [
    [text.slice(0, from), style],
    [text.slice(from, to), picked],
    [text.slice(to), style],
  ];
}
