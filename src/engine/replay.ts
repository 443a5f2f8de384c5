// The replay file: how a match is written down, read back and checked by playing it again.
// A save is a replay too.

import * as v from 'valibot';
import { errorText, InputError } from './errors.ts';
import { type Game, type GameTypes, HOUSE, type Result, type Seat } from './game.ts';
import { digest } from './hash.ts';
import { jsonExtent } from './json-extent.ts';
import { CHECKSUM_SPACING, type Match, type Note } from './match.ts';
import { english, msg, type Text } from './messages.ts';
import { essentialOptions, type Options, type OptionValues } from './options.ts';
import { integer, isRecord, parser } from './parse.ts';
import { Timeline } from './timeline.ts';

const FORMAT = 'tickcade-replay';
const VERSION = 1;
export const MOST_REPLAY_BYTES = 64 * 2 ** 20;
/** 46 hours at 60 ticks a second. */
export const MOST_TICKS = 10_000_000;
/** More than the actions in a file of the largest size have. Empty ones could fill the memory. */
const MOST_CONTAINERS = 5_000_000;

const NOT_A_REPLAY = msg('replay.notOne', 'This is not a replay.');
const DAMAGED = msg('replay.damaged', 'This replay is cut short or damaged.');

type StoredAction = [tick: number, ms: number, seat: Seat, action: unknown];

/** A self-contained game, as it is stored. docs/reference/replays.md describes each member. */
export interface Replay {
  format: typeof FORMAT;
  version: number;
  game: string;
  rulesVersion: number;
  seed: string;
  options: OptionValues;
  setup: unknown;
  ticks: number;
  actions: StoredAction[];
  checksums: string[];
  results: Result[];
  seal: string;
  notes: [position: number, text: string][];
  bot?: string;
}

const count = integer(0, Number.MAX_SAFE_INTEGER);
const parseMembers = parser<Replay>(
  msg('replay.name', 'replay'),
  v.object({
    format: v.literal(FORMAT),
    version: v.literal(VERSION),
    game: v.string(),
    rulesVersion: count,
    seed: v.string(),
    options: v.record(v.string(), v.union([v.string(), v.number(), v.boolean()])),
    setup: v.unknown(),
    ticks: integer(0, MOST_TICKS),
    actions: v.array(v.strictTuple([count, count, integer(HOUSE, 10_000), v.unknown()])),
    checksums: v.array(v.string()),
    results: v.array(v.object({ won: v.boolean(), score: v.number() })),
    seal: v.string(),
    notes: v.array(v.strictTuple([count, v.string()])),
    bot: v.optional(v.string()),
  }),
);

