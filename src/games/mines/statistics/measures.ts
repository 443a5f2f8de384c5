// Time, 3BV/s and efficiency: for each its best, its best without flags, and its trend.
import { msg, type Text } from '../../../engine/messages.ts';
import type { GameRecord } from '../../../storage/records.ts';
import type { Colour } from '../../../ui/palette.ts';
import type { PageSection } from '../../../ui/widgets/menu.ts';
import type { Figures } from '../review/figures.ts';
import type { Findings } from './findings.ts';
import { trendOf } from './trend.ts';

interface Measure {
  heading: Text;
  colour: Colour;
  /** Not finite if the game does not tell. */
  of(seconds: number, figures: Figures | undefined): number;
  better(one: number, other: number): number;
  say(value: number): Text;
}

const MEASURES: Measure[] = [
  {
    heading: msg('mines.statistics.time', 'Time, in seconds'),
    colour: 'cyan',
    of: (seconds) => seconds,
    better: Math.min,
    say: (seconds) => msg('mines.statistics.seconds', '{seconds, number, ::.000} s', { seconds }),
  },
  {
    heading: msg('mines.statistics.speed', 'Speed, in 3BV/s'),
    colour: 'green',
    of: (seconds, figures) => (figures ? figures.threeBv / seconds : Number.NaN),
    better: Math.max,
    say: (speed) => msg('mines.statistics.perSecond', '{speed, number, ::.00} 3BV/s', { speed }),
  },
  {
    heading: msg('mines.statistics.efficiency', 'Efficiency, in per cent'),
    colour: 'yellow',
    of: (_, figures) => (figures ? (100 * figures.threeBv) / figures.clicks : Number.NaN),
    better: Math.max,
    say: (share) => msg('mines.statistics.percent', '{percent}%', { percent: Math.round(share) }),
  },
];

function sectionOf(measure: Measure, wins: GameRecord[], findings: Findings): PageSection[] {
  const { heading, colour, say } = measure;
  const samples = wins.flatMap((record) => {
    const figures = findings.figuresOf(record);
    const value = measure.of(record.ms / 1000, figures);
    const isFlagless = figures?.flagClicks === 0;
    return Number.isFinite(value) ? [{ at: record.at, value, isFlagless }] : [];
  });
  if (samples.length === 0) return [];
  const bestOf = (some: typeof samples): Text =>
    say(some.map(({ value }) => value).reduce((one, other) => measure.better(one, other)));
  const flagless = samples.filter(({ isFlagless }) => isFlagless);
  const values = { best: bestOf(samples), count: samples.length };
  const bests =
    flagless.length > 0
      ? msg(
          'mines.statistics.bests',
          'Best of {count, plural, one {# win} other {# wins}}: {best}. Without flags: {flagless}.',
          { ...values, flagless: bestOf(flagless) },
        )
      : msg(
          'mines.statistics.best',
          'Best of {count, plural, one {# win} other {# wins}}: {best}. None on record without flags.',
          values,
        );
  const plot = samples.length > 1 ? trendOf(samples, colour, say) : undefined;
  return [{ heading, paragraphs: [bests], plot }];
}

/** `history` is newest first. */
export function measureSections(history: GameRecord[], findings: Findings): PageSection[] {
  const wins = history.filter(({ won }) => won).reverse();
  if (wins.length > 0) return MEASURES.flatMap((measure) => sectionOf(measure, wins, findings));
  const heading = msg('mines.statistics.noWin', 'No win on this board yet');
  const promise = msg(
    'mines.statistics.noWinHelp',
    'Your wins will be plotted here: their time, 3BV/s and efficiency.',
  );
  return [{ heading, paragraphs: [promise] }];
}
