import os from 'node:os';
import { InputError } from '../../engine/errors.ts';
import type { Game, MatchRequest } from '../../engine/game.ts';
import { findBot } from '../../engine/headless.ts';
import { plural, quoted } from '../../engine/text.ts';
import { splitCommand } from '../../platform/node/shell-words.ts';
import type { Entrant, Plan } from './plan.ts';

const CAP_SECONDS = 30 * 60;
const CAP_MOVES = 100_000;

export interface ArenaFlags extends Pick<Plan, 'games' | 'save' | 'log'> {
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

function guestsOf(game: Game, flags: ArenaFlags, seats: number): Plan['guests'] {
  const guests: Plan['guests'] = {};
  const seatGuest = (text: string, named: (name: string) => Entrant): void => {
    const [, digits, name] = /^(\d+)=(.*)$/s.exec(text) ?? [];
    if (!digits) throw new InputError(`Name the seat first, as in 1=random, not ${quoted(text)}.`);
    const seat = Number(digits);
    if (seat === 0) throw new InputError('Seat 0 is given with --bot or --exec.');
    if (seat >= seats) {
      throw new InputError(
        `There is no seat ${seat}: this game has ${plural(seats, 'seat')}, from 0.`,
      );
    }
    if (guests[seat]) throw new InputError(`Seat ${seat} is given twice.`);
    guests[seat] = named(name);
  };
  for (const text of flags.seatBot ?? []) seatGuest(text, (bot) => entrant(game, bot, undefined));
  for (const text of flags.seatExec ?? []) seatGuest(text, (cmd) => entrant(game, undefined, cmd));
  return guests;
}

/** Checks all that can be checked before a game is played. Throws `InputError`. */
export function planBatch(game: Game, request: MatchRequest, flags: ArenaFlags): Plan {
  const { games, save, log, threads = false, trace = false } = flags;
  const setup = game.setup(request);
  const contestants = contestantsOf(game, flags);
  const guests = guestsOf(game, flags, game.seats(setup));
  if (trace && [...contestants, ...Object.values(guests)].every(({ kind }) => kind === 'bot')) {
    throw new InputError('--trace shows the lines of an outside bot, so it needs --exec.');
  }
  // The lines of two games must not mingle.
  const workers = trace || log !== undefined ? 1 : (flags.workers ?? os.availableParallelism());
  return {
    game: game.id,
    ...request,
    games,
    contestants,
    guests,
    cap: flags.cap ?? (game.clock ? Math.ceil(CAP_SECONDS * game.clock.rate(setup)) : CAP_MOVES),
    moveSeconds: flags.moveTime,
    workers: Math.min(workers, games),
    threads,
    trace,
    save,
    log,
  };
}
