// Turns what an outside module exports into rules that any host can run. It is shared by the
// command line, the page and their workers.
import * as v from 'valibot';
import { atPlace, InputError } from '../../engine/errors.ts';
import type { Game, RoomRules } from '../../engine/game.ts';
import { msg, type Text } from '../../engine/messages.ts';
import { isRecord } from '../../engine/parse.ts';
import { quoted } from '../../engine/text.ts';
import type { RulesManifest } from '../registry.ts';
import { GAME, method, RULES } from './contract.ts';
import { causeOf } from './faults.ts';
import { Guard, mismatch } from './guard.ts';

/** A module that the command line named. It is plain data, so threads and pages can be told. */
export interface OutsideModule {
  /** Its game's. */
  id: string;
  /** How messages name it. It holds no folder, since a room's guests may read it. */
  source: string;
  url: string;
  /** The URL that its own files lie under. */
  folder: string;
}

const BOT_PAUSE_MS = 600;
const MANIFEST = v.object({ id: v.string(), rules: method });

export function refusal(source: string, cause: Text): InputError {
  return new InputError(atPlace(source, cause));
}

function checkShape(schema: v.GenericSchema, value: unknown, source: string): void {
  const cause = mismatch(schema, value);
  if (!cause) return;
  throw new InputError(
    msg('outside.noGame', '{source} is not a game: {cause}.', { source, cause }),
  );
}

function cannotLoad(source: string, error: unknown): InputError {
  const values = { source, cause: causeOf(error) };
  const text = msg('outside.cannotLoad', '{source} cannot be loaded: {cause}', values);
  return new InputError(text, { cause: error });
}

/** A module's default export as a manifest, checked only as far as its id and `rules`. */
export async function importManifest({
  source,
  url,
}: Omit<OutsideModule, 'id'>): Promise<v.InferOutput<typeof MANIFEST>> {
  const { default: exported } = await import(/* @vite-ignore */ url).catch((error) => {
    throw cannotLoad(source, error);
  });
  if (!isRecord(exported)) {
    throw refusal(
      source,
      msg('outside.noExport', 'It must export a game or a manifest as default.'),
    );
  }
  const isGame = 'act' in exported || !('rules' in exported);
  checkShape(isGame ? GAME : MANIFEST, exported, source);
  const manifest = isGame ? { id: exported.id, rules: () => exported } : exported;
  return manifest as v.InferOutput<typeof MANIFEST>;
}

/** Every mode, with as many seats as its set-up has. Bots take those that people leave empty. */
function defaultRooms({ options, clock }: Game): Record<string, RoomRules> {
  const rules: RoomRules = {
    leastSeats: 1,
    mostSeats: 1,
    seatsFollowSetup: true,
    takesTurns: !clock,
    bots: { pauseMs: clock ? 0 : BOT_PAUSE_MS, standIn: true },
  };
  return Object.fromEntries(options.modes.map(({ value }) => [value, rules]));
}

/** Throws `InputError`, which names the module. */
export async function rulesOf(
  manifest: { id: string; rules(): unknown },
  source: string,
): Promise<Game> {
  const found = await (async () => manifest.rules())().catch((error) => {
    throw cannotLoad(source, error);
  });
  checkShape(GAME, found, source);
  const game = new Guard(source).wrap(found as Game, RULES, 'rules');
  if (game.id !== manifest.id) {
    const ids = { outer: quoted(manifest.id), inner: quoted(game.id) };
    throw refusal(
      source,
      msg('outside.twoIds', 'Its id is {outer}, but its rules say {inner}.', ids),
    );
  }
  const bots = game.bots.map((bot) => ({ ...bot, description: bot.description ?? '' }));
  return { ...game, bots, room: game.room ?? defaultRooms(game) };
}

/** For a thread: the module is imported only if its game is asked for. */
export function lazyRules(module: OutsideModule): RulesManifest {
  let loading: Promise<Game> | undefined;
  const rules = (): Promise<Game> => {
    loading ??= importManifest(module).then((manifest) => rulesOf(manifest, module.source));
    return loading;
  };
  return { id: module.id, rules };
}
