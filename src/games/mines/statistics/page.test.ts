import fs from 'node:fs';
import { expect, test } from 'vitest';
import { choose, memoryStore, openArcade } from '../../../../test/support/arcade.ts';
import { pattern, words } from '../../../../test/support/words.ts';
import { english } from '../../../engine/messages.ts';
import { deductionToSafety } from '../hints/hint.ts';
import { threeBv } from '../review/three-bv.ts';
import { allCells, pointOf } from '../rules/grid.ts';
import { trendOf } from './trend.ts';

const GOLDEN = fs.readFileSync('test/golden/1/mines-classic.json', 'utf8');

async function openStatistics(arcade) {
  await arcade.go('mines/records');
  await choose(arcade, words('records.statistics', { game: words('mines.title') }));
  await arcade.wait(1000);
  return arcade.menu().sections;
}

function textOf(sections) {
  return sections.flatMap(({ heading, paragraphs }) => [heading, ...paragraphs].map(english));
}

/** As the first release stored it. */
function storeOldWin(store, index, ms, replay = undefined) {
  const id = `20201201T${String(index).padStart(9, '0')}-mines-old`;
  const at = new Date(Date.UTC(2020, 11, 1, 0, index)).toISOString();
  const record = { version: 1, id, at, game: 'mines', options: { mode: 'classic' } };
  store.write('records', id, JSON.stringify({ ...record, won: true, score: 71, ms, marks: [] }));
  if (replay) store.write('replays', id, replay);
}

/** Starts a game that counts, on a board where one clue always proves a cell. */
async function startEasyGame(arcade) {
  await arcade.play('mines', { options: { grade: 'single', mines: 20 } });
  await arcade.wait(1000);
  const { layout } = arcade.match().state;
  const act = (type, cell) => arcade.driver().act({ type, ...pointOf(arcade.view(), cell) });
  const cells = allCells(arcade.view());
  return { act, mines: cells.filter((c) => layout[c]), safe: cells.filter((c) => !layout[c]) };
}

test('someone with no records is told what will come', async () => {
  const sections = await openStatistics(openArcade());
  expect(textOf(sections)).toContain(words('mines.statistics.emptyHelp'));
});

test('bests with and without flags outlast the replays', async () => {
  const arcade = openArcade();
  const speeds = [];
  for (const [usesFlag, ms] of [
    [true, 1000],
    [false, 8000],
  ]) {
    const { act, mines, safe } = await startEasyGame(arcade);
    if (usesFlag) act('flag', mines[0]);
    await arcade.wait(ms);
    for (const cell of safe) if (arcade.view().clues[cell] === null) act('open', cell);
    const view = arcade.view();
    speeds.push(threeBv(view).total / ((view.endedMs - view.startedMs) / 1000));
    await arcade.wait(100);
  }
  for (const id of await arcade.store.list('replays')) arcade.store.remove('replays', id);
  const [, , speed] = await openStatistics(arcade);
  const [best, flagless] = [Math.max(...speeds), speeds[1]].map((each) =>
    words('mines.statistics.perSecond', { speed: each }),
  );
  expect(textOf([speed])).toContain(words('mines.statistics.bests', { count: 2, best, flagless }));
  expect(speed.plot.series[0].points.map(({ y }) => y).sort()).toEqual(speeds.sort());
});

test('released records give their time, and the rest if their replay is whole', async () => {
  const store = memoryStore();
  for (let index = 0; index < 2000; index++) storeOldWin(store, index, 30_000 - index);
  storeOldWin(store, 2000, 9000, GOLDEN);
  storeOldWin(store, 2001, 9500, GOLDEN.replace('"open"', '"nonsense"'));
  const [, time, speed] = await openStatistics(openArcade(store));
  expect(time.paragraphs[0].values.count).toBe(2002);
  expect(textOf([time])[1]).toContain(words('mines.statistics.seconds', { seconds: 9 }));
  expect(time.plot.series[0].points).toHaveLength(25);
  expect(speed.paragraphs[0].values.count).toBe(1);
});

test('each grade is a board of its own, which can be chosen', async () => {
  const arcade = openArcade();
  storeOldWin(arcade.store, 0, 9000);
  const { act, mines } = await startEasyGame(arcade);
  act('open', mines[0]);
  await arcade.wait(100);
  const [latest] = await openStatistics(arcade);
  expect(english(latest.heading)).toContain(words('mines.deduction.single'));
  await choose(arcade, words('mines.statistics.otherBoard'));
  arcade.press('down', 'enter');
  await arcade.wait();
  expect(arcade.text()).toContain(words('mines.statistics.won', { wins: 1, played: 1 }));
});

test('a missed deduction opens as it stood, and playing it out does not count', async () => {
  const arcade = openArcade();
  const { act, mines, safe } = await startEasyGame(arcade);
  act('flag', mines[0]);
  const before = structuredClone(arcade.view());
  expect(deductionToSafety(before, mines)).toBe('single');
  act('open', mines[1]);
  await arcade.wait(100);
  const missed = { reviewed: 1, count: 1, kind: words('mines.deduction.single') };
  const said = words('mines.statistics.missed', missed);
  expect(textOf(await openStatistics(arcade))).toContain(said);

  await choose(arcade, words('mines.statistics.retry'));
  expect(arcade.view()).toEqual(before);
  expect(arcade.text()).toMatch(pattern('mines.statistics.prompt'));
  for (const cell of safe) if (arcade.view().clues[cell] === null) act('open', cell);
  expect(arcade.view().status).toBe('won');
  await arcade.wait(100);
  const after = textOf(await openStatistics(arcade));
  expect(after).toEqual(expect.arrayContaining([words('mines.statistics.noWin'), said]));
});

test.each([[[0, 0]], [[7, 7]], [[0.31, 0.33]], [[19, 41]], [[99, 1001]]])(
  'the axis takes in %j',
  (values) => {
    const samples = values.map((value) => ({ at: '2026-12-01T12:00:00Z', value }));
    const { y } = trendOf(samples, 'cyan', String);
    expect(y[0].at).toBeLessThanOrEqual(values[0]);
    expect(y.at(-1).at).toBeGreaterThanOrEqual(values[1]);
    expect(new Set(y.map(({ at }) => at)).size).toBe(5);
  },
);
