// A tournament's plan, made from its flags. It is checked before any game is played.
import { spawnSync } from 'node:child_process';
import os from 'node:os';
import path from 'node:path';
import { InputError } from '../../engine/errors.ts';
import type { Game, MatchRequest } from '../../engine/game.ts';
import { findBot } from '../../engine/headless.ts';
import { msg } from '../../engine/messages.ts';
import { decodeText } from '../../engine/text.ts';
import { causeOf, readUserFile } from '../../platform/node/files.ts';
import { splitCommand } from '../../platform/node/shell-words.ts';
import { parseSeed } from '../../runtime/seed.ts';
import { type Batch, planBatch } from '../arena/batch.ts';
import { baselineEntry, type Entry, readEntries, wrapperFor } from './entries.ts';
import type { RankBy } from './standings.ts';

const MOST_SECRET_BYTES = 4096;
const MOST_GAMES_IN_ALL = 1_000_000;
const WRAP_TRIAL_MS = 60_000;
const DO_NOTHING = process.platform === 'win32' ? ['cmd', '/c', 'exit'] : ['true'];

export interface TournamentFlags {
  games: number;
  moveTime: number;
  gameTime: number;
  rankBy: RankBy;
  cap?: number;
  workers?: number;
  seed?: string;
  seedFile?: string;
  baseline?: string[];
  wrap?: string;
  out?: string;
  json?: boolean;
}

export interface Plan {
  /** The game, its options and its limits. Who plays which seed is filled in later. */
  batch: Batch;
  entries: Entry[];
  skipped: string[];
  /** Unless it is left to us. */
  secret: string | undefined;
  /** All that must be the same for a run to carry on from another. */
  terms: string;
}

function refuseInside(folder: string, flag: string, place: string | undefined): void {
  if (place === undefined) return;
  const way = path.relative(folder, place);
  if (way.split(path.sep)[0] === '..' || path.isAbsolute(way)) return;
  throw new InputError(
    msg('tournament.inside', '{flag} must be outside {folder}, where the entries run.', {
      flag,
      folder,
    }),
  );
}

function secretOf({ seed, seedFile }: TournamentFlags): string | undefined {
  if (seedFile === undefined) return seed === undefined ? undefined : parseSeed(seed);
  const secret = decodeText(readUserFile(seedFile, MOST_SECRET_BYTES)).trim();
  if (secret) return secret;
  throw new InputError(msg('tournament.noSecret', '{file} is empty.', { file: seedFile }));
}

/** Entries run in their own folders, where a relative path would lead elsewhere. */
function wrapWords(command: string): string[] {
  const [program, ...args] = splitCommand(command);
  return [path.basename(program) === program ? program : path.resolve(program), ...args];
}

/** A sandbox that does not work would give the whole class no marks. */
function tryWrap(wrap: string[], folder: string): void {
  const [program, ...args] = [...wrapperFor(wrap, path.resolve(folder)), ...DO_NOTHING];
  const trial = spawnSync(program, args, { cwd: folder, encoding: 'utf8', timeout: WRAP_TRIAL_MS });
  if (trial.status === 0) return;
  const cause = trial.error
    ? causeOf(trial.error)
    : trial.stderr.trim() || `${trial.signal ?? trial.status}`;
  const values = { command: DO_NOTHING.join(' '), cause };
  throw new InputError(
    msg('tournament.badWrap', '--wrap fails even on the command "{command}": {cause}', values),
  );
}

/** Throws `InputError`. */
export function planTournament(
  game: Game,
  request: MatchRequest,
  folder: string,
  flags: TournamentFlags,
): Plan {
  const { games, cap, moveTime, gameTime, workers = os.availableParallelism() } = flags;
  const batch = {
    ...planBatch(game, request, { games, cap, moveTime }),
    gameSeconds: gameTime,
    workers,
  };
  const wrap = flags.wrap === undefined ? [] : wrapWords(flags.wrap);
  const bots = [...new Set(flags.baseline)].map((name) => findBot(game, name).name);
  const { entries, skipped } = readEntries(folder, wrap, bots.map(baselineEntry));
  if (entries.length * games > MOST_GAMES_IN_ALL) {
    throw new InputError(
      msg('tournament.tooLong', 'A tournament has at most {most} games in all. Lower --games.', {
        most: MOST_GAMES_IN_ALL,
      }),
    );
  }
  refuseInside(folder, '--out', flags.out);
  refuseInside(folder, '--seed-file', flags.seedFile);
  if (wrap.length > 0) tryWrap(wrap, folder);
  const rules = [game.id, game.rulesVersion, request.options, request.files];
  const terms = JSON.stringify([
    path.resolve(folder),
    rules,
    games,
    batch.cap,
    moveTime,
    gameTime,
    wrap,
  ]);
  return { batch, entries, skipped, secret: secretOf(flags), terms };
}
