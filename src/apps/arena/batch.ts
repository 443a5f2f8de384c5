// The arena's plan, made from its flags, and the result of each game.

import os from 'node:os';
import { InputError } from '../../engine/errors.ts';
import type { Game, MatchRequest, Result } from '../../engine/game.ts';
import { findBot } from '../../engine/headless.ts';
import { msg } from '../../engine/messages.ts';
import type { Files, Options } from '../../engine/options.ts';
import { quoted } from '../../engine/text.ts';
import { splitCommand } from '../../platform/node/shell-words.ts';
import type { BotCommand } from './bot-process.ts';

/** Who plays a seat. `name` is a built-in bot's name, or a command as it was typed. */
export type Entrant = { kind: 'bot'; name: string } | ({ kind: 'exec'; name: string } & BotCommand);

/** A checked batch, as plain data that a worker can be sent. */
export interface Batch {
  game: string;
  options: Options;
  files: Files;
  seed: string;
  games: number;
  /** The bot under test, and perhaps a rival. Each plays every seed. */
  contestants: Entrant[];
  /** By seat: who sits there in place of the contestant. Never seat 0, whose results count. */
  otherSeats: Record<number, Entrant>;
  /** Ticks, or moves in a game with no clock. */
  cap: number;
  moveSeconds: number;
  gameSeconds?: number;
  /** A tournament's games, which are played in place of those of `seed`. */
  schedule?: { seed: string; contestants: Entrant[] }[];
  workers: number;
  threads: boolean;
  trace: boolean;
  save?: string;
  log?: string;
}

export interface GameResult extends Result {
  seed: string;
  capped?: true;
  error?: string;
  /** The saved file. */
  replay?: string;
}

export interface ReplayFile {
  name: string;
  text: string;
}

/** All that was played on one seed. */
export interface SeedResults {
  index: number;
  /** By contestant. */
  results: GameResult[];
  /** The first contestant's game, if it was not saved and may be wanted. */
  unsaved?: ReplayFile;
}

/** The first game has the batch's own seed, so any game can be played again as a batch of one. */
export function seedOf(batch: Batch, index: number): string {
  return index === 0 ? batch.seed : `${batch.seed}-${index + 1}`;
}

const CAP_SECONDS = 30 * 60;
const CAP_MOVES = 100_000;

export interface ArenaFlags extends Pick<Batch, 'games' | 'save' | 'log'> {
  bot?: string;
  exec?: string;
  versus?: string;
  versusExec?: string;
  seatBot?: string[];
  seatExec?: string[];
  cap?: number;
  moveTime: number;
  workers?: number;
  threads?: boolean;
  trace?: boolean;
}

function entrant(game: Game, bot: string | undefined, command: string | undefined): Entrant {
  if (command === undefined) return { kind: 'bot', name: findBot(game, bot).name };
  return { kind: 'exec', name: command, words: splitCommand(command) };
}

function contestantsOf(game: Game, { bot, exec, versus, versusExec }: ArenaFlags): Entrant[] {
  const first = entrant(game, bot, exec);
  const hasRival = (versus ?? versusExec) !== undefined;
  return hasRival ? [first, entrant(game, versus, versusExec)] : [first];
}

/** Reads "1=random" as a seat other than 0, and who sits there. */
function parseSeating(text: string, seats: number): [seat: number, name: string] {
  const [, digits, name] = /^(\d+)=(.*)$/s.exec(text) ?? [];
  if (!digits) {
    const typed = quoted(text);
    throw new InputError(
      msg('arena.seatFirst', 'Name the seat first, as in 1=random, not {typed}.', { typed }),
    );
  }
  const seat = Number(digits);
  if (seat === 0) {
    throw new InputError(msg('arena.seatZero', 'Seat 0 is given with --bot or --exec.'));
  }
  if (seat < seats) return [seat, name];
  throw new InputError(
    msg(
      'arena.noSeat',
      'There is no seat {seat}: this game has {seats, plural, one {# seat} other {# seats}}, from 0.',
      { seat, seats },
    ),
  );
}

function otherSeatsOf(game: Game, flags: ArenaFlags, seats: number): Batch['otherSeats'] {
  const otherSeats: Batch['otherSeats'] = {};
  const addSeat = (text: string, named: (name: string) => Entrant): void => {
    const [seat, name] = parseSeating(text, seats);
    if (otherSeats[seat]) {
      throw new InputError(msg('arena.seatTwice', 'Seat {seat} is given twice.', { seat }));
    }
    otherSeats[seat] = named(name);
  };
  for (const text of flags.seatBot ?? []) addSeat(text, (bot) => entrant(game, bot, undefined));
  for (const text of flags.seatExec ?? []) addSeat(text, (cmd) => entrant(game, undefined, cmd));
  return otherSeats;
}

/** Checks all that can be checked before a game is played. Throws `InputError`. */
export function planBatch(game: Game, request: MatchRequest, flags: ArenaFlags): Batch {
  const { games, save, log, threads = false, trace = false } = flags;
  const setup = game.setup(request);
  const contestants = contestantsOf(game, flags);
  const otherSeats = otherSeatsOf(game, flags, game.seats(setup));
  if (trace && [...contestants, ...Object.values(otherSeats)].every(({ kind }) => kind === 'bot')) {
    throw new InputError(
      msg('arena.traceNeedsExec', '--trace shows the lines of an outside bot, so it needs --exec.'),
    );
  }
  // The lines of two games must not mingle.
  const workers = trace || log !== undefined ? 1 : (flags.workers ?? os.availableParallelism());
  return {
    game: game.id,
    ...request,
    games,
    contestants,
    otherSeats,
    cap: flags.cap ?? (Math.ceil(CAP_SECONDS * (game.clock?.rate(setup) ?? 0)) || CAP_MOVES),
    moveSeconds: flags.moveTime,
    workers: Math.min(workers, games),
    threads,
    trace,
    save,
    log,
  };
}
