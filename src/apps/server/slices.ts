// Reads an uploaded file on a worker thread, and brings what it holds to the main thread in slices,
// because taking in a large value at once would pause every room.

import { InputError } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { msg } from '../../engine/messages.ts';
import { fileFields, type OptionValues } from '../../engine/options.ts';
import { isRecord } from '../../engine/parse.ts';
import { LIMITS } from './limits.ts';

const SLICE_ITEMS = 500;

export interface FileTask {
  kind: 'file';
  game: string;
  key: string;
  bytes: Uint8Array;
  settings?: OptionValues;
}

/** A value as JSON, with its own lists cut into pieces that are quick to parse. */
export interface Sliced {
  /** The value with those lists empty. */
  shell: string;
  slices: { key: string; items: string }[];
  /** Of all that text. */
  length: number;
}

/** Gives up as soon as it passes `mostLength`: a small workbook can repeat a text for gigabytes. */
export function slice(value: unknown, mostLength: number): Sliced | undefined {
  const members = Object.entries(isRecord(value) ? value : {});
  const lists = members.flatMap(([key, list]) => (Array.isArray(list) ? { key, list } : []));
  const emptied = Object.fromEntries(lists.map(({ key }) => [key, []]));
  const shell = JSON.stringify(isRecord(value) ? { ...value, ...emptied } : value);
  const sliced: Sliced = { shell, slices: [], length: shell.length };
  for (const { key, list } of lists) {
    for (let first = 0; first < list.length && sliced.length <= mostLength; first += SLICE_ITEMS) {
      const items = JSON.stringify(list.slice(first, first + SLICE_ITEMS));
      sliced.slices.push({ key, items });
      sliced.length += items.length;
    }
  }
  return sliced.length <= mostLength ? sliced : undefined;
}

/** The worker's side. */
export async function readInSlices(
  game: Game,
  { key, bytes, settings }: FileTask,
): Promise<Sliced> {
  const field = fileFields(game.options).find((candidate) => candidate.key === key);
  const sliced = slice(
    await field?.read(bytes, settings, { isUpload: true }),
    LIMITS.readUploadBytes,
  );
  if (sliced) return sliced;
  throw new InputError(
    msg('server.fileHoldsTooMuch', 'The file holds too much for a room. Split it.'),
  );
}

export async function rejoin(sliced: Sliced, between: () => Promise<void>): Promise<unknown> {
  const value = JSON.parse(sliced.shell);
  for (const { key, items } of sliced.slices) {
    await between();
    value[key].push(...JSON.parse(items));
  }
  return value;
}
