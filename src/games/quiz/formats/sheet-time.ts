import { MAX_SECONDS } from '../questions/question.ts';

const CLOCK = /^(\d+):(\d\d)(?::(\d\d))?/;
const AFTER_MIDNIGHT = /^12(?=:.*am$)/i;

/** A spreadsheet takes 1:30 for a time of day and shows 1:30:00, which no question can last. */
function clockSeconds([first, second, third]: number[]): number {
  const withHours = (first * 60 + second) * 60 + third;
  return withHours <= MAX_SECONDS || third > 0 ? withHours : first * 60 + second;
}

/** "20", "20 s", "2 min", "1:30" or "0:01:30". */
export function secondsIn(cell: string): number | undefined {
  const text = cell.normalize('NFKC').replace(AFTER_MIDNIGHT, '0');
  const clock = CLOCK.exec(text);
  if (clock) return clockSeconds(clock.slice(1).map(Number));
  const count = Number.parseFloat(text.replace(',', '.'));
  return Math.round(/\dm|\bmin/i.test(text) ? count * 60 : count) || undefined;
}
