// `tickcade backup` and `tickcade restore`. Their work loads only when one of them runs.
import type { Command } from 'commander';
import { addExamples } from './examples.ts';

export function addBackupCommands(program: Command): void {
  const backup = program
    .command('backup')
    .description('Save your banks, classes and reports in one file')
    .argument('[file]', 'Where to write it. By default, a new file in this folder')
    .action(async (file) => (await import('./run-backup.ts')).runBackup(file));
  addExamples(backup, {
    backup: "A file named by today's date",
    'backup term1.json': 'A name of your own',
  });
  const restore = program
    .command('restore')
    .description('Add what a backup holds to what is here')
    .argument('<file>', 'A backup from a terminal or a browser')
    .option('--dry-run', 'Show what it holds, and change nothing')
    .action(async (file, flags) => (await import('./run-backup.ts')).runRestore(file, flags));
  addExamples(restore, {
    'restore term1.json --dry-run': 'See what would be added',
    'restore term1.json': 'Add it. Nothing here is lost',
  });
}
