import { InputError } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { type Files, fileFields, parseSettings } from '../../engine/options.ts';
import { quoted } from '../../engine/text.ts';
import type { MatchOptions } from './types.ts';

/** A mistyped setting would otherwise have the file read in another way, without a word. */
function checkSettingNames(game: Game, given: object = {}): void {
  const settings = fileFields(game.options).flatMap((field) => field.settings ?? []);
  const stranger = Object.keys(given).find((name) => !settings.some(({ key }) => key === name));
  if (stranger === undefined) return;
  throw new InputError(`${game.id} has no file setting named ${quoted(stranger)}.`);
}

/** Turns the bytes of file options into what the game's rules take. Throws `InputError`. */
export async function readFiles(
  game: Game,
  { files: given = {}, fileSettings }: Pick<MatchOptions, 'files' | 'fileSettings'>,
): Promise<Files> {
  checkSettingNames(game, fileSettings);
  const files: Record<string, unknown> = {};
  for (const [key, bytes] of Object.entries(given)) {
    const field = fileFields(game.options).find((candidate) => candidate.key === key);
    if (!field) throw new InputError(`${game.id} takes no file named ${quoted(key)}.`);
    if (!(bytes instanceof Uint8Array) || bytes.length > field.maxBytes) {
      throw new InputError(`files.${key} must be a Uint8Array of at most ${field.maxBytes} bytes.`);
    }
    files[key] = await field.read(bytes, parseSettings(field, fileSettings));
  }
  return files;
}
