import fs from 'node:fs';
import { expect, test } from 'vitest';
import { memoryStore } from '../../../test/support/arcade.ts';
import { FIRST_BACKUP } from '../../../test/support/backup.ts';
import { fuzz } from '../../../test/support/mutate.ts';
import { pattern, words } from '../../../test/support/words.ts';
import { InputError } from '../../engine/errors.ts';
import { digest } from '../../engine/hash.ts';
import { english } from '../../engine/messages.ts';
import { Classes, MOST_PUPILS, newPupil } from '../classes.ts';
import { GameStorage } from '../game-storage.ts';
import { KeptFiles } from '../kept-files.ts';
import { collect } from './collect.ts';
import { backupBytes, MOST_BACKUP_ITEMS, MOST_BACKUP_VALUES, parseBackup } from './file.ts';
import { changesOf, planRestore, restore } from './restore.ts';
import { describePlan } from './text.ts';

const TEXT = fs.readFileSync(FIRST_BACKUP, 'utf8');
const parse = (text) => parseBackup(Buffer.from(text));
const FIRST = parse(TEXT);
const [BANK] = FIRST.kept;
const [CLASS] = FIRST.classes;
const [REPORT] = FIRST.reports;

const namesOf = (items) => items.map(({ name }) => name);
const backUp = async (store) => parseBackup(backupBytes((await collect(store)).backup));

async function device(backup = undefined) {
  const store = memoryStore();
  if (backup) await restore(store, backup);
  const [banks, classes] = [new KeptFiles(store, 'quiz'), new Classes(store)];
  return { store, banks, classes, reports: new GameStorage(store) };
}

/** And holds that a second time changes nothing. */
async function restoreTwice(store, backup = FIRST) {
  const plan = await restore(store, backup);
  const once = new Map(store.texts);
  expect(changesOf(await restore(store, backup))).toEqual([]);
  expect(store.texts).toEqual(once);
  return plan;
}

test('the first format restores whole, and backs up to the same contents', async () => {
  const { store, banks, classes, reports } = await device();
  await restoreTwice(store);
  expect(await banks.list()).toMatchObject([{ name: 'Géographie', count: 2 }]);
  const { pupils } = await classes.open(CLASS.id);
  expect(namesOf(pupils)).toEqual(['Zoë Martin', '李明', '=Ana']);
  expect(await reports.report(REPORT.id)).toMatchObject({
    classId: CLASS.id,
    pupils: [pupils[0].id],
  });
  expect({ ...(await backUp(store)), made: FIRST.made }).toEqual(FIRST);
});

test('a plan changes nothing', async () => {
  const { store } = await device();
  expect(changesOf(await planRestore(store, FIRST))).toHaveLength(4);
  expect(store.texts.size).toBe(0);
});

test('an edited bank stays, and copies do not multiply between two devices', async () => {
  const [home, school] = [await device(FIRST), await device(FIRST)];
  await home.banks.save({ ...BANK, content: 'edited' });
  expect((await restoreTwice(home.store)).kept).toMatchObject([{ outcome: 'renamed' }]);
  for (let trip = 0; trip < 2; trip++) {
    await restoreTwice(school.store, await backUp(home.store));
    await restoreTwice(home.store, await backUp(school.store));
  }
  const contents = async ({ banks }) =>
    Promise.all((await banks.list()).map(async ({ id }) => (await banks.open(id)).content));
  expect(namesOf(await home.banks.list())).toEqual(['Géographie', 'Géographie (2)']);
  expect(await contents(home)).toEqual(['edited', BANK.content]);
  expect(await contents(school)).toEqual([BANK.content, 'edited']);
});

test('a bank that was only renamed keeps its new name', async () => {
  const { store, banks } = await device(FIRST);
  await banks.rename(BANK.id, 'Maps');
  await restoreTwice(store);
  expect(namesOf(await banks.list())).toEqual(['Maps']);
});

test('a bank or a class that only shares a name gets a number', async () => {
  const { store, banks, classes } = await device();
  await banks.add('Géographie', 'other', 1);
  await classes.add('7B', ['Omar']);
  await restoreTwice(store);
  expect(namesOf(await banks.list())).toEqual(['Géographie', 'Géographie (2)']);
  expect(namesOf(await classes.list())).toEqual(['7B', '7B (2)']);
  expect((await classes.open(CLASS.id)).name).toBe('7B (2)');
});

