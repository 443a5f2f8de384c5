// What the arena prints: a summary as text, every result as JSON, and a progress bar.
import { minutesAndSeconds, plainLine, plural } from '../../engine/text.ts';
import { shellWord } from '../../platform/node/shell-words.ts';
import type { Batch, GameResult, SeedResults } from './batch.ts';
import type { Estimate } from './statistics.ts';
import type { BatchSummary, Figures, Standing } from './totals.ts';

type Format = (value: number) => string;

export const decimal: Format = (value) => value.toFixed(1);
export const percent: Format = (value) => `${decimal(100 * value)}%`;

function signed(format: Format): Format {
  return (value) => `${value > 0 ? '+' : ''}${format(value)}`;
}

function row(label: string, { value, interval }: Estimate, format: Format): string {
  const range = interval ? `   95% interval ${interval.map(format).join(' to ')}` : '';
  return `  ${label.padEnd(10)} ${format(value).padStart(9)}${range}`;
}

function standingLines(standing: Standing, games: number): string[] {
  const { bot, wins, errors, capped, firstError } = standing;
  const lines = [
    `${bot} won ${wins} of ${games}`,
    row('Win rate', standing.winRate, percent),
    row('Mean score', standing.meanScore, decimal),
  ];
  if (capped > 0) lines.push(`  ${plural(capped, 'game')} stopped at the cap, which --cap raises.`);
  if (errors > 0) lines.push(`  ${plural(errors, 'game')} ended in an error. ${firstError}`);
  return lines;
}

function conclusion({ interval }: Estimate, does: string): string {
  if (interval && interval[0] > 0) return `The first bot ${does}.`;
  if (interval && interval[1] < 0) return `The second bot ${does}.`;
  return `These games do not show which bot ${does}.`;
}

function differenceLines({ winRate, meanScore }: Figures): string[] {
  return [
    "The first bot's lead, seed by seed",
    row('Win rate', winRate, signed(percent)),
    row('Mean score', meanScore, signed(decimal)),
    `  ${conclusion(winRate, 'wins more')}`,
    `  ${conclusion(meanScore, 'scores more')}`,
  ];
}

function lossLines({ seed, score, error, capped, replay }: GameResult): string[] {
  const ending = (error && ', ended in an error') || (capped && ', stopped at the cap') || '';
  const title = `  Seed ${seed}: score ${Number(decimal(score))}${ending}`;
  return replay ? [title, `    tickcade replay ${shellWord(replay)}`] : [title];
}

function sections(batch: Batch, summary: BatchSummary): string[][] {
  const { games, versus, difference, worst } = summary;
  const played = `${games < batch.games ? `${games} of ` : ''}${plural(batch.games, 'game')}`;
  return [
    [`${batch.game} ${batch.options.mode}, ${played}, seed ${batch.seed}`],
    standingLines(summary, games),
    versus && standingLines(versus, games),
    difference && differenceLines(difference),
    worst[0] && [`Worst losses of ${summary.bot}`, ...worst.flatMap(lossLines)],
  ].filter((section) => section !== undefined);
}

export function textOutput(batch: Batch): BatchOutput {
  const paragraph = (lines: string[]): string => `${lines.map(plainLine).join('\n')}\n`;
  return { add: () => '', end: (summary) => sections(batch, summary).map(paragraph).join('\n') };
}

/** Turns a batch into what stdout gets, piece by piece. */
export interface BatchOutput {
  add(seeds: SeedResults[]): string;
  end(summary: BatchSummary): string;
}

/** One document, whose results are printed as they come and never held. */
export function jsonOutput({ game, options, seed, cap }: Batch): BatchOutput {
  const head = JSON.stringify({ version: 1, game, mode: options.mode, seed, cap });
  let lead = `${head.slice(0, -1)},"results":[\n`;
  return {
    add(seeds): string {
      const lines = seeds.map(({ results: [own, versus] }) => JSON.stringify({ ...own, versus }));
      const text = lead + lines.join(',\n');
      lead = ',\n';
      return text;
    },
    end: (summary) => `\n],${JSON.stringify(summary).slice(1)}\n`,
  };
}

const REDRAW_MS = 200;
const BAR_CELLS = 24;
const CLEAR_LINE = '\r\x1b[K';

/** Draws a bar on stderr until the returned function is called. */
export function showProgress(total: number, done: () => number): () => void {
  const started = performance.now();
  const timer = setInterval(() => {
    const share = done() / total;
    const bar = '#'.repeat(Math.floor(share * BAR_CELLS)).padEnd(BAR_CELLS, '.');
    const seconds = (performance.now() - started) / 1000;
    const left = share > 0 ? `, ${minutesAndSeconds(seconds / share - seconds)} left` : '';
    const line = `[${bar}] ${done()} of ${total}${left}`;
    process.stderr.write(CLEAR_LINE + line.slice(0, (process.stderr.columns || 80) - 1));
  }, REDRAW_MS);
  return () => {
    clearInterval(timer);
    process.stderr.write(CLEAR_LINE);
  };
}
