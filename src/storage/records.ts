// A finished game as a record, and how records are grouped and compared.
// Version 1 stored marks and awards in English. They are read as the ids that version 2 stores.
import * as v from 'valibot';
import { msg } from '../engine/messages.ts';
import { flagName, type OptionValues } from '../engine/options.ts';
import { parser } from '../engine/parse.ts';

/** Why a game sets no record: each id, with the word that version 1 stored and `--json` prints. */
const MARK_WORDS = {
  chosenSeed: 'chosen seed',
  hints: 'hints',
  rewound: 'rewound',
  takenOver: 'taken over',
  repeatedDaily: 'repeated daily',
  playedTwice: 'played twice',
} as const;

export type Mark = keyof typeof MARK_WORDS;
const MARKS = Object.keys(MARK_WORDS) as Mark[];

export function markWord(mark: string): string {
  return Object.hasOwn(MARK_WORDS, mark) ? MARK_WORDS[mark as Mark] : mark;
}

/** Takes ids or words, and gives ids. A mark that we do not know is kept. */
export const MARKS_SCHEMA = v.array(
  v.pipe(
    v.string(),
    v.transform((stored) => MARKS.find((mark) => MARK_WORDS[mark] === stored) ?? stored),
  ),
);

/** One finished game. It is small, and is kept after its replay has made way for newer ones. */
export interface GameRecord {
  version: 2;
  /** Also the name of its replay. */
  id: string;
  game: string;
  /** What it is compared with: the mode, and the rules that are not the default. */
  options: OptionValues;
  /** When it ended, in ISO 8601. */
  at: string;
  won: boolean;
  score: number;
  ms: number;
  marks: string[];
  /** An id, such as `gold`. */
  award?: string;
  /** The date, if it was that day's daily game. */
  daily?: string;
  /** Tells two copies of one game apart from two games. Older records have none. */
  seed?: string;
  /** The game's own, for its statistics. Older records have none. */
  figures?: Readonly<Record<string, number>>;
}

const parseAnyVersion = parser<Omit<GameRecord, 'version'> & { version: number }>(
  msg('records.name', 'record'),
  v.object({
    version: v.picklist([1, 2]),
    id: v.string(),
    game: v.string(),
    options: v.record(v.string(), v.union([v.string(), v.number(), v.boolean()])),
    at: v.string(),
    won: v.boolean(),
    score: v.number(),
    ms: v.number(),
    marks: MARKS_SCHEMA,
    award: v.optional(v.string()),
    daily: v.optional(v.string()),
    seed: v.optional(v.string()),
    figures: v.optional(v.record(v.string(), v.number())),
  }),
);

/** Throws `InputError`. */
export function parseRecord(raw: unknown): GameRecord {
  const record = parseAnyVersion(raw);
  // The only awards of version 1 were Bomb's Gold, Silver and Bronze.
  const award = record.version === 1 ? record.award?.toLowerCase() : record.award;
  return { ...record, version: 2, award };
}

/** Games that can be compared with each other. Marked ones are in `history`, and in nothing else. */
export interface Category {
  game: string;
  /** In English, for programs. */
  name: string;
  played: number;
  wins: number;
  streak: number;
  longestStreak: number;
  best: GameRecord | undefined;
  /** Newest first. */
  history: GameRecord[];
}

function categoryName({ options, daily }: GameRecord): string {
  if (daily) return 'daily';
  const { mode, ...rules } = options;
  const words = Object.entries(rules).map(([key, value]) => {
    const name = flagName(key).replaceAll('-', ' ');
    if (typeof value === 'boolean') return value ? name : `no ${name}`;
    return `${name} ${value}`;
  });
  // A rule that is named after the mode, as in "challenge flawless", already says it.
  return (String(mode) in rules ? words : [mode, ...words]).join(', ');
}

/** A win and the higher score come first, in either order, and then the shorter time. */
function beats(one: GameRecord, other: GameRecord, isByScore: boolean): boolean {
  const [win, score] = [Number(one.won) - Number(other.won), one.score - other.score];
  const lead = isByScore ? score || win : win || score;
  return (lead || other.ms - one.ms) > 0;
}

/** What a game has in common only with itself, played again. */
export function dealOf({ daily, seed }: Pick<GameRecord, 'daily' | 'seed'>): string | undefined {
  return daily ?? seed;
}

export function repeatMark(daily: string | undefined): Mark {
  return daily ? 'repeatedDaily' : 'playedTwice';
}

function asRepeat(record: GameRecord): GameRecord {
  const mark = repeatMark(record.daily);
  const isExplained = [mark, 'chosenSeed', 'takenOver'].some((id) => record.marks.includes(id));
  return isExplained ? record : { ...record, marks: [...record.marks, mark] };
}

function tally(category: Category, record: GameRecord, isByScore: boolean): void {
  category.history.push(record);
  if (record.marks.length > 0) return;
  category.played++;
  category.wins += Number(record.won);
  category.streak = record.won ? category.streak + 1 : 0;
  category.longestStreak = Math.max(category.longestStreak, category.streak);
  if (!category.best || beats(record, category.best, isByScore)) category.best = record;
}

/**
 * The most recently played first. Only the first finish of each deal counts. In the games named in
 * `byScore`, a higher score beats a win.
 */
export function categorise(
  records: readonly GameRecord[],
  byScore: readonly string[] = [],
): Category[] {
  const categories = new Map<string, Category>();
  const deals = new Set<string>();
  for (const record of records.toSorted((a, b) => Number(a.at > b.at) - Number(a.at < b.at))) {
    const { game } = record;
    const name = categoryName(record);
    const key = `${game} ${name}`;
    const fresh = { game, name, played: 0, wins: 0, streak: 0, longestStreak: 0, best: undefined };
    const category = categories.get(key) ?? { ...fresh, history: [] };
    categories.delete(key);
    categories.set(key, category);
    const deal = dealOf(record);
    const isRepeat = deal !== undefined && deals.has(`${game} ${deal}`);
    deals.add(`${game} ${deal}`);
    tally(category, isRepeat ? asRepeat(record) : record, byScore.includes(game));
  }
  for (const { history } of categories.values()) history.reverse();
  return [...categories.values()].reverse();
}
