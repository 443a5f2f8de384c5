// Paints a deadlock as a ring: `╭─▶ ana ─ module ─▶ ben ─ bench ─╮`, with the way back under it.
import type { CircleLink } from '../presenter/scene.ts';
import { type Area, flow, type Span, type Style, spansWidth } from './area.ts';

const LINE: Style = { fg: 'bad' };
/** The two corners, and a piece of line before the last. */
const ENDS = 3;
const MOST_ROWS = 5;

function linkSpans({ name, colour, wants }: CircleLink): Span[] {
  return [['─▶ ', LINE], [name, { fg: colour, bold: true }], [' ─ ', LINE], [`${wants} `]];
}

/** Returns the rows that it took. A long circle goes on in the rows inside the ring. */
export function paintCircle(area: Area, circle: readonly CircleLink[]): number {
  const all = flow(circle.map(linkSpans), spansWidth, area.width - ENDS, 0);
  const rows = all.slice(0, MOST_ROWS).map((row) => row.flat());
  const width = Math.min(area.width, Math.max(...rows.map(spansWidth)) + ENDS);
  const ring = area.part((area.width - width) >> 1, 0, width, rows.length + 1);
  ring.surface.frame(LINE);
  for (const [y, row] of rows.entries()) ring.part(1, y, width - ENDS, 1).write(0, 0, row);
  if (all.length > rows.length) ring.centre(rows.length, [[' … ']]);
  return ring.height;
}
