// Reads a date as people type it, on this device's clock. What could mean two moments is refused.

import { InputError } from '../../../engine/errors.ts';
import { msg } from '../../../engine/messages.ts';
import { fold, quoted } from '../../../engine/text.ts';
import { currentLanguage } from '../../language.ts';
import { fromChinese } from './chinese-date.ts';

/** Whose names of months and weekdays are read, after those of the screen's language. */
const LOCALES = ['en', 'pt', 'fr'];
const DAYS_AWAY = new Map(
  Object.entries({ today: 0, tonight: 0, hoje: 0, aujourd: 0, 今天: 0 }).concat(
    Object.entries({ tomorrow: 1, amanha: 1, demain: 1, 明天: 1 }),
  ),
);
const FILLERS =
  /^(at|on|the|of|until|by|de|as|le|a|ate|dia|na|no|o|feira|jusqu|au|hui|st|nd|rd|th|er)$/;
const SPAN =
  /^(?:(?:in|em|daqui a|dans) )?(\d+|an?|uma?|une?) ?(?:(weeks?|semanas?|semaines?)|days?|dias?|jours?)(?: as?)?$/;
const TIME =
  /(?<hour>\d{1,2})(?:(?:[:.](?<part>\d\d))? ?(?<half>[ap])\.?m\b\.?|(?<mark>:|h\b|h(?=\d))(?<minute>\d\d)?(?::00)?)/;
/** Other ways to say a time or a day, and the one that is read. */
const PHRASES: [RegExp, string][] = [
  [/(\d)t(\d)/, '$1 $2'],
  [/(\d) ?(?:h|horas?|heures?)\b(?: (\d\d)$)?/, '$1h$2'],
  [/(?<!apres-)\b(noon|midday|meio-dia|midi)\b/, '12:00'],
  [/\b(midnight|meia-noite|minuit)\b/, '23:59'],
  [/depois de amanha|apres-demain/, '2 days'],
  [/\bce soir\b|\besta noite\b/, 'tonight'],
  [/,|\bat\b|\bao\b/g, ' '],
];
const END_OF_DAY: Clock = [23, 59];

type Clock = [hour: number, minute: number];

function unreadable(typed: string): InputError {
  return new InputError(
    msg(
      'room.date.unreadable',
      '{typed} is not a date. Write it like "friday", "8 Jan 17:00" or "in 3 days".',
      { typed: quoted(typed) },
    ),
  );
}

function ambiguous(typed: string, [one, other]: string[]): InputError {
  return new InputError(
    msg('room.date.ambiguous', '{typed} could mean {one} or {other}. Write one of those.', {
      typed: quoted(typed),
      one,
      other,
    }),
  );
}

function formatted(date: Date, parts: Intl.DateTimeFormatOptions): string {
  return date.toLocaleString(currentLanguage()?.tag ?? 'en-GB', parts);
}

/** Such as "Fri 8 Jan, 17:00". */
export function dateText(at: number): string {
  const day = { weekday: 'short', day: 'numeric', month: 'short' } as const;
  return formatted(new Date(at), { ...day, hour: '2-digit', minute: '2-digit', hourCycle: 'h23' });
}

/** The month or the weekday, from 0, whose name starts with `word`. Nothing unless there is one. */
function named(word: string, part: 'month' | 'weekday'): number | undefined {
  if (word.length < 3) return undefined;
  // 2023 began on a Sunday.
  const dates = Array.from({ length: part === 'month' ? 12 : 7 }, (_, index) =>
    part === 'month' ? new Date(2023, index) : new Date(2023, 0, 1 + index),
  );
  for (const locale of [currentLanguage()?.tag ?? 'en', ...LOCALES]) {
    const names = dates.map((date) => fold(date.toLocaleString(locale, { [part]: 'long' })));
    const fitting = names.filter((name) => name.startsWith(word));
    if (fitting.length === 1) return names.indexOf(fitting[0]);
  }
  return undefined;
}

/** Which comes first in "8/1". English is written both ways. */
function leadingPart(): string | undefined {
  const tag = currentLanguage()?.tag;
  if (!tag) return undefined;
  return new Intl.DateTimeFormat(tag, { day: 'numeric', month: 'numeric' }).formatToParts()[0].type;
}

function clockOf(found: RegExpExecArray, typed: string): Clock {
  const { hour: digits, part, minute = part ?? '00', half, mark } = found.groups ?? {};
  const hour = Number(digits);
  if (hour > (half ? 12 : 23) || Number(minute) > 59) throw unreadable(typed);
  if (mark === ':' && digits.length === 1 && hour > 0) {
    throw ambiguous(found[0], [`0${hour}:${minute}`, `${hour + 12}:${minute}`]);
  }
  return [half ? (hour % 12) + (half === 'p' ? 12 : 0) : hour, Number(minute)];
}

