// A menu's plots. Positions are percentages, so a plot fits any width and its text keeps its size.
import './plot.css';
import type { VNode } from 'preact';
import { translate } from '../../language.ts';
import {
  type BarPlot,
  type Plot,
  type PointPlot,
  type Series,
  shareAlong,
  someTicks,
} from '../../widgets/figures.ts';
import { inColour } from '../shell/parts.tsx';

/** As many as a phone has room for. */
const MOST_X_TICKS = 3;
const MOST_Y_TICKS = 5;

function percent(share: number): string {
  return `${(100 * share).toFixed(2)}%`;
}

function Bars({ bars }: BarPlot): VNode {
  return (
    <dl class="plot-bars">
      {bars.map(({ label, share, text, colour }, index) => (
        <div key={index}>
          <dt>{translate(label)}</dt>
          <dd class="plot-bar" aria-hidden="true">
            <span style={{ ...inColour(colour), width: percent(share) }} />
          </dd>
          <dd>{translate(text)}</dd>
        </div>
      ))}
    </dl>
  );
}

function across(plot: PointPlot, x: number): string {
  return percent(shareAlong(plot.x, x));
}

function down(plot: PointPlot, y: number): string {
  return percent(1 - shareAlong(plot.y, y));
}

function Line({ plot, series }: { plot: PointPlot; series: Series }): VNode {
  const points = series.points.map(({ x, y, help = '' }) => ({
    x: across(plot, x),
    y: down(plot, y),
    help,
  }));
  return (
    <g class={series === plot.series[0] ? 'subject' : 'other'} style={inColour(series.colour)}>
      {points.slice(1).map(({ x, y }, index) => (
        <line key={index} x1={points[index].x} y1={points[index].y} x2={x} y2={y} />
      ))}
      {points.map(({ x, y, help }, index) => (
        <circle key={index} cx={x} cy={y} r="4">
          <title>{translate(help)}</title>
        </circle>
      ))}
    </g>
  );
}

function Axes({ plot }: { plot: PointPlot }): VNode {
  return (
    <g class="axes">
      {someTicks(plot.y, MOST_Y_TICKS).map(({ at, label }) => (
        <g key={at}>
          <line x1="0" x2="100%" y1={down(plot, at)} y2={down(plot, at)} />
          <text x="-10" y={down(plot, at)} dy="0.35em" text-anchor="end">
            {translate(label)}
          </text>
        </g>
      ))}
      {someTicks(plot.x, MOST_X_TICKS).map(({ at, label }) => (
        <text key={at} x={across(plot, at)} y="100%" dy="1.7em" text-anchor="middle">
          {translate(label)}
        </text>
      ))}
    </g>
  );
}

function Points(plot: PointPlot): VNode {
  const spoken = plot.series[0].points.map(({ help = '' }) => translate(help));
  return (
    <figure class="plot-points">
      <svg role="img" aria-label={spoken.join('\n')}>
        <Axes plot={plot} />
        {[...plot.series].reverse().map((series, index) => (
          <Line key={index} plot={plot} series={series} />
        ))}
      </svg>
      <figcaption>
        {plot.series.map(({ label, colour }, index) => (
          <span key={index}>
            <i style={inColour(colour)} /> {translate(label)}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}

export function PlotView({ plot }: { plot: Plot }): VNode {
  return plot.kind === 'bars' ? <Bars {...plot} /> : <Points {...plot} />;
}
