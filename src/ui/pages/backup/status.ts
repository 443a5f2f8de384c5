// What pages say about how safe this device's banks, classes and reports are.
import { msg } from '../../../engine/messages.ts';
import type { Section } from '../../../engine/text.ts';
import { lastBackup } from '../../../storage/backup/last.ts';
import { describeTime } from '../../../storage/time-text.ts';
import { t } from '../../language.ts';
import type { Services } from '../../shell/services.ts';

export type BackupServices = Services<'platform' | 'settings'>;

const BROWSER_WARNING: Section = {
  heading: msg('backup.warning', 'Kept in this browser only'),
  paragraphs: [
    msg(
      'backup.warningText',
      'Safari clears what is kept here after a week without a visit. Other browsers clear it with their cookies, or when the disk is full. Keep a backup.',
    ),
  ],
};

/** None in a terminal, where a page with sections is no longer a list. */
export function storageWarnings({ platform }: BackupServices): Section[] | undefined {
  return platform.kind === 'web' ? [BROWSER_WARNING] : undefined;
}

export function describeLastBackup({ settings }: BackupServices): string {
  const last = lastBackup(settings);
  if (!last) return t('backup.never', 'No backup yet');
  return t('backup.last', 'Last backup {time}', { time: describeTime(last) });
}