class DateReader {
  constructor(
    private readonly typed: string,
    private readonly now: Date,
    private readonly clock: Clock,
  ) {}

  /** Every day that `text` can mean. */
  days(text: string): Date[] {
    const [, count, isWeeks] = SPAN.exec(text) ?? [];
    if (count) return [this.inDays((/\d/.test(count) ? Number(count) : 1) * (isWeeks ? 7 : 1))];
    const numbers = text.match(/\d+/g) ?? [];
    const words = (text.match(/\p{L}+/gu) ?? []).filter((word) => !FILLERS.test(word));
    if (numbers.length === 0) return words.length > 1 ? [] : this.byWord(words[0] ?? 'today');
    return this.byCalendar(words, numbers);
  }

  private byCalendar(words: string[], numbers: string[]): Date[] {
    const months = words.flatMap((word) => named(word, 'month') ?? []);
    const others = words.filter((word) => named(word, 'month') === undefined);
    const weekdays = others.map((word) => named(word, 'weekday'));
    if (months.length > 1 || weekdays.includes(undefined)) return [];
    const days = months.length > 0 ? this.inMonth(months[0], numbers) : this.byNumbers(numbers);
    const fitting = days.filter((day) => weekdays.every((weekday) => weekday === day.getDay()));
    if (fitting.length > 0 || days.length !== 1) return fitting;
    throw new InputError(
      msg('room.date.otherWeekday', 'The weekday in {typed} is wrong: that is {date}.', {
        typed: quoted(this.typed),
        date: dateText(days[0].getTime()),
      }),
    );
  }

  private inDays(count: number): Date {
    const { now } = this;
    return new Date(now.getFullYear(), now.getMonth(), now.getDate() + count, ...this.clock);
  }

  private byWord(word: string): Date[] {
    const away = DAYS_AWAY.get(word);
    if (away !== undefined) return [this.inDays(away)];
    const weekday = named(word, 'weekday');
    if (weekday === undefined) return [];
    const ahead = (weekday - this.now.getDay() + 7) % 7;
    const days = ahead > 0 ? [ahead] : [0, 7];
    return days.map((count) => this.inDays(count)).filter((day) => day > this.now);
  }

  /** With no year it is the nearest, so that last week's date is called past. */
  private on(day: string, month: number, year?: string): Date[] {
    const thisYear = this.now.getFullYear();
    const years = year ? [Number(year.padStart(4, '20'))] : [thisYear - 1, thisYear, thisYear + 1];
    const distance = (date: Date): number => Math.abs(date.getTime() - this.now.getTime());
    return years
      .map((each) => new Date(each, month, Number(day), ...this.clock))
      .filter((date) => date.getMonth() === month && date.getDate() === Number(day))
      .sort((one, other) => distance(one) - distance(other))
      .slice(0, 1);
  }

  private inMonth(month: number, numbers: string[]): Date[] {
    const [day, year, more] = numbers[0].length === 4 ? [...numbers].reverse() : numbers;
    return more ? [] : this.on(day, month, year);
  }

  private byNumbers(numbers: string[]): Date[] {
    const [first, second, third, more] = numbers;
    if (!second || more) return [];
    if (first.length === 4) return this.on(third, Number(second) - 1, first);
    const monthFirst = this.on(second, Number(first) - 1, third);
    const dayFirst = this.on(first, Number(second) - 1, third);
    const leading = this.typed.includes('月') ? 'month' : leadingPart();
    if (leading === 'month' || Number(first) === Number(second)) return monthFirst;
    return leading === 'day' ? dayFirst : [...dayFirst, ...monthFirst];
  }
}

/** A day with no time lasts to its end. Throws `InputError`. */
export function parseDate(typed: string, now = new Date()): number {
  const text = PHRASES.reduce(
    (said, [phrase, meaning]) => said.replace(phrase, meaning),
    fromChinese(fold(typed), now),
  );
  const time = TIME.exec(text);
  const reader = new DateReader(typed, now, time ? clockOf(time, typed) : END_OF_DAY);
  const rest = text.replace(TIME, ' ').replace(/\s+/g, ' ').trim();
  const days = /[\p{L}\d]/u.test(text) ? reader.days(rest) : [];
  if (days.length === 0) throw unreadable(typed);
  if (days.length === 1) return days[0].getTime();
  const readings = days.map((day) => formatted(day, { day: 'numeric', month: 'long' }));
  throw ambiguous(typed, readings);
}
