import { plainLine, plural } from '../../engine/text.ts';
import { shellWord } from '../../platform/node/shell-words.ts';
import type { GameResult, Plan } from './plan.ts';
import type { Report } from './report.ts';
import type { Estimate } from './statistics.ts';
import type { Figures, Standing, Summary } from './tally.ts';

type Format = (value: number) => string;

const decimal: Format = (value) => value.toFixed(1);
const percent: Format = (value) => `${decimal(100 * value)}%`;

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

function verdict({ interval }: Estimate, does: string): string {
  if (interval && interval[0] > 0) return `The first bot ${does}.`;
  if (interval && interval[1] < 0) return `The second bot ${does}.`;
  return `These games do not show which bot ${does}.`;
}

function differenceLines({ winRate, meanScore }: Figures): string[] {
  return [
    "The first bot's lead, seed by seed",
    row('Win rate', winRate, signed(percent)),
    row('Mean score', meanScore, signed(decimal)),
    `  ${verdict(winRate, 'wins more')}`,
    `  ${verdict(meanScore, 'scores more')}`,
  ];
}

function lossLines({ seed, score, error, capped, replay }: GameResult): string[] {
  const ending = (error && ', ended in an error') || (capped && ', stopped at the cap') || '';
  const title = `  Seed ${seed}: score ${Number(decimal(score))}${ending}`;
  return replay ? [title, `    tickcade replay ${shellWord(replay)}`] : [title];
}

function sections(plan: Plan, summary: Summary): string[][] {
  const { games, versus, difference, worst } = summary;
  const played = `${games < plan.games ? `${games} of ` : ''}${plural(plan.games, 'game')}`;
  return [
    [`${plan.game} ${plan.options.mode}, ${played}, seed ${plan.seed}`],
    standingLines(summary, games),
    versus && standingLines(versus, games),
    difference && differenceLines(difference),
    worst[0] && [`Worst losses of ${summary.bot}`, ...worst.flatMap(lossLines)],
  ].filter((section) => section !== undefined);
}

export function textReport(plan: Plan): Report {
  const paragraph = (lines: string[]): string => `${lines.map(plainLine).join('\n')}\n`;
  return { add: () => '', end: (summary) => sections(plan, summary).map(paragraph).join('\n') };
}
