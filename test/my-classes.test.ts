// My classes, in the terminal's shell.
import { expect, test } from 'vitest';
import { workbook } from '../src/games/quiz/formats/workbook.fixture.ts';
import { Classes } from '../src/storage/classes.ts';
import { choose, openArcade } from './support/arcade.ts';
import { words } from './support/words.ts';

async function newClass() {
  const opened = openArcade();
  await opened.go('quiz/menu');
  await choose(opened, words('class.mine'));
  await choose(opened, words('class.new'));
  opened.paint();
  const classes = new Classes(opened.store);
  const stored = async () =>
    (await classes.list()).map(({ name, pupils }) => [name, ...pupils.map((one) => one.name)]);
  const load = (name, bytes) =>
    opened
      .menu()
      .items.find(({ kind }) => kind === 'file')
      .load(name, bytes);
  return { opened, classes, stored, load };
}

async function keep(opened) {
  await choose(opened, words('field.showPreview'));
  await choose(opened, words('names.save'));
}

test('a pasted list is kept only from its preview, and gains pupils without losing ids', async () => {
  const { opened, classes, stored } = await newClass();
  opened.press('7', 'B', 'enter');
  opened.paste('Name\r\rSilva, Ana\rBo Lee\rBo Lee');
  await choose(opened, words('field.showPreview'));
  expect(opened.text()).toContain('1  Ana Silva');
  expect(opened.text()).toContain(
    words('names.leftOutRow', { text: '"Bo Lee"', why: words('names.why.repeat') }),
  );
  expect(await stored()).toEqual([]);
  await Promise.all([0, 1].map(() => choose(opened, words('names.save'))));
  const [before] = await classes.list();
  await choose(opened, words('class.add'));
  opened.paint();
  opened.press(...'Cy', 'enter', ...'bo', 'space', ...'lee', 'enter');
  await keep(opened);
  expect(await stored()).toEqual([['7B', 'Ana Silva', 'Bo Lee', 'Cy']]);
  expect((await classes.named('7b')).pupils.slice(0, 2)).toEqual(before.pupils);
  await expect(classes.named('8C')).rejects.toThrow(
    words('classes.unknown', { name: '"8C"', count: 1, names: '"7B"' }),
  );
});

test('a workbook says what was guessed, and can be read another way', async () => {
  const { opened, stored, load } = await newClass();
  await load(
    '/lists/8C.xlsx',
    workbook(
      [['Di']],
      [
        ['Silva', 'Ana'],
        ['Lee', 'Bo'],
      ],
    ),
  );
  expect(opened.menu().sections[0].paragraphs.map(({ id }) => id)).toEqual(['names.doubt.sheet']);
  const set = (key, value) =>
    opened
      .menu()
      .items.find(({ field }) => field?.key === key)
      .set(value);
  await choose(opened, words('field.adjust'));
  set('sheet', '1');
  await choose(opened, words('field.showPreview'));
  expect(opened.menu().sections[0].paragraphs[1]).toMatchObject({
    id: 'names.doubt.columns',
    values: { name: '"Silva Ana"' },
  });
  await choose(opened, words('field.adjust'));
  set('names', '1');
  await keep(opened);
  expect(await stored()).toEqual([['8C', 'Ana Silva', 'Bo Lee']]);
});

test('a list that is pasted into its open field is counted at once', async () => {
  const { opened } = await newClass();
  opened.press('7', 'B', 'enter', 'down', 'enter');
  opened.paste('Ana Silva\rBo Lee');
  expect(opened.text()).toContain(words('field.lines', { count: 2 }));
});

test('a list that is too long cannot be kept', async () => {
  const { opened } = await newClass();
  opened.paste(Array.from({ length: 301 }, (_, index) => `Ana ${index}`).join('\n'));
  await choose(opened, words('field.showPreview'));
  expect(opened.text()).toContain(words('names.tooMany', { count: 301, most: 300 }));
  expect(opened.text()).not.toContain(words('names.save'));
});

test('a class is renamed and deleted, even a damaged one', async () => {
  const { opened, classes, stored } = await newClass();
  const [{ id }] = [await classes.add('7B', ['Ana']), await classes.add('8C', ['Bo'])];
  await opened.go(`quiz/classes/${id}`);
  await choose(opened, words('kept.rename'));
  for (const [name, error] of [
    ['8C', words('kept.nameTaken', { name: '8C' })],
    ['9A', undefined],
  ]) {
    opened.menu().items[0].set(name);
    await choose(opened, words('kept.rename'));
    expect(opened.error()).toBe(error);
  }
  expect(await stored()).toEqual([
    ['8C', 'Bo'],
    ['9A', 'Ana'],
  ]);
  await opened.store.write('classes', id, '{');
  await opened.go(`quiz/classes/${id}`);
  expect(opened.menu().problem.id).toBe('kept.damaged');
  await choose(opened, words('report.delete'));
  await choose(opened, words('report.deleteIt'));
  expect([opened.nav.path, await stored()]).toEqual(['quiz/classes', [['8C', 'Bo']]]);
});
