import { expect, test } from 'vitest';
import { marking } from '../src/games/quiz/report/marking.ts';
import { Classes } from '../src/storage/classes.ts';
import { KeptFiles } from '../src/storage/kept-files.ts';
import { withCorrections } from '../src/ui/gradebook/corrections.ts';
import { translate } from '../src/ui/language.ts';
import { choose, memoryStore, openArcade } from './support/arcade.ts';
import { sheetsOf, storeClass } from './support/gradebook.ts';
import { speakPseudoLanguage, untranslated } from './support/pseudo-language.ts';
import { inOrder, pattern, words } from './support/words.ts';

const HALF = { text: 'Half of 4?', topic: 'Fractions' };
const THIRD = { text: 'A third of 9?', topic: 'fractions' };
const ANGLE = { text: 'A right angle?', topic: 'Angles' };
const PRIME = { text: 'Is 7 prime?' };
const GAMES = [
  {
    file: '/home/teacher/week1.xlsx',
    questions: [HALF, THIRD, ANGLE, PRIME],
    marks: { Ann: '1110', Bo: '0s00', '=1+1': 'aa10' },
  },
  { file: 'Unit 3.2', questions: [HALF, ANGLE], marks: { Ann: '11', Bobby: '10' } },
];

async function openGradebook(games = GAMES, names = ['Ann', 'Bo', '=1+1', 'Dee']) {
  const store = memoryStore();
  const stored = await storeClass(store, '7B', names, games);
  await storeClass(store, '8A', ['Ann'], [{ questions: [HALF], marks: { Ann: '0' } }]);
  const arcade = openArcade(store);
  await arcade.go(`quiz/classes/${stored.id}/marks`);
  return { ...arcade, stored };
}

function linesOf(arcade) {
  const { rows, footer } = arcade.menu().table;
  return [...rows, footer].map(({ label, cells }) =>
    [label, ...cells.map(({ text }) => text)].map(translate).join(' '),
  );
}

const headingsOf = (arcade) => arcade.menu().table.columns.map(({ label }) => translate(label));
const CLASS = words('gradebook.wholeClass');

function openRow(arcade, name) {
  arcade
    .menu()
    .table.rows.find(({ label }) => label === name)
    .open();
}

async function agree(arcade) {
  await arcade.wait(1000);
  await arcade.nav.attempt(arcade.menu().items[1].run);
}

test('a game is a column of right answers: silence is wrong, and absence is no mark', async () => {
  const arcade = await openGradebook();
  expect(headingsOf(arcade)).toEqual([words('gradebook.overall'), 'Unit 3.2', 'week1']);
  expect(linesOf(arcade)).toEqual([
    'Ann 83% 100% 75%',
    'Bo 0% – 0%',
    '=1+1 50% – *50%',
    'Dee – – –',
    'Bobby 50% 50% –',
    `${CLASS} 50% 75% 40%`,
  ]);
});

test('topics join over games and letter case, and the weakest pupil and topic come first', async () => {
  const arcade = await openGradebook();
  await choose(arcade, words('gradebook.byTopic'));
  await choose(arcade, words('gradebook.lowestFirst'));
  expect(headingsOf(arcade).slice(1)).toEqual(['week1', 'Angles', 'Fractions']);
  expect(linesOf(arcade)).toEqual([
    'Bo 0% 0% 0% 0%',
    '=1+1 50% 0% 100% –',
    'Bobby 50% – 0% 100%',
    'Ann 83% 0% 100% 100%',
    'Dee – – – –',
    `${CLASS} 50% 0% 60% 67%`,
  ]);
});

test("a pupil's plot has no point for a game that they missed", async () => {
  const arcade = await openGradebook();
  openRow(arcade, 'Bo');
  const [time, topics] = arcade.menu().sections.map(({ plot }) => plot);
  const points = time.series.map((series) => series.points.map(({ x, y }) => `${x}:${y}`));
  expect(points).toEqual([['0:0'], ['0:40', '1:75']]);
  expect(topics.bars.map(({ label }) => label)).toEqual(['Angles', 'Fractions', 'week1']);
  expect(arcade.text()).toMatch(/50% │.*○.*0% │ ●.*2026-09-01 +2026-09-02/s);
});

test('a new name reaches the class and its reports, but cannot be that of another row', async () => {
  const arcade = await openGradebook();
  const rename = async (name) => {
    arcade.menu().items[0].set(name);
    await choose(arcade, words('kept.rename'));
  };
  openRow(arcade, 'Ann');
  await choose(arcade, words('kept.rename'));
  await rename('bo');
  expect(arcade.error()).toBe(words('gradebook.nameTaken', { name: 'bo' }));
  await rename(' Anna  ');
  expect(linesOf(arcade)[0]).toBe('Anna 83% 100% 75%');
  for (const id of arcade.stored.ids) {
    expect((await arcade.shell.storage.report(id)).content.players[0].name).toBe('Anna');
  }
});

