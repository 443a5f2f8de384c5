// A finished tournament, as text for a terminal, as JSON and as grades for a spreadsheet.
import { type Cell, toCsv } from '../../engine/csv.ts';
import type { OptionValues } from '../../engine/options.ts';
import { plural } from '../../engine/text.ts';
import { decimal, percent } from '../arena/output.ts';
import type { RankBy, Standing } from './standings.ts';

export const REPORT_FORMAT = 'tickcade-tournament';

/** What `--json` prints. It holds neither the secret nor a seed. */
export interface Report {
  format: typeof REPORT_FORMAT;
  version: 1;
  game: string;
  /** The mode, and the options that are not defaults. */
  options: OptionValues;
  games: number;
  cap: number;
  moveTime: number;
  gameTime: number;
  rankBy: RankBy;
  standings: Standing[];
  skipped: string[];
}

const HEADINGS = ['Rank', 'Score', '95% interval', 'Wins', '95% interval', 'Errors'];

function cellsOf(row: Standing): string[] {
  return [
    row.baseline ? '-' : String(row.rank),
    decimal(row.meanScore),
    row.meanScoreInterval?.map(decimal).join(' to ') ?? '',
    String(row.wins),
    row.winRateInterval?.map(percent).join(' to ') ?? '',
    String(row.errors),
  ];
}

/** The name comes last, so that a long one pushes no figure off the screen. */
function tableLines(standings: Standing[]): string[] {
  const rows = [HEADINGS, ...standings.map(cellsOf)];
  const names = ['Entry', ...standings.map(({ name }) => name)];
  const widths = HEADINGS.map((_, x) => Math.max(...rows.map((row) => row[x].length)));
  return rows.map((row, y) =>
    [...row.map((cell, x) => cell.padStart(widths[x])), names[y]].join('  '),
  );
}

export function reportText({ game, options, games, rankBy, standings }: Report): string {
  const errors = standings.flatMap(({ name, firstError }) =>
    firstError ? `  ${name}: ${firstError}` : [],
  );
  return [
    `${game} ${options.mode}, ${plural(games, 'game')} each, ranked by ${rankBy}`,
    '',
    ...tableLines(standings),
    ...(errors.length > 0 ? ['', 'First errors', ...errors] : []),
  ].join('\n');
}

const rounded = (value: number | undefined): Cell => value && Number(value.toFixed(4));

const GRADE_COLUMNS: Record<string, (row: Standing) => Cell> = {
  name: (row) => row.name,
  rank: (row) => row.rank,
  games: (row) => row.games,
  wins: (row) => row.wins,
  winRate: (row) => rounded(row.winRate),
  winRateLow: (row) => rounded(row.winRateInterval?.[0]),
  winRateHigh: (row) => rounded(row.winRateInterval?.[1]),
  meanScore: (row) => rounded(row.meanScore),
  meanScoreLow: (row) => rounded(row.meanScoreInterval?.[0]),
  meanScoreHigh: (row) => rounded(row.meanScoreInterval?.[1]),
  errors: (row) => row.errors,
  capped: (row) => row.capped,
  firstError: (row) => row.firstError,
};

export function gradesCsv({ standings }: Report): string {
  const entries = standings.filter(({ baseline }) => !baseline);
  const rows = entries.map((row) => Object.values(GRADE_COLUMNS).map((cell) => cell(row)));
  return toCsv([Object.keys(GRADE_COLUMNS), ...rows]);
}
