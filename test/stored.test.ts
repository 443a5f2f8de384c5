// What users stored with the first release still opens.

import { expect, test } from 'vitest';
import { folderStore, settingsFile } from '../src/platform/node/folder-store.ts';
import { Settings } from '../src/storage/settings.ts';
import { FOLDERS } from '../src/storage/store.ts';
import { LoadedGame } from '../src/ui/shell/loaded-game.ts';
import { choose, openArcade } from './support/arcade.ts';
import { run } from './support/cli.ts';
import { firstFormatsFolder } from './support/first-formats.ts';
import { PSEUDO_LANGUAGE, speakPseudoLanguage } from './support/pseudo-language.ts';
import { inOrder, pattern, words } from './support/words.ts';

function firstFormats() {
  const home = firstFormatsFolder();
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
  await choose(opened, words('menu.continue', { game: 'Quiz' }));
  opened.press('escape', 'enter');
  await opened.wait(4000);
  expect(opened.text()).toMatch(
    inOrder(words('quiz.duel.turn', { turn: 2 }), /What is (2\+2|3×3)\?/),
  );
});

test('a record leads to its replay', async () => {
  const opened = firstFormats();
  await opened.shell.nav.go('records');
  await choose(opened, pattern('records.category', { game: 'Maze' }));
  expect(opened.text()).toContain(
    words('records.result', {
      outcome: words('records.lost'),
      score: 0,
      time: words('records.seconds', { seconds: 1.887 }),
    }),
  );
  await choose(opened, words('records.best'));
  opened.press('end');
  expect(opened.text()).toMatch(
    inOrder(`${words('maze.status.moves')} 1`, words('replay.takeOver')),
  );
});

test('a report still gives its files', async () => {
  const opened = firstFormats();
  await opened.shell.nav.go('records');
  for (const label of [words('report.list'), 'Quiz', words('quiz.report.byPlayer')])
    await choose(opened, label);
  const [[, csv]] = opened.shell.platform.exportFile.mock.calls;
  expect(csv).toMatch(/What is 3×3\?.*Teacher/s);
});

const ID = '20260101T100000000-bomb-abcd';
const OLD_MARKS = ['chosen seed', 'hints', 'rewound', 'taken over'];
const MARK_IDS = ['chosenSeed', 'hints', 'rewound', 'takenOver'];
const MEDAL = {
  version: 1,
  id: ID,
  at: '2026-01-01T10:00:00.000Z',
  game: 'bomb',
  options: { mode: 'challenge', challenge: 'flawless' },
  won: true,
  score: 8,
  ms: 61_000,
  marks: OLD_MARKS,
  award: 'Gold',
};

async function withRecord(record) {
  const opened = firstFormats();
  await opened.store.write('records', ID, JSON.stringify(record));
  return opened;
}

test("English marks and awards are shown in the viewer's language", async () => {
  const opened = await withRecord(MEDAL);
  speakPseudoLanguage();
  await opened.go('bomb/records');
  opened.press('enter');
  const [{ detail }] = opened.menu().items;
  const { catalogue } = PSEUDO_LANGUAGE;
  expect(detail).toContain(catalogue['bomb.award.gold']);
  expect(detail).toContain(MARK_IDS.map((id) => catalogue[`records.mark.${id}`]).join(', '));
});

test('scores names a category as Records does, and as released in --json', () => {
  const home = firstFormatsFolder();
  const title = words('records.category', {
    game: words('maze.title'),
    name: words('maze.label.race'),
  });
  expect(run(['scores', 'maze'], { home }).stdout).toContain(title);
  expect(JSON.parse(run(['scores', 'maze', '--json'], { home }).stdout).categories[0].name).toBe(
    'race',
  );
});

test("a save's English marks become ids", async () => {
  const { store, shell, marks } = firstFormats();
  const [id] = await store.list('saves');
  const save = JSON.parse(await store.read('saves', id));
  const progress = { ...save.progress, marks: OLD_MARKS };
  await store.write('saves', id, JSON.stringify({ ...save, progress }));
  await shell.launcher.resume(id);
  expect(marks()).toEqual(MARK_IDS);
});

test.each([MEDAL, { ...MEDAL, version: 2, marks: MARK_IDS, award: 'gold' }])(
  'scores --json gives a record of version $version in the released English',
  async (record) => {
    const { home } = await withRecord(record);
    const { categories } = JSON.parse(run(['scores', 'bomb', '--json'], { home }).stdout);
    const history = [{ ...MEDAL, markIds: MARK_IDS, awardId: 'gold' }];
    expect(categories).toMatchObject([{ name: 'challenge flawless', history }]);
  },
);

test('what an outside game stored is listed without that game, and cannot be opened', async () => {
  const opened = openArcade();
  const id = ID.replace('bomb', 'tic-tac-2');
  const record = JSON.stringify({ ...MEDAL, id, game: 'tic-tac-2' });
  for (const folder of FOLDERS) await opened.store.write(folder, id, record);
  await opened.go('');
  expect(opened.text()).not.toMatch(pattern('menu.continue'));
  await opened.go('records');
  for (const page of ['tic-tac-2', words('report.list'), words('records.unfinished')]) {
    await choose(opened, page);
    expect(opened.menu().items[0].disabled).toBe(true);
    expect(opened.text()).toMatch(pattern('records.gameMissing'));
    opened.back();
  }
});
