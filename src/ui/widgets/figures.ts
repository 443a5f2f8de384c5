// Tables and plots, as data. A page puts them in its `Menu`, and each screen draws them in one way.
// Their texts stay messages, so a screen translates only the part that is in sight.
import type { Text } from '../../engine/messages.ts';
import type { Colour } from '../palette.ts';

export interface TableCell {
  text: Text;
  /** Says in full what the cell holds. */
  help?: Text;
  /** Only underlines what the text says. */
  tone?: 'good' | 'middling' | 'bad';
}

/** Of a row or a column. */
export interface TableHeading {
  label: Text;
  /** A few more words, set smaller. */
  note?: Text;
  /** Says in full what it is. */
  help?: Text;
  open?(): void | Promise<void>;
}

export interface TableRow extends TableHeading {
  /** One for each column. */
  cells: TableCell[];
}

/** It scrolls both ways, while its headings stay in sight. */
export interface Table {
  /** Stands over the headings of the rows. */
  corner: Text;
  columns: TableHeading[];
  rows: TableRow[];
  /** A last row that stays in sight, such as a total. */
  footer?: TableRow;
}

export interface Tick {
  at: number;
  label: Text;
}

export interface Series {
  label: Text;
  colour: Colour;
  /** From left to right. */
  points: { x: number; y: number; help?: Text }[];
}

/** Each axis runs from its first tick to its last. Ticks that have no room go unlabelled. */
export interface PointPlot {
  kind: 'points';
  x: Tick[];
  y: Tick[];
  /** The first is the subject. The others are there to compare with, and are drawn lighter. */
  series: Series[];
}

export interface Bar {
  label: Text;
  /** From 0 to 1. */
  share: number;
  /** The value in words. */
  text: Text;
  colour: Colour;
}

export interface BarPlot {
  kind: 'bars';
  bars: Bar[];
}

export type Plot = PointPlot | BarPlot;

/** How far along an axis a value lies, from 0 to 1. An axis of one value has it in the middle. */
export function shareAlong(axis: readonly Tick[], value: number): number {
  const [from, to] = [axis[0].at, axis[axis.length - 1].at];
  return from === to ? 0.5 : (value - from) / (to - from);
}

/** Evenly picked, with the first and the last. */
export function someTicks(axis: readonly Tick[], most: number): readonly Tick[] {
  if (axis.length <= most) return axis;
  const step = (axis.length - 1) / (most - 1);
  return Array.from({ length: most }, (_, index) => axis[Math.round(index * step)]);
}
