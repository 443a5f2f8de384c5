import { isRecord } from '../../engine/parse.ts';

const ITEMS_A_SLICE = 500;

/** A value as JSON, with its own lists cut into pieces that are quick to parse. */
export interface Sliced {
  /** The value with those lists empty. */
  shell: string;
  slices: { key: string; items: string }[];
  /** Of all that text. */
  length: number;
}

function isListMember(member: [string, unknown]): member is [string, unknown[]] {
  return Array.isArray(member[1]);
}

/** Gives up as soon as it passes `mostLength`: a small workbook can repeat a text for gigabytes. */
export function slice(value: unknown, mostLength: number): Sliced | undefined {
  const lists = Object.entries(isRecord(value) ? value : {}).filter(isListMember);
  const emptied = Object.fromEntries(lists.map(([key]) => [key, []]));
  const shell = JSON.stringify(isRecord(value) ? { ...value, ...emptied } : value);
  const sliced: Sliced = { shell, slices: [], length: shell.length };
  for (const [key, list] of lists) {
    for (
      let first = 0;
      first < list.length && sliced.length <= mostLength;
      first += ITEMS_A_SLICE
    ) {
      const items = JSON.stringify(list.slice(first, first + ITEMS_A_SLICE));
      sliced.slices.push({ key, items });
      sliced.length += items.length;
    }
  }
  return sliced.length <= mostLength ? sliced : undefined;
}

export async function rejoin(sliced: Sliced, between: () => Promise<void>): Promise<unknown> {
  const value = JSON.parse(sliced.shell);
  for (const { key, items } of sliced.slices) {
    await between();
    value[key].push(...JSON.parse(items));
  }
  return value;
}