test('a class keeps its changes, and gains the pupils that it lacks', async () => {
  const { store, classes } = await device(FIRST);
  const [zoe, , ana] = CLASS.stored.pupils;
  const pupils = [{ ...zoe, name: 'Zoé' }, newPupil('李明'), ana];
  await classes.save({ id: CLASS.id, name: '8B', pupils });
  expect((await restoreTwice(store)).classes).toMatchObject([{ newPupils: ['李明 (2)'] }]);
  const after = await classes.open(CLASS.id);
  expect([after.name, ...namesOf(after.pupils)]).toEqual(['8B', 'Zoé', '李明', '=Ana', '李明 (2)']);
});

test('the plan names a deleted pupil who would come back, and warns of it', async () => {
  const { store, classes } = await device(FIRST);
  const told = async () => describePlan(await planRestore(store, FIRST))[1].paragraphs.map(english);
  expect(await told()).toEqual([words('backup.change.same', { name: '7B' })]);
  await classes.save({ id: CLASS.id, name: '7B', pupils: CLASS.stored.pupils.slice(1) });
  expect(await told()).toEqual([
    words('backup.change.joined', { name: '7B', count: 1, pupils: 'Zoë Martin' }),
    words('backup.pupilsReturn'),
  ]);
});

test('a report that differs stays as it is here, and the plan says so', async () => {
  const { store, reports } = await device(FIRST);
  await reports.saveReport(REPORT.id, { source: 'later', content: 1 });
  const { paragraphs } = describePlan(await restoreTwice(store)).at(-1);
  expect(paragraphs.map(english)).toEqual([
    words('backup.reportCounts', { added: 0, same: 1 }),
    expect.stringMatching(pattern('backup.change.differs')),
  ]);
  expect((await reports.report(REPORT.id)).source).toBe('later');
  expect(await reports.reportIds()).toHaveLength(2);
});

test('what is damaged here is left out of a backup, and mended by one', async () => {
  const { store, banks, classes, reports } = await device(FIRST);
  const places = [`kept/${BANK.id}.content`, `classes/${CLASS.id}`, `reports/${REPORT.id}`];
  for (const place of places) store.texts.set(place, '{"cut');
  expect((await collect(store)).unreadable).toEqual([BANK.id, CLASS.id, REPORT.id]);
  await restoreTwice(store);
  expect((await collect(store)).backup.kept).toMatchObject([{ content: BANK.content }]);
  expect(await banks.list()).toHaveLength(2);
  expect((await classes.open(CLASS.id)).pupils).toHaveLength(3);
  expect((await reports.report(REPORT.id)).classId).toBe(CLASS.id);
  expect([...store.texts.values()].filter((text) => text === '{"cut')).toHaveLength(3);
});

test.each([0, 1, 2, 3, 4])('a disk that is full at write %i leaves all as it was', async (full) => {
  const { store, classes } = await device();
  await classes.save({ id: CLASS.id, name: '7B', pupils: [] });
  const before = new Map(store.texts);
  let writes = 0;
  const write = (...given) =>
    writes++ === full ? Promise.reject(new InputError('the disk is full')) : store.write(...given);
  await expect(restore({ ...store, write }, FIRST)).rejects.toThrow(pattern('backup.notRestored'));
  expect(store.texts).toEqual(before);
});

test('a folder that cannot be listed makes no empty backup', async () => {
  const store = { ...memoryStore(), list: () => Promise.reject(new InputError('denied')) };
  await expect(collect(store)).rejects.toThrow(words('backup.cannotList', { cause: 'denied' }));
});

test('it survives an editor or a mail program that changes only its layout', () => {
  const laidOut = JSON.stringify(JSON.parse(TEXT), null, 2).replaceAll('\n', '\r\n');
  expect(parse(`\ufeff${laidOut}`)).toEqual(FIRST);
  expect(parseBackup(Buffer.from(`\ufeff${laidOut}`, 'utf16le'))).toEqual(FIRST);
});

const forged = (changes) => backupBytes({ ...FIRST, ...changes });

test.each([
  ['backup.notOurs', ''],
  ['backup.notOurs', fs.readFileSync('test/golden/1/mines-classic.json')],
  ['kind.zip', 'PK\x03\x04'],
  ['backup.newer', TEXT.replace('"version":1', '"version":2')],
  ['backup.damaged', TEXT.slice(0, 60)],
  ['backup.damaged', TEXT.slice(0, -2)],
  ['backup.damaged', TEXT.replace('Lima', 'Lime')],
  ['backup.unreadable', forged({ reports: [REPORT, REPORT] })],
  ['backup.unreadable', forged({ classes: [{ ...CLASS, id: REPORT.id }] })],
  ['backup.unreadable', forged({ classes: [{ ...CLASS, stored: { version: 2 } }] })],
])('refused with %s (%#)', (id, file) => {
  expect(() => parse(file)).toThrow(pattern(id));
});

