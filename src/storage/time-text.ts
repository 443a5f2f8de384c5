// Days and times, on this device's clock. A catalogue gives their order, since `Intl` is slow to load.
import { msg, type Text } from '../engine/messages.ts';

/** "2026-12-25 08:30" in every language, for names that should sort. */
export function sortableTime(at: string): string {
  const time = new Date(at);
  const local = new Date(time.getTime() - time.getTimezoneOffset() * 60_000);
  return Number.isNaN(local.getTime()) ? '?' : local.toISOString().slice(0, 16).replace('T', ' ');
}

export function sortableDay(at: string): string {
  return sortableTime(at).split(' ')[0];
}

export function describeDay(at: string): Text {
  const [year, month, day] = sortableDay(at).split('-');
  return day ? msg('time.day', '{year}-{month}-{day}', { year, month, day }) : '?';
}

export function describeTime(at: string): Text {
  const [, hour, minute] = sortableTime(at).split(/[ :]/);
  if (!minute) return '?';
  return msg('time.moment', '{day} {hour}:{minute}', { day: describeDay(at), hour, minute });
}