async function merge(arcade, name, into) {
  openRow(arcade, name);
  await choose(arcade, words('gradebook.merge'));
  await choose(arcade, into);
  await agree(arcade);
}

test("a guest's row merges into a pupil's", async () => {
  const arcade = await openGradebook();
  await merge(arcade, 'Bobby', 'Bo');
  expect(linesOf(arcade).filter((line) => line.startsWith('Bo'))).toEqual(['Bo 17% 50% 0%']);
});

test('of two merged pupils in one game the first answer counts, and one leaves the list', async () => {
  const marks = { Ann: '0sa1', Bo: '111a' };
  const arcade = await openGradebook([{ ...GAMES[0], marks }], ['Ann', 'Bo']);
  await merge(arcade, 'Ann', 'Bo');
  expect(linesOf(arcade)).toEqual(['Bo 75% 75%', `${CLASS} 75% 75%`]);
  expect((await new Classes(arcade.store).open(arcade.stored.id)).pupils).toHaveLength(1);
});

test('a guest joins the class with their marks', async () => {
  const arcade = await openGradebook();
  openRow(arcade, 'Bobby');
  await choose(arcade, words('gradebook.enrol'));
  expect(arcade.menu().table.rows.map(({ note }) => note)).toEqual(Array(5).fill(undefined));
  expect(linesOf(arcade)[4]).toBe('Bobby 50% 50% –');
});

test('a deleted pupil is in no stored text, even after an open room drafts its report again', async () => {
  const arcade = await openGradebook();
  const { storage } = arcade.shell;
  const { ids, pupils } = arcade.stored;
  const draft = await storage.report(ids[0]);
  const traces = () => [...arcade.store.texts.values()].join().match(`"Bo"|${pupils[1].id}|silent`);
  openRow(arcade, 'Bo');
  await choose(arcade, words('report.delete'));
  await choose(arcade, words('hint.cancel'));
  expect(traces()).not.toBeNull();
  await choose(arcade, words('report.delete'));
  await agree(arcade);
  expect(traces()).toBeNull();
  expect(linesOf(arcade).slice(0, 2)).toEqual(['Ann 83% 100% 75%', '=1+1 50% – *50%']);
  const stored = await storage.report(ids[0]);
  expect(withCorrections(marking, draft, stored.corrections)).toEqual(stored);
});

test('a deletion that cannot be written says so, and leaves the row to try again', async () => {
  const arcade = await openGradebook();
  arcade.store.write = () => Promise.reject(new Error('disk full'));
  openRow(arcade, 'Bo');
  await choose(arcade, words('report.delete'));
  await agree(arcade);
  expect(arcade.error()).toBe(words('kept.notSaved', { cause: 'disk full' }));
  await arcade.go(arcade.nav.path);
  expect(linesOf(arcade)[1]).toBe('Bo 0% – 0%');
});

test('a damaged report is counted, and the others still give their marks', async () => {
  const arcade = await openGradebook();
  arcade.store.texts.set(`reports/${arcade.stored.ids[1]}`, '{');
  await arcade.go(arcade.nav.path);
  expect(arcade.menu().text).toBe(words('gradebook.unreadable', { unreadable: 1 }));
  expect(linesOf(arcade)[0]).toBe('Ann 75% 75%');
});

async function reviewIn(arcade) {
  const press = () => arcade.nav.attempt(arcade.menu().items[2].run);
  await Promise.all([press(), press()]);
  return new KeptFiles(arcade.store, 'quiz').open(arcade.nav.path.split('/').at(-1));
}

test('a review quiz has the most missed first, without what has since been learnt', async () => {
  const arcade = await openGradebook();
  const { content } = await reviewIn(arcade);
  expect(content.drafts.map(({ text }) => text)).toEqual([PRIME.text, THIRD.text, ANGLE.text]);
  expect(await new KeptFiles(arcade.store, 'quiz').list()).toHaveLength(1);
  await choose(arcade, words('kept.play'));
  expect((await arcade.shell.games.load('quiz')).files.get('bank').content.questions).toHaveLength(
    3,
  );
});

test('a review takes pictures from My banks, and says what it must leave out', async () => {
  const [known, lost] = ['a', 'b'].map((digit) => digit.repeat(16));
  const questions = [known, lost].map((hash) => ({
    text: 'x²?',
    rich: { text: '$x^2$?' },
    pictures: [{ hash, alt: '', in: 'text' }],
  }));
  const arcade = await openGradebook([{ questions, marks: { Ann: '00' } }]);
  const files = new KeptFiles(arcade.store, 'quiz');
  const format = await (await arcade.shell.games.load('quiz')).ui.collection.format();
  const pictures = { [known]: 'data:image/png;base64,AAAA' };
  await files.add('Shapes', { ...format.blank(), pictures }, 0);
  const { content } = await reviewIn(arcade);
  expect(content).toMatchObject({ drafts: [{ text: '$x^2$?', isFormatted: true }], pictures });
  expect(translate(arcade.nav.notice)).toMatch(pattern('gradebook.review.leftOut', { count: 1 }));
});

