// test/stored/1 is a data folder in the first formats, written by real play. It stands for what
// users have stored, so it is never rewritten: a new format gets a folder beside it.
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { folderStore, settingsFile } from '../src/platform/node/folder-store.ts';
import { Settings } from '../src/storage/settings.ts';
import { LoadedGame } from '../src/ui/shell/loaded-game.ts';
import { choose, openArcade } from './support/arcade.ts';
import { scratchFolder } from './support/cli.ts';

function firstFormats() {
  const home = scratchFolder();
  fs.cpSync('test/stored/1', home, { recursive: true });
  return { home, ...openArcade(folderStore(home)) };
}

test('settings open', async () => {
  const { home, shell } = firstFormats();
  const settings = new Settings(settingsFile(home));
  const { card, game, ui } = await shell.games.load('mines');
  expect(settings.problem).toBeUndefined();
  expect(settings.section('general')).toEqual({ volume: 50 });
  expect(new LoadedGame(card, game, ui, settings).options).toMatchObject({ size: 'intermediate' });
});

test('a save carries on with its own bank', async () => {
  const opened = firstFormats();
  await opened.shell.nav.go('');
  await choose(opened, 'Continue Quiz');
  opened.press('escape', 'enter');
  await opened.wait(4000);
  expect(opened.text()).toMatch(/Turn 2.*What is (2\+2|3×3)\?/s);
});

test('a record leads to its replay', async () => {
  const opened = firstFormats();
  await opened.shell.nav.go('records');
  await choose(opened, 'Maze: race');
  expect(opened.text()).toContain('Lost, score 0, 1.887 s');
  await choose(opened, 'Best');
  opened.press('end');
  expect(opened.text()).toMatch(/Moves 1.*Take over/s);
});

test('a report still gives its files', async () => {
  const opened = firstFormats();
  await opened.shell.nav.go('records');
  for (const label of ['Reports', 'Quiz', 'CSV by player']) await choose(opened, label);
  const [[, csv]] = opened.shell.platform.exportFile.mock.calls;
  expect(csv).toMatch(/What is 3×3\?.*Teacher/s);
});
