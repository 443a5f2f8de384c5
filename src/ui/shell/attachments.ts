// The files that a player has chosen for a game, once they have been read.
import { naming } from '../../engine/errors.ts';
import type { MatchRequest } from '../../engine/game.ts';
import type { FileField, Files, Options } from '../../engine/options.ts';
import type { Attachments } from '../../storage/game-storage.ts';

export function contentsOf(attachments: Attachments): Files {
  return Object.fromEntries(Object.entries(attachments).map(([key, file]) => [key, file.content]));
}

export function requestWith(
  attachments: Attachments,
  options: Options,
  seed: string,
): MatchRequest {
  return { options, seed, files: contentsOf(attachments) };
}

export function baseName(path: string): string {
  return path.replace(/^.*[\\/]/, '');
}

/** Throws `InputError`, which names the file. */
export async function readFile(
  field: FileField,
  name: string,
  bytes: Uint8Array,
): Promise<Attachments[string]> {
  return { name, content: await naming(name, () => field.read(bytes)) };
}
