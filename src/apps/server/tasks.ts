import { InputError } from '../../engine/errors.ts';
import type { Game, GameTypes, Player } from '../../engine/game.ts';
import { fileFields } from '../../engine/options.ts';
import { Random } from '../../engine/random.ts';
import { gamesOfThisThread } from '../workers/games.ts';
import { LIMITS } from './limits.ts';
import { type Sliced, slice } from './slices.ts';

/** Work that would hold up every room if the main thread did it. */
export type Task = { game: string } & (
  | { kind: 'job'; job: string; input: unknown }
  | { kind: 'bot'; seed: string; view: unknown }
  | { kind: 'file'; key: string; bytes: Uint8Array }
);

/** A bot that is forgotten starts afresh, which every bot copes with. */
const MOST_BOTS_KEPT = 256;
const games = await gamesOfThisThread();
const players = new Map<string, Player<GameTypes>>();

function playerFor(game: Game, seed: string): Player<GameTypes> {
  const player = players.get(seed) ?? game.bots[0].create(new Random(seed));
  players.delete(seed);
  players.set(seed, player);
  if (players.size > MOST_BOTS_KEPT) players.delete([...players.keys()][0]);
  return player;
}

/** Gives slices, because taking in a large value at once would pause every room. */
async function readFile(game: Game, key: string, bytes: Uint8Array): Promise<Sliced> {
  const field = fileFields(game.options).find((candidate) => candidate.key === key);
  const sliced = slice(await field?.read(bytes), LIMITS.readUploadBytes);
  if (sliced) return sliced;
  throw new InputError('The file holds too much for a room. Split it.');
}

export async function doTask(task: Task): Promise<unknown> {
  const game = await games.rules(task.game);
  if (task.kind === 'bot') return playerFor(game, task.seed).decide(task.view).action;
  if (task.kind === 'file') return readFile(game, task.key, task.bytes);
  const job = game.jobs?.find(({ name }) => name === task.job);
  if (!job) throw new Error(`${game.id} does not list a job named ${task.job}.`);
  return job.run(task.input);
}
