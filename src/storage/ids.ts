import { newSeed } from '../runtime/seed.ts';

/** Ids sort by time and name their game, so a menu needs a listing and opens no file. */
const ID = /^\d{8}T\d{9}-([a-z0-9-]+)-\w+$/;

export function newId(game: string): string {
  const time = new Date().toISOString().replace(/[-:.Z]/g, '');
  return `${time}-${game}-${newSeed(4).toLowerCase()}`;
}

export function gameOf(id: string): string | undefined {
  return ID.exec(id)?.[1];
}

/** When the game was started or last resumed, in ISO 8601. */
export function timeOf(id: string): string {
  return id.replace(/^(....)(..)(..T..)(..)(..).*/, '$1-$2-$3:$4:$5Z');
}

/** Leaves out names that are not ids, and those of other games if one is named. */
export function newestFirst(names: readonly string[], game?: string): string[] {
  const ids = names.filter((name) => (game ? gameOf(name) === game : gameOf(name)));
  return ids.sort().reverse();
}
