// Paints a menu's plots in characters.
import { clamp, type Point } from '../../engine/geometry.ts';
import { translate } from '../language.ts';
import { textWidth, truncate, widest } from '../text-width.ts';
import {
  type BarPlot,
  type Plot,
  type PointPlot,
  type Series,
  shareAlong,
  someTicks,
  type Tick,
} from '../widgets/figures.ts';
import type { Surface } from './surface.ts';

/** An odd number that halves twice, so that quarters of the axis fall on rows. */
const POINT_ROWS = 9;
/** The axis, its labels and the legend. */
const ROWS_UNDER_POINTS = 3;
const MOST_Y_TICKS = 5;

function paintBars(surface: Surface, { bars }: BarPlot): void {
  const labels = bars.map(({ label }) => translate(label));
  const texts = bars.map(({ text }) => translate(text));
  const labelWidth = Math.min(widest(labels), Math.floor(surface.width * 0.4));
  const textsWidth = Math.min(widest(texts), Math.floor(surface.width * 0.4));
  const barWidth = surface.width - labelWidth - textsWidth - 2;
  for (const [y, { share, colour }] of bars.entries()) {
    surface.text(0, y, truncate(labels[y], labelWidth));
    surface.meter(labelWidth + 1, y, barWidth, share, { fg: colour });
    surface.text(labelWidth + barWidth + 2, y, truncate(texts[y], textsWidth), { fg: 'muted' });
  }
}

function markOf(index: number): string {
  return index === 0 ? '●' : '○';
}

function paintTrail(area: Surface, points: readonly Point[], { colour }: Series): void {
  for (const [index, to] of points.slice(1).entries()) {
    const from = points[index];
    for (let x = from.x + 1; x < to.x; x++) {
      const y = from.y + ((to.y - from.y) * (x - from.x)) / (to.x - from.x);
      area.put(x, Math.round(y), '·', { fg: colour });
    }
  }
}

function paintTickLabels(
  row: Surface,
  axis: readonly Tick[],
  columnOf: (x: number) => number,
): void {
  const room = widest(axis.map(({ label }) => translate(label))) * 1.5 + 2;
  for (const { at, label } of someTicks(axis, Math.max(2, Math.floor(row.width / room)))) {
    const text = translate(label);
    const x = clamp(columnOf(at) - (textWidth(text) >> 1), 0, row.width - textWidth(text));
    row.text(x, 0, text, { fg: 'muted' });
  }
}

function paintLegend(row: Surface, series: readonly Series[]): void {
  let x = 0;
  for (const [index, { label, colour }] of series.entries()) {
    row.put(x, 0, markOf(index), { fg: colour });
    x = row.text(x + 2, 0, translate(label)) + 3;
  }
}

function paintPoints(surface: Surface, plot: PointPlot): void {
  const ticks = someTicks(plot.y, MOST_Y_TICKS);
  const labels = ticks.map(({ label }) => translate(label));
  const left = widest(labels) + 1;
  const area = surface.part({
    x: left + 1,
    y: 0,
    width: surface.width - left - 1,
    height: POINT_ROWS,
  });
  const columnOf = (x: number): number => 1 + Math.round(shareAlong(plot.x, x) * (area.width - 3));
  const rowOf = (y: number): number => Math.round((1 - shareAlong(plot.y, y)) * (POINT_ROWS - 1));
  for (let y = 0; y < POINT_ROWS; y++) surface.put(left, y, '│', { fg: 'faint' });
  surface.text(left, POINT_ROWS, `╰${'─'.repeat(area.width)}`, { fg: 'faint' });
  for (const [index, label] of labels.entries()) {
    surface.text(left - 1 - textWidth(label), rowOf(ticks[index].at), label, { fg: 'muted' });
  }
  // The subject goes last, to lie on top.
  for (const [index, series] of [...plot.series.entries()].reverse()) {
    const points = series.points.map(({ x, y }) => ({ x: columnOf(x), y: rowOf(y) }));
    if (index === 0) paintTrail(area, points, series);
    for (const { x, y } of points) area.put(x, y, markOf(index), { fg: series.colour });
  }
  paintTickLabels(surface.row(POINT_ROWS + 1, left + 1), plot.x, columnOf);
  paintLegend(surface.row(POINT_ROWS + 2, left + 1), plot.series);
}

export function plotHeight(plot: Plot): number {
  return plot.kind === 'bars' ? plot.bars.length : POINT_ROWS + ROWS_UNDER_POINTS;
}

export function paintPlot(surface: Surface, plot: Plot): void {
  if (plot.kind === 'bars') paintBars(surface, plot);
  else paintPoints(surface, plot);
}