/** Tools that rewrite JSON may reorder its keys, which changes nothing. */
function sortKeys(_key: string, value: unknown): unknown {
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Catches the edits that checksums cannot: those that happen to leave the game as it was. */
function sealOf({ game, seed, options, setup, ticks, actions }: Omit<Replay, 'seal'>): string {
  try {
    return digest(JSON.stringify([game, seed, options, setup, ticks, actions], sortKeys));
  } catch {
    throw new InputError(msg('replay.tooDeep', 'Its data is nested too deeply.'));
  }
}

export function isAsWritten(replay: Replay): boolean {
  return sealOf(replay) === replay.seal;
}

export function toReplay<T extends GameTypes>(
  match: Match<T>,
  options: Options,
  notes: Note[] = [],
): Replay {
  const { game, seed, setup, ticks } = match;
  const unsealed: Omit<Replay, 'seal'> = {
    format: FORMAT,
    version: VERSION,
    game: game.id,
    rulesVersion: game.rulesVersion,
    seed,
    options: essentialOptions(game.options, options),
    setup,
    ticks,
    actions: match.log.map(({ tick, ms, seat, action }) => [tick, ms, seat, action]),
    checksums: [...match.pastChecksums(), match.checksum()],
    results: match.results().map(({ won, score }) => ({ won, score })),
    notes: notes.map(([position, text]) => [position, english(text)]),
  };
  return { ...unsealed, seal: sealOf(unsealed) };
}

/** A file that a later Tickcade wrote. Nothing is wrong with it. */
export class NewerFormat extends InputError {}

/** Checks the shape, not the play. Throws `InputError` if this is no replay that we can read. */
export function parseReplay(text: string): Replay {
  if (text.length > MOST_CONTAINERS && jsonExtent(text).containers > MOST_CONTAINERS) {
    throw new InputError(
      msg('replay.tooLarge', 'A replay can hold at most {millions} million arrays and objects.', {
        millions: MOST_CONTAINERS / 1e6,
      }),
    );
  }
  let raw: Partial<Replay> | null;
  try {
    // A program that uses the library may have read the file with its byte-order mark.
    raw = JSON.parse(text.replace(/^\ufeff/, ''));
  } catch {
    const isCut = text.slice(0, 100).includes(FORMAT);
    throw new InputError(isCut ? DAMAGED : NOT_A_REPLAY);
  }
  if (raw?.format !== FORMAT) throw new InputError(NOT_A_REPLAY);
  if (typeof raw.version === 'number' && raw.version > VERSION) {
    throw new NewerFormat(
      msg('replay.newer', 'This replay has format {version}. Update Tickcade to open it.', {
        version: raw.version,
      }),
    );
  }
  return parseMembers(raw);
}

/** A well-formed replay whose game does not go as it says. */
export class BrokenReplay extends InputError {}

function timelineOf<T extends GameTypes>(game: Game<T>, replay: Replay): Timeline<T> {
  const setup = game.parseSetup(replay.setup);
  const seats = game.seats(setup);
  const log = replay.actions.map(([tick, ms, seat, action], index) => {
    const earliest = replay.actions[index - 1]?.[0] ?? 0;
    if (seat >= seats || tick < earliest || tick > replay.ticks) {
      throw new InputError(
        msg('replay.impossible', 'Action {number} has an impossible seat or tick.', {
          number: index + 1,
        }),
      );
    }
    return { tick, ms, seat, action: game.parseAction(action) };
  });
  return new Timeline(game, { setup, seed: replay.seed, ticks: replay.ticks, log });
}

function differenceAt({ log, ticks, rate }: Match): Text {
  const values = { action: log.length, ticks };
  if (!rate)
    return msg('replay.differs', 'The game differs from the file by action {action}.', values);
  return msg(
    'replay.differsAtTick',
    'The game differs from the file by action {action}, tick {ticks}.',
    values,
  );
}

/** Stops at the first difference, so a false tick count cannot keep it busy. */
function checkPlay(timeline: Timeline, replay: Replay): void {
  const { match } = timeline;
  const expected = Math.floor(timeline.length / CHECKSUM_SPACING) + 1;
  for (let index = 0; index < expected; index++) {
    timeline.seek((index + 1) * CHECKSUM_SPACING);
    if (match.checksum() !== replay.checksums[index]) {
      throw new InputError(differenceAt(match));
    }
  }
  const text = (results: Result[]): string => results.map((r) => [r.won, r.score]).join();
  if (text(match.results()) !== text(replay.results)) {
    throw new InputError(
      msg('replay.otherResult', "The game's result is not the one that the file states."),
    );
  }
  if (!isAsWritten(replay))
    throw new InputError(msg('replay.edited', 'It was changed after it was written.'));
}

/** Plays a replay again, and returns it at its end. Throws `BrokenReplay` if it does not hold. */
export function verifyReplay<T extends GameTypes>(game: Game<T>, replay: Replay): Timeline<T> {
  if (replay.game !== game.id || replay.rulesVersion !== game.rulesVersion) {
    throw new InputError(
      msg(
        'replay.otherRules',
        'This replay needs version {version} of its rules, which this Tickcade lacks. Update it.',
        { version: replay.rulesVersion },
      ),
    );
  }
  try {
    const timeline = timelineOf(game, replay);
    checkPlay(timeline, replay);
    return timeline;
  } catch (error) {
    const cause = errorText(error);
    throw new BrokenReplay(msg('replay.broken', 'This replay does not hold. {cause}', { cause }));
  }
}
