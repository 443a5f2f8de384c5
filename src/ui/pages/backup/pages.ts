// Saving a backup, and restoring one after a look at what it holds.

import { naming } from '../../../engine/errors.ts';
import { msg } from '../../../engine/messages.ts';
import { plainLine } from '../../../engine/text.ts';
import { collect } from '../../../storage/backup/collect.ts';
import {
  type Backup,
  backupBytes,
  MOST_BACKUP_BYTES,
  parseBackup,
} from '../../../storage/backup/file.ts';
import { noteBackup } from '../../../storage/backup/last.ts';
import {
  changesOf,
  planRestore,
  type RestorePlan,
  restore,
} from '../../../storage/backup/restore.ts';
import {
  backupFileName,
  describeBackup,
  describeCounts,
  describePlan,
  describeRestored,
  describeUnreadable,
  isEmpty,
  NOTHING_TO_RESTORE,
} from '../../../storage/backup/text.ts';
import { t, translate } from '../../language.ts';
import { baseName } from '../../shell/loaded-game.ts';
import { backButton, button, type FileItem, type Page } from '../../widgets/menu.ts';
import { oneAtATime, openWhenReady } from '../waiting.ts';
import { type BackupServices, describeLastBackup, storageWarnings } from './status.ts';

const ONLY_ADDS = msg('backup.onlyAdds', 'Restoring only adds. Nothing that is here is lost.');

function previewPage(
  services: BackupServices,
  name: string,
  backup: Backup,
  plan: RestorePlan,
): Page {
  const { nav, platform } = services;
  const hasNews = changesOf(plan).length > 0;
  const summary = {
    heading: plainLine(baseName(name)),
    paragraphs: [describeBackup(backup.made, plan), hasNews ? ONLY_ADDS : NOTHING_TO_RESTORE],
  };
  const sections = [summary, ...describePlan(plan)];
  const addAll = async (): Promise<void> => {
    const done = await restore(platform.store, backup);
    // The list that led here is out of date.
    if (nav.page === page) await nav.go(nav.path);
    nav.notify(describeRestored(done));
  };
  const once = oneAtATime();
  const page: Page = () => ({
    layout: 'page',
    title: t('backup.restoreFrom', 'Restore a backup'),
    sections,
    itemsFirst: true,
    items: [
      ...(hasNews
        ? [button(t('backup.restore', 'Restore'), () => once(addAll), { primary: true })]
        : []),
      backButton(nav),
    ],
  });
  return page;
}

function restoreItem(services: BackupServices): FileItem {
  const { nav, platform } = services;
  const preview = async (name: string, bytes: Uint8Array): Promise<Page> => {
    const backup = await naming(baseName(name), () => parseBackup(bytes));
    return previewPage(services, name, backup, await planRestore(platform.store, backup));
  };
  const load: FileItem['load'] = (name, bytes) => openWhenReady(nav, preview(name, bytes));
  const field: FileItem['field'] = {
    kind: 'file',
    key: 'backup',
    label: t('backup.restoreFrom', 'Restore a backup'),
    help: t('backup.restoreHelp', 'From a browser or a terminal. You see what it holds first'),
    maxBytes: MOST_BACKUP_BYTES,
  };
  return { kind: 'file', field, name: undefined, load };
}

export async function backupPage(services: BackupServices): Promise<Page> {
  const { nav, platform, settings } = services;
  let collected = await collect(platform.store);
  let isSaved = false;
  const save = async (): Promise<void> => {
    // Another tab may have kept something meanwhile.
    collected = await collect(platform.store);
    const { backup } = collected;
    nav.download(backupFileName(backup.made), backupBytes(backup));
    noteBackup(settings, backup.made);
    isSaved = true;
  };
  return () => {
    const { backup } = collected;
    return {
      layout: 'page',
      title: t('backup.title', 'Back up and restore'),
      facts: [{ label: t('backup.here', 'Kept here'), value: translate(describeCounts(backup)) }],
      // Once it is saved, the notice says where.
      problem: isSaved ? undefined : describeUnreadable(collected),
      sections: storageWarnings(services),
      itemsFirst: true,
      items: [
        button(t('backup.save', 'Save a backup'), save, {
          detail: describeLastBackup(services),
          help: t('backup.help', 'Your banks, classes and reports in one file'),
          disabled: isEmpty(backup),
        }),
        restoreItem(services),
        backButton(nav),
      ],
    };
  };
}