test('the workbook has numbers for marks, text for names, and every answer', async () => {
  const arcade = await openGradebook();
  await choose(arcade, words('report.workbook'));
  const [[name, bytes]] = arcade.exported();
  expect(name).toBe('7B-gradebook-2026-09-02.xlsx');
  const sheets = await sheetsOf(bytes);
  expect(sheets[words('sheet.games')].slice(2, 7)).toEqual([
    ['Ann', 5 / 6, 5, 6, 0.75, 1],
    ['Bo', 0, 0, 4, 0, null],
    ['=1+1', 0.5, 1, 2, 0.5, null],
    ['Dee', null, null, 0, null, null],
    ['Bobby', 0.5, 1, 2, null, 0.5],
  ]);
  expect(sheets[words('sheet.topics')][1].slice(4)).toEqual([1, 1, 0]);
  expect(sheets['2026-09-01 week1'].slice(2, 4)).toEqual([
    ['Bo', 0, 0, 4, 1, 5, 2, 'No', 0, null, 0, 'No', 0, 'No', 0],
    ['=1+1', 0.5, 1, 2, 0, 3.5, 3, null, null, null, null, 'Yes', 1, 'No', 0],
  ]);
  expect(sheets[words('sheet.questions')][3].slice(2)).toEqual([
    ...[3, ANGLE.text, 'Angles', 'Yes'],
    ...[2 / 3, 2, 3, 0, 3, 'No', 1],
  ]);
});

test('a report goes by bank, class and date in the list, its title and its files', async () => {
  const arcade = await openGradebook();
  await arcade.go('records');
  await choose(arcade, words('report.list'));
  expect(arcade.text()).toMatch(/Unit 3\.2, 7B +2026-09-02 09:30/);
  await choose(arcade, 'week1, 7B');
  expect(arcade.menu().title).toBe('week1, 7B, 2026-09-01 09:30');
  await choose(arcade, words('quiz.report.byPlayer'));
  await choose(arcade, words('report.workbook'));
  const [csv, workbook] = arcade.exported();
  expect(csv[0]).toBe('week1-7B-2026-09-01-0930-players.csv');
  expect(workbook[0]).toBe('week1-7B-2026-09-01-0930.xlsx');
  const [, ann] = (await sheetsOf(workbook[1]))[words('report.answers')];
  expect(ann).toEqual(['Ann', 0.75, 3, 4, 0, 2.8, 1, 'Yes', 1, 'Yes', 1, 'Yes', 1, 'No', 0]);
  await choose(arcade, words('report.answers'));
  expect(linesOf(arcade)[2]).toBe(`Bo 0% ✗ No ✗ ${words('report.silent')} ✗ No ✗ No`);
});

test('keys reach every mark of 200 pupils and 40 games in 80 by 24', async () => {
  const names = Array.from({ length: 200 }, (_, at) => `Pupil ${at + 1}`);
  const games = Array.from({ length: 40 }, (_, at) => ({
    file: `week${at + 1}.csv`,
    questions: [HALF],
    marks: { 'Pupil 200': at === 0 ? '1' : '0' },
  }));
  const arcade = await openGradebook(games, names);
  expect(arcade.text()).toMatch(inOrder('week40', 'week38', 'Pupil 1 ', 'Pupil 10 ', CLASS));
  arcade.press('end', ...Array(50).fill('right'));
  expect(arcade.text()).toMatch(
    /week1 .*Pupil 200 .*100%.*Pupil 200 · week1, 2026-09-01 09:30 · 100%/s,
  );
  arcade.press('enter');
  expect(arcade.menu().title).toBe('Pupil 200');
  arcade.press('escape', 'home', 'up', 'enter');
  await expect.poll(() => arcade.menu().title).toBe('week1, 7B, 2026-09-01 09:30');
  arcade.press('escape', 'tab', 'enter');
  expect(headingsOf(arcade)).toEqual([words('gradebook.overall'), 'Fractions']);
  const lines = arcade.text().split('\n');
  arcade.click(
    5,
    lines.findIndex((line) => line.includes('Pupil 3 ')),
  );
  expect(arcade.menu().title).toBe('Pupil 3');
});

test('the table and the plots follow a change of language', async () => {
  const arcade = await openGradebook();
  speakPseudoLanguage();
  const table = arcade.text({ width: 160 });
  openRow(arcade, 'Bobby');
  const known = 'Bobby Ann Bo Dee 7B Unit week Angles Fractions'.split(' ');
  expect(untranslated(`${table}\n${arcade.text({ height: 40 })}`, known)).toEqual([]);
});
