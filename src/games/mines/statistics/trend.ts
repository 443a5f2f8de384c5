// Plots one measure of a player's wins, from the first to the latest.
import { msg, type Text } from '../../../engine/messages.ts';
import { describeDay } from '../../../storage/time-text.ts';
import type { Colour } from '../../../ui/palette.ts';
import type { PointPlot, Tick } from '../../../ui/widgets/figures.ts';

/** As many as a phone can keep apart. */
const MOST_POINTS = 25;
const Y_STEPS = 4;

interface Sample {
  /** In ISO 8601. */
  at: string;
  value: number;
}

function median(samples: Sample[]): number {
  const values = samples.map(({ value }) => value).sort((one, other) => one - other);
  return (values[(values.length - 1) >> 1] + values[values.length >> 1]) / 2;
}

/** Round numbers that take in all the values. */
function ticksAround(values: number[]): Tick[] {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const power = 10 ** Math.floor(Math.log10(Math.max(most - least, most / 10, 0.1) / Y_STEPS));
  const floorTo = (step: number): number => Math.floor(least / step) * step;
  const steps = [1, 2, 5, 10, 20].map((factor) => factor * power);
  const step = steps.find((each) => floorTo(each) + Y_STEPS * each >= most) ?? 50 * power;
  return Array.from({ length: Y_STEPS + 1 }, (_, index) => {
    const at = Number((floorTo(step) + index * step).toPrecision(10));
    return { at, label: msg('mines.statistics.tick', '{at, number}', { at }) };
  });
}

/** Wins are evenly spaced: by the clock, those of one evening would lie on top of each other. */
export function trendOf(
  samples: Sample[],
  colour: Colour,
  say: (value: number) => Text,
): PointPlot {
  const size = Math.ceil(samples.length / MOST_POINTS);
  const runs: Sample[][] = [];
  // From the end, so that the latest point stands for a full run.
  for (let end = samples.length; end > 0; end -= size) {
    runs.unshift(samples.slice(Math.max(0, end - size), end));
  }
  const days = runs.map((run) => describeDay(run[run.length - 1].at));
  const points = runs.map(median).map((y, x) => ({
    x,
    y,
    help: msg('mines.statistics.point', '{day}: {value}', { day: days[x], value: say(y) }),
  }));
  const label = msg(
    'mines.statistics.series',
    '{size, plural, =1 {Each win} other {The median of every # wins}}',
    { size },
  );
  return {
    kind: 'points',
    x: days.map((day, at) => ({ at, label: day })),
    y: ticksAround(points.map(({ y }) => y)),
    series: [{ label, colour, points }],
  };
}
