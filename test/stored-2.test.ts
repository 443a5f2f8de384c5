// What users stored with the second release still opens.

import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ProgressFile } from '../src/apps/tournament/progress.ts';
import { Secret } from '../src/apps/tournament/secret.ts';
import { requestFor } from '../src/engine/headless.ts';
import { verifyReplay } from '../src/engine/replay.ts';
import { BUILT_IN_GAMES } from '../src/games/index.ts';
import { loadFormat } from '../src/games/quiz/banks/format.ts';
import { readBank } from '../src/games/quiz/formats/bank.ts';
import { OF_KIND } from '../src/games/quiz/questions/kinds/kinds.fixture.ts';
import { reports } from '../src/games/quiz/report/index.ts';
import { folderStore } from '../src/platform/node/folder-store.ts';
import { KeptFiles } from '../src/storage/kept-files.ts';
import { translate } from '../src/ui/language.ts';
import { choose, openArcade } from './support/arcade.ts';
import { scratchFolder } from './support/cli.ts';
import {
  JOURNALS,
  STORED_AT,
  STORED_BANK,
  STORED_CLASS,
  secondFormatsFolder,
  storedJournal,
} from './support/first-formats.ts';
import { back, load, names, pass } from './support/memory-room.ts';
import { words } from './support/words.ts';

const secondFormats = () => openArcade(folderStore(secondFormatsFolder()));

test('a bank has every kind, its picture, its formatting and its unfinished question', async () => {
  const format = await loadFormat();
  const kept = await new KeptFiles(folderStore(secondFormatsFolder()), 'quiz').open(STORED_BANK);
  expect(kept).toMatchObject({ name: 'Révision', count: 7 });
  const { questions, pictures, skipped } = await readBank(
    format.toPlay(format.parse(kept.content)),
  );
  const [first, ...others] = questions;
  expect(others).toMatchObject(Object.values(OF_KIND));
  expect(first).toMatchObject({ topic: 'Pictures', explanation: 'It is light grey.' });
  expect(first.rich.text).toContain('**this**');
  expect(pictures[first.pictures[0].hash]).toMatch(/^data:image\/png/);
  expect(skipped).toHaveLength(1);
});

test('a class has its pupils, and their marks from a self-paced game and a party', async () => {
  const opened = secondFormats();
  await opened.go(`quiz/classes/${STORED_CLASS}/marks`);
  const { rows } = opened.menu().table;
  const marks = rows.map(({ label, cells }) => [label, cells.map(({ text }) => translate(text))]);
  expect(Object.fromEntries(marks)).toEqual({
    'Zoë Martin': ['38%', '50%', '33%'],
    李明: ['25%', '0%', '33%'],
    'João Silva': ['–', '–', '–'],
  });
});

test('Locks carries on at the second level', async () => {
  const opened = openArcade(
    undefined,
    undefined,
    fs.readFileSync('test/stored/2/settings.json', 'utf8'),
  );
  await opened.play('locks');
  expect(opened.view().level).toBe('lost-update');
  opened.press('l');
  expect(opened.text()).toContain(words('locks.levels.note', { progress: 'starred' }));
});

test('a Mines record gives its statistics without its replay', async () => {
  const opened = secondFormats();
  for (const id of await opened.store.list('replays')) await opened.store.remove('replays', id);
  await opened.go('mines/records');
  await choose(opened, words('records.statistics', { game: words('mines.title') }));
  const said = opened.menu().sections.flatMap(({ paragraphs }) => paragraphs.map(translate));
  for (const best of [
    words('mines.statistics.perSecond', { speed: 11 / 11.5 }),
    words('mines.statistics.percent', { percent: 69 }),
  ]) {
    expect(said).toContain(words('mines.statistics.best', { count: 1, best }));
  }
});

async function returnTo(code, token) {
  vi.useFakeTimers({ now: STORED_AT });
  onTestFinished(() => vi.useRealTimers());
  await load(storedJournal(code));
  const member = back({ token });
  await pass();
  return member;
}

test('the journal of a party has its class and its teams', async () => {
  const host = await returnTo(JOURNALS.party, '247a163dc5b82f77ed0b149813060f82');
  expect(names(host)).toEqual(['Host', 'Zoë Martin', '李明']);
  expect(host.lobby.class).toMatchObject({ name: '8C', seats: ['3fhk6b75', '4ggf52cn'] });
  expect(host.lobby.options).toMatchObject({ teams: 2, scoring: 'chase' });
});

test('the journal of a self-paced room has its closing date and its answers', async () => {
  const host = await returnTo(JOURNALS.selfPaced, '68be36594bca7a097a4a61fe4d47ca4a');
  expect(host.lobby).toMatchObject({ phase: 'playing', closesAt: 1799299085908 });
  const report = JSON.parse(
    fs.readFileSync('test/stored/2/reports/20261231T051809959-quiz-ftjb.json', 'utf8'),
  );
  expect(reports.draft(host.view).make()).toEqual(report.content);
});

test("the journal of a race has each racer's board", async () => {
  const { view } = await returnTo(JOURNALS.race, 'd6733acdcfabfa7bc7ab971d407d9c29');
  expect(view.race.racers).toMatchObject([
    { name: 'Ada', status: 'racing' },
    { name: 'Bo', status: 'racing' },
  ]);
  expect(view.marks[0]).toBe('flag');
});

test("an interrupted tournament's games come back, with replays that hold", async () => {
  const home = scratchFolder();
  vi.stubEnv('TICKCADE_HOME', home);
  onTestFinished(() => vi.unstubAllEnvs());
  const secret = new Secret(fs.readFileSync('test/stored/tournament-1/made-up.secret', 'utf8'));
  // A file's name depends on where the entries are, so the stored one takes a new one's place.
  const progress = new ProgressFile(secret, 'terms');
  const [name] = fs.readdirSync(path.join(home, 'tournaments'));
  fs.copyFileSync('test/stored/tournament-1/games.progress', path.join(home, 'tournaments', name));
  const games = [];
  for await (const { name, game } of progress.lines()) games.push({ name, ...game });
  expect(games).toMatchObject([
    { name: 'ada', number: 1, won: false },
    { name: 'ada', number: 2, stderr: 'No move found' },
  ]);
  const mines = await BUILT_IN_GAMES.rules('mines');
  for (const { number, replay } of games) {
    const seed = secret.seed(number);
    const setup = mines.setup(requestFor(mines, { options: replay.options, seed }));
    expect(() => verifyReplay(mines, { ...replay, seed, setup })).not.toThrow();
  }
});
