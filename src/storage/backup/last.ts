// When this device last made a backup.
import type { Settings } from '../settings.ts';

const SECTION = 'backup';

/** In ISO 8601. */
export function lastBackup(settings: Settings): string | undefined {
  const { last } = settings.section(SECTION);
  return typeof last === 'string' ? last : undefined;
}

export function noteBackup(settings: Settings, made: string): void {
  settings.set(SECTION, { last: made });
}
