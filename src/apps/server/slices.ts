import { isRecord } from '../../engine/parse.ts';

const ITEMS_A_SLICE = 500;

/** A value as JSON, with its own lists cut into pieces that are quick to parse. */
export interface Sliced {
  /** The value with those lists empty. */
  shell: string;
  slices: { key: string; items: string }[];
}

export function slice(value: unknown): Sliced {
  if (!isRecord(value)) return { shell: JSON.stringify(value), slices: [] };
  const shell = { ...value };
  const slices: Sliced['slices'] = [];
  for (const [key, list] of Object.entries(value)) {
    if (!Array.isArray(list)) continue;
    shell[key] = [];
    for (let first = 0; first < list.length; first += ITEMS_A_SLICE) {
      slices.push({ key, items: JSON.stringify(list.slice(first, first + ITEMS_A_SLICE)) });
    }
  }
  return { shell: JSON.stringify(shell), slices };
}

export function lengthOf({ shell, slices }: Sliced): number {
  return slices.reduce((sum, { items }) => sum + items.length, shell.length);
}

export async function rejoin(sliced: Sliced, between: () => Promise<void>): Promise<unknown> {
  const value = JSON.parse(sliced.shell);
  for (const { key, items } of sliced.slices) {
    await between();
    value[key].push(...JSON.parse(items));
  }
  return value;
}
