import { MAX_SECONDS } from '../questions/question.ts';

const CLOCK = /^(\d+):(\d\d)(?::(\d\d))?/;
const MINUTES = /^([\d.]+)[\s-]*(?:m(?!s|il)|分)\D*(\d+)?/i;
const AFTER_MIDNIGHT = /^12(?=:.*am$)/i;

/** A spreadsheet takes 1:30 for a time of day and shows 1:30:00, which no question can last. */
function clockSeconds([first, second, third]: number[]): number {
  const withHours = (first * 60 + second) * 60 + third;
  return withHours <= MAX_SECONDS || third > 0 ? withHours : first * 60 + second;
}

/** "20", "20 s", "2 min", "1 min 30 s", "1分30秒", "1:30" or "0:01:30". */
export function secondsIn(cell: string): number | undefined {
  const text = cell.normalize('NFKC').replace(AFTER_MIDNIGHT, '0').replace(',', '.');
  const clock = CLOCK.exec(text);
  if (clock) return clockSeconds(clock.slice(1).map(Number));
  const [, minutes, seconds = 0] = MINUTES.exec(text) ?? [];
  const count = minutes ? Number(minutes) * 60 + Number(seconds) : Number.parseFloat(text);
  return Math.round(count) || undefined;
}
