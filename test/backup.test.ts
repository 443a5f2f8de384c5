import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { translate } from '../src/ui/language.ts';
import { choose, openArcade } from './support/arcade.ts';
import { FIRST_BACKUP } from './support/backup.ts';
import { run, scratchFile, scratchFolder } from './support/cli.ts';
import { inOrder, pattern, words } from './support/words.ts';

const COUNTS = words('backup.counts', { banks: 1, classes: 1, reports: 2 });
const contentsOf = (text) => ({ ...JSON.parse(text).contents, made: undefined });
const FIRST = fs.readFileSync(FIRST_BACKUP);

async function openBackup(arcade, bytes) {
  const item = arcade.menu().items.find(({ kind }) => kind === 'file');
  await arcade.nav.attempt(() => item.load('term1.json', bytes));
}

test('My banks restores after a preview, and the bank plays', async () => {
  const arcade = openArcade();
  await arcade.go('quiz/kept');
  await choose(arcade, words('backup.title'));
  expect(arcade.text()).toContain(words('backup.counts', { banks: 0, classes: 0, reports: 0 }));
  await openBackup(arcade, FIRST.subarray(0, 500));
  expect(arcade.error()).toContain(words('backup.damaged'));
  await openBackup(arcade, FIRST);
  expect(arcade.text()).toMatch(inOrder(COUNTS, words('backup.change.new', { name: '7B' })));
  expect(arcade.store.texts.size).toBe(0);

  arcade.press('enter', 'enter');
  await arcade.wait();
  expect(translate(arcade.nav.notice)).toBe(words('backup.restored', { counts: COUNTS }));
  await choose(arcade, 'Géographie');
  await choose(arcade, words('kept.play'));
  await arcade.wait(4000);
  expect(arcade.text()).toMatch(/Capitale du Pérou|Six fois sept/);
});

test('the commands restore a backup, and make one with the same contents', () => {
  const [home, cwd] = [scratchFolder(), scratchFolder()];
  const tickcade = (...args) => run(args, { home, cwd });
  const file = path.resolve(FIRST_BACKUP);
  expect(tickcade('restore', file, '--dry-run').stdout).toContain(COUNTS);
  expect(fs.readdirSync(home)).toEqual([]);
  expect(tickcade('restore', file).stdout).toContain(words('backup.restored', { counts: COUNTS }));
  expect(tickcade('restore', file).stdout).toContain(words('backup.nothingNew'));

  expect(tickcade('backup').stdout).toMatch(pattern('backup.wrote', { counts: COUNTS }));
  const [made] = fs.readdirSync(cwd);
  expect(made).toMatch(/^tickcade-backup-\d{4}-\d\d-\d\d\.json$/);
  expect(contentsOf(fs.readFileSync(path.join(cwd, made)))).toEqual(contentsOf(FIRST));
  expect(tickcade('backup', made).stderr).toContain(words('backup.fileExists', { file: made }));
});

test('the commands refuse with status 2, and write nothing', () => {
  const home = scratchFolder();
  const huge = scratchFile('huge.json', FIRST);
  fs.truncateSync(huge, 256 * 2 ** 20 + 1);
  for (const [args, id] of [
    [['backup'], 'backup.nothingKept'],
    [['restore', scratchFile('cut.json', FIRST.subarray(0, -9))], 'backup.damaged'],
    [['restore', huge], 'file.tooLarge'],
  ]) {
    const { status, stderr } = run(args, { home, cwd: home });
    expect([status, stderr]).toEqual([2, expect.stringMatching(pattern(id))]);
  }
  expect(fs.readdirSync(home)).toEqual([]);
});
