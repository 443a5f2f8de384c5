// The work of `tickcade backup` and `tickcade restore`.
import { InputError, naming } from '../../engine/errors.ts';
import { msg } from '../../engine/messages.ts';
import { dataFolder, readUserFile, writeUserFile } from '../../platform/node/files.ts';
import { folderStore, settingsFile } from '../../platform/node/folder-store.ts';
import { hasContent, unusedName } from '../../platform/node/player-files.ts';
import { collect } from '../../storage/backup/collect.ts';
import { backupBytes, MOST_BACKUP_BYTES, parseBackup } from '../../storage/backup/file.ts';
import { noteBackup } from '../../storage/backup/last.ts';
import { planRestore, restore } from '../../storage/backup/restore.ts';
import {
  backupFileName,
  describeBackup,
  describeCounts,
  describePlan,
  describeRestored,
  describeUnreadable,
  isEmpty,
  NOTHING_TO_BACK_UP,
} from '../../storage/backup/text.ts';
import { Settings } from '../../storage/settings.ts';
import { t, translate } from '../../ui/language.ts';
import { commandLine } from './command-line.ts';

/** Someone who meant `restore` would lose the only copy of what that file holds. */
function refuseToReplace(file: string): void {
  if (!hasContent(file)) return;
  throw new InputError(
    msg('backup.fileExists', '{file} is already there. Choose another name.', { file }),
  );
}

export async function runBackup(named: string | undefined): Promise<void> {
  const root = dataFolder();
  const collected = await collect(folderStore(root));
  const { backup } = collected;
  const warning = describeUnreadable(collected);
  if (warning) commandLine.warn(`tickcade: ${translate(warning)}`);
  if (isEmpty(backup)) throw new InputError(NOTHING_TO_BACK_UP);
  const file = named ?? unusedName(backupFileName(backup.made));
  refuseToReplace(file);
  writeUserFile(file, backupBytes(backup));
  noteBackup(new Settings(settingsFile(root)), backup.made);
  const counts = describeCounts(backup);
  commandLine.print(t('backup.wrote', 'Saved {counts} in {file}.', { counts, file }));
}

export async function runRestore(file: string, { dryRun }: { dryRun?: true }): Promise<void> {
  const bytes = readUserFile(file, MOST_BACKUP_BYTES);
  const backup = await naming(file, () => parseBackup(bytes));
  const store = folderStore(dataFolder());
  const plan = await planRestore(store, backup);
  const details = describePlan(plan).flatMap(({ heading, paragraphs }) => [
    translate(heading),
    ...paragraphs.map((paragraph) => `  ${translate(paragraph)}`),
  ]);
  commandLine.print([translate(describeBackup(backup.made, plan)), ...details].join('\n'));
  if (!dryRun) commandLine.print(translate(describeRestored(await restore(store, backup))));
}
