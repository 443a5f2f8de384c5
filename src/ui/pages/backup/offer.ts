// The button that opens the backup page, on the pages that list what a backup holds.

import { t } from '../../language.ts';
import { notLoaded } from '../../shell/game-loader.ts';
import { type ButtonItem, button, type Page } from '../../widgets/menu.ts';
import { openWhenReady } from '../waiting.ts';
import { type BackupServices, describeLastBackup, storageWarnings } from './status.ts';

export function backupButton(services: BackupServices): ButtonItem {
  const page = async (): Promise<Page> =>
    (await import('./pages.ts').catch(notLoaded)).backupPage(services);
  const open = (): Promise<void> => openWhenReady(services.nav, page());
  return button(t('backup.title', 'Back up and restore'), open, {
    detail: describeLastBackup(services),
    help: t('backup.help', 'Your banks, classes and reports in one file'),
  });
}

/** For a page with no sections. The button goes above the page's last item, which is Back. */
export function withBackup(services: BackupServices, page: Page): Page {
  return () => {
    const { items, ...menu } = page();
    return {
      ...menu,
      sections: storageWarnings(services),
      itemsFirst: true,
      items: [...items.slice(0, -1), backupButton(services), ...items.slice(-1)],
    };
  };
}
