// Puts a Chinese date, which has no spaces, into the words and digits that `typed-date.ts` reads.

const DIGITS = '〇一二三四五六七八九';
const WEEKDAYS = ['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday'];
const WEEKDAY = /(下|本|这)?个?(?:周|星期|礼拜)([一二三四五六日天])/;
const CLOCK =
  /(凌晨|早上|上午|中午|下午|傍晚|晚上)? ?(\d{1,2})(?:[点时:](?:(\d\d?)分?|(半)|钟|整)?)/;

/** Up to 99. */
function numberOf(numeral: string): string {
  const digit = (text: string): number => DIGITS.indexOf(text.replace('两', '二'));
  const [tens, ones] = numeral.split('十');
  if (ones === undefined) return [...numeral].map(digit).join('');
  return String(10 * (tens ? digit(tens) : 1) + digit(ones));
}

/** "下周五" is the Friday of next week, and a week begins on Monday. */
function weekdayOf(week: string | undefined, name: string, now: Date): string {
  const index = '日天'.includes(name) ? 6 : DIGITS.indexOf(name) - 1;
  const ahead = index - ((now.getDay() + 6) % 7) + (week === '下' ? 7 : 0);
  return week ? ` ${ahead} days ` : ` ${WEEKDAYS[index]} `;
}

/** With no part of the day, "5点" stays as unclear as "5:00". */
function clockOf(part: string | undefined, hour: number, minute: string): string {
  const isLate = /下午|傍晚|晚上/.test(part ?? '') || (part === '中午' && hour < 3);
  if (part === '晚上' && hour === 12) return ' 23:59 ';
  const hours = String(
    (isLate && hour < 12) || (part === '凌晨' && hour === 12) ? (hour + 12) % 24 : hour,
  );
  return ` ${part ? hours.padStart(2, '0') : hours}:${minute.padStart(2, '0')} `;
}

export function fromChinese(text: string, now: Date): string {
  if (!/\p{sc=Han}/u.test(text)) return text;
  return text
    .replace(WEEKDAY, (_, week, name) => weekdayOf(week, name, now))
    .replace(/[〇一二两三四五六七八九十]+/g, numberOf)
    .replace(/([今明])晚/, '$1天晚上')
    .replace(CLOCK, (found, part, hour, minute, half) =>
      part || !found.includes(':')
        ? clockOf(part, Number(hour), half ? '30' : (minute ?? ''))
        : found,
    )
    .replace(/中午/, ' 12:00 ')
    .replace(/后天/, ' 2 days ')
    .replace(/个?(周|星期|礼拜)/, ' weeks')
    .replace(/(\d) ?天/, '$1 days')
    .replace(/[之以]?[后前]|内|截止|晚上/g, ' ')
    .replace(/[年日号]/g, ' ')
    .replace(/月/, '/');
}