test.each([
  '../settings',
  '/tmp/x',
  `${REPORT.id}/../../x`,
  `..\\${REPORT.id}`,
  `${REPORT.id}\n`,
  `${REPORT.id}.content`,
  REPORT.id + 'x'.repeat(300),
])('an id cannot name another file (%#)', (id) => {
  for (const part of ['kept', 'classes', 'reports']) {
    const file = forged({ [part]: [{ ...FIRST[part][0], id }] });
    expect(() => parseBackup(file)).toThrow('Expected an id');
  }
});

test('any change to its bytes is refused, or changes nothing in it', () => {
  const bytes = Buffer.from(TEXT);
  for (let place = 0; place < bytes.length; place++) {
    const changed = Buffer.from(bytes);
    changed[place] ^= 1 << (place % 8);
    try {
      expect(parseBackup(changed)).toEqual(FIRST);
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
    }
  }
});

const pupilsOf = (count) => Array.from({ length: count }, (_, at) => newPupil(`Pupil ${at}`));
const withClass = (changes) => ({
  ...FIRST,
  classes: [{ ...CLASS, stored: { ...CLASS.stored, ...changes } }],
});

test('a restore fills a class up to its limit, and past that leaves it and says so', async () => {
  const { store, classes } = await device(FIRST);
  const spare = MOST_PUPILS - CLASS.stored.pupils.length;
  const plan = await restoreTwice(store, withClass({ pupils: pupilsOf(spare + 1) }));
  expect(english(describePlan(plan)[1].paragraphs[0])).toBe(
    words('backup.change.full', { name: '7B', count: spare + 1, most: MOST_PUPILS }),
  );
  expect((await classes.open(CLASS.id)).pupils).toEqual(CLASS.stored.pupils);
  await restoreTwice(store, withClass({ pupils: pupilsOf(spare) }));
  expect((await classes.open(CLASS.id)).pupils).toHaveLength(MOST_PUPILS);
});

test.each([
  ['pupils', withClass({ pupils: pupilsOf(MOST_PUPILS + 1) })],
  ['pupils.0.name', withClass({ pupils: [newPupil('a'.repeat(121))] })],
  ['kept.0.name', { ...FIRST, kept: [{ ...BANK, name: 'a'.repeat(121) }] }],
])('a backup past the limit at %s is refused', (place, backup) => {
  expect(() => parseBackup(backupBytes(backup))).toThrow(`at ${place}:`);
});

test('a backup with too many items or values is neither written nor read', async () => {
  const withBanks = (count) => {
    const bank = (_, at) => ({ ...BANK, id: BANK.id + at, content: at });
    return { ...FIRST, kept: Array.from({ length: count }, bank), classes: [], reports: [] };
  };
  const fullest = parseBackup(backupBytes(withBanks(MOST_BACKUP_ITEMS)));
  const { kept } = await planRestore(memoryStore(), fullest);
  expect(kept.at(-1).newName).toBe(`${BANK.name} (${MOST_BACKUP_ITEMS})`);

  const tooMany = pattern('backup.tooMany');
  const contents = withBanks(MOST_BACKUP_ITEMS + 1);
  const forged = { ...JSON.parse(TEXT), checksum: digest(JSON.stringify(contents)), contents };
  expect(() => backupBytes(contents)).toThrow(tooMany);
  expect(() => parse(JSON.stringify(forged))).toThrow(tooMany);
  expect(() => parse(TEXT + ','.repeat(MOST_BACKUP_VALUES))).toThrow(tooMany);
});

test('mutated contents with a right checksum are refused, or only add', async () => {
  await fuzz([FIRST], 300, async (contents) => {
    const backup = parseBackup(backupBytes(contents ?? null));
    const { store, classes } = await device(FIRST);
    const before = [...store.texts].filter(([place]) => !place.startsWith('classes/'));
    describePlan(await restoreTwice(store, backup));
    expect([...store.texts]).toEqual(expect.arrayContaining(before));
    expect((await classes.open(CLASS.id)).pupils.slice(0, 3)).toEqual(CLASS.stored.pupils);
    expect((await collect(store)).unreadable).toEqual([]);
    for (const place of store.texts.keys()) expect(place).toMatch(/^\w+\/[\w-]+(\.content)?$/);
  });
});
