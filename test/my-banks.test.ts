import { expect, test } from 'vitest';
import { translate } from '../src/ui/language.ts';
import { choose, memoryStore, openArcade } from './support/arcade.ts';
import { pattern, words } from './support/words.ts';

const GIFT = 'Capital of Peru?{=Lima ~Quito}\n\nDiscuss rivers.{}\n\nSix times seven?{#42}';
const bytes = (text) => new TextEncoder().encode(text);
const labels = (arcade) => arcade.menu().items.map(({ label }) => label);

async function load(arcade, name, text) {
  const item = arcade.menu().items.find(({ kind }) => kind === 'file');
  await arcade.nav.attempt(() => item.load(name, bytes(text)));
}

async function withBank(store = memoryStore()) {
  const arcade = openArcade(store);
  await arcade.go('quiz/kept');
  await load(arcade, '/home/ada/Week 3.gift', GIFT);
  await choose(arcade, words('quiz.banks.keep'));
  return arcade;
}

async function rename(arcade, name) {
  await choose(arcade, words('kept.rename'));
  arcade.menu().items[0].set(name);
  await choose(arcade, words('kept.rename'));
}

test('a bank that is kept from its preview plays after a restart', async () => {
  const first = openArcade();
  await first.go('quiz/menu');
  await load(first, 'Peru.gift', 'Capital of Peru?{=Lima ~Quito}');
  await choose(first, words('quiz.banks.keep'));
  expect(translate(first.nav.notice)).toBe(words('kept.keptAs', { name: 'Peru' }));

  const second = openArcade(first.store);
  await second.go('quiz/menu');
  await choose(second, words('quiz.banks.title'));
  expect(second.text()).toContain(words('quiz.banks.count', { count: 1 }));
  await choose(second, 'Peru');
  expect(labels(second)).not.toContain(words('kept.edit'));
  await choose(second, words('kept.play'));
  await second.wait(3000);
  expect(second.view().question.text).toBe('Capital of Peru?');
});

test('a file with nothing to play is kept to be mended, and one that is no bank is not', async () => {
  const arcade = openArcade();
  await arcade.go('quiz/kept');
  await load(arcade, 'notes.txt', 'Buy chalk');
  expect(arcade.error()).toContain(words('quiz.bank.unknownFormat'));
  await load(arcade, 'half.json', '[{"text":"Half?","choices":["a"],"correct":[]}]');
  expect(arcade.text()).toContain(words('quiz.banks.summary', { ready: 0, broken: 1 }));
  await choose(arcade, words('kept.play'));
  expect(arcade.error()).toMatch(pattern('quiz.bank.unplayable'));
});

test('the page that opens a room chooses a kept bank', async () => {
  const arcade = await withBank();
  await arcade.go('quiz/host');
  await choose(arcade, words('quiz.banks.title'));
  await choose(arcade, 'Week 3');
  expect(arcade.menu().items.find(({ kind }) => kind === 'file').name).toBe('Week 3');
});

test('a name is never taken twice, and the chosen bank follows its new name', async () => {
  const arcade = await withBank((await withBank()).store);
  expect(arcade.menu().title).toBe('Week 3 (2)');
  const { path } = arcade.nav;
  await choose(arcade, words('menu.options'));
  await arcade.go(path);
  await rename(arcade, ' Week 3 ');
  expect(arcade.error()).toBe(words('kept.nameTaken', { name: 'Week 3' }));
  arcade.back();
  await rename(arcade, 'Rivers\u001b[2J');
  expect(arcade.menu().title).toBe('Rivers[2J');
  expect((await arcade.shell.games.load('quiz')).files.get('bank').name).toBe('Rivers[2J');
});

test('an export reads back whole, and one for Moodle says what it leaves out', async () => {
  const arcade = await withBank();
  await rename(arcade, '../a/b');
  await choose(arcade, words('quiz.banks.export'));
  await choose(arcade, words('quiz.banks.exportGift'));
  const where = words('quiz.where.question', { number: 2 });
  expect(translate(arcade.nav.notice)).toContain(
    words('quiz.remark', { where, reason: words('quiz.banks.unfinished') }),
  );
  const [[name, json], [giftName, gift]] = arcade.exported();
  expect([name, giftName]).toEqual(['a-b.json', 'a-b.gift']);
  expect(gift).toMatch(/=Lima.*#42/s);
  expect(JSON.parse(json).questions.map(({ text }) => text)).toEqual([
    'Capital of Peru?',
    'Discuss rivers.',
    'Six times seven?',
  ]);
  await arcade.go('quiz/kept');
  await load(arcade, 'copy.json', json);
  await choose(arcade, words('quiz.banks.keep'));
  await choose(arcade, words('quiz.banks.export'));
  expect(arcade.exported()[2]).toEqual(['copy.json', json]);
});

test('deleting asks first, and a double press does not agree', async () => {
  const arcade = await withBank();
  await choose(arcade, words('report.delete'));
  arcade.press('y');
  await arcade.wait(1000);
  expect(arcade.store.texts.size).toBe(2);
  await choose(arcade, words('report.deleteIt'));
  expect(arcade.store.texts.size).toBe(0);
  expect(arcade.menu().title).toBe(words('quiz.banks.title'));
});

test('a bank from a newer version is left as it is, and says so', async () => {
  const arcade = await withBank();
  const key = [...arcade.store.texts.keys()].find((name) => name.endsWith('.content'));
  arcade.store.texts.set(key, '{"version":2}');
  await arcade.go(arcade.nav.path);
  expect(arcade.menu().problem).toMatchObject({ id: 'kept.damaged' });
  expect(labels(arcade)).toEqual(
    ['kept.rename', 'report.delete', 'menu.back'].map((id) => words(id)),
  );
});
