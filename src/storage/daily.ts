// Daily games that were finished, and the streak of days that they make.
import type { GameStorage } from './game-storage.ts';
import { timeOf } from './ids.ts';
import type { GameRecord } from './records.ts';

const DAY_MS = 24 * 60 * 60 * 1000;

/** The day is counted in UTC, so that it is the same one everywhere. */
export function today(): string {
  return new Date().toISOString().slice(0, 10);
}

function dayBefore(date: string): string {
  return new Date(Date.parse(date) - DAY_MS).toISOString().slice(0, 10);
}

/** Oldest first. It reads back only to where the streak began, since there may be thousands. */
export async function recentDailies(storage: GameStorage): Promise<GameRecord[]> {
  const ids = await storage.recordIds();
  const dailies: GameRecord[] = [];
  for (let date = today(); ; date = dayBefore(date)) {
    const ofDay = ids.filter((id) => timeOf(id).startsWith(date));
    const { records } = await storage.readRecords(ofDay);
    dailies.push(...records.filter(({ daily }) => daily));
    if (date !== today() && !dailies.some(({ daily }) => daily === date)) break;
  }
  return dailies.sort((one, other) => Date.parse(one.at) - Date.parse(other.at));
}

/** Days in a row with a finished daily game, won or lost. Today does not break it until it is over. */
export function streakOf(dailies: readonly GameRecord[]): number {
  const dates = new Set(dailies.map(({ daily }) => daily));
  let streak = Number(dates.has(today()));
  for (let date = dayBefore(today()); dates.has(date); date = dayBefore(date)) streak++;
  return streak;
}
