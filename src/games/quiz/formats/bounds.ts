import { InputError } from '../../../engine/errors.ts';

export const MAX_DEPTH = 32;
/** One GIFT or XML question as it is written, markup included. */
export const MAX_ITEM_LENGTH = 1_000_000;
export const ITEM_TOO_LONG = 'it is far too long, perhaps because a picture is embedded in it';
export const MAX_UNPACKED_BYTES = 64 * 1024 * 1024;

const MAX_COUNT = {
  questions: 200_000,
  lines: 2_000_000,
  rows: 500_000,
  cells: 5_000_000,
  characters: 32_000_000,
  'JSON values': 5_000_000,
  'zipped files': 2000,
};

export function checkCount(count: number, things: keyof typeof MAX_COUNT): void {
  if (count <= MAX_COUNT[things]) return;
  const most = MAX_COUNT[things].toLocaleString('en');
  throw new InputError(`A bank can hold at most ${most} ${things}. Split it into smaller files.`);
}

export function linesOf(text: string): string[] {
  const lines = text.split(/\r\n?|\n/, MAX_COUNT.lines + 1);
  checkCount(lines.length, 'lines');
  return lines;
}
