// Damage to what a teacher or a server keeps. A backup can bring a bank, a class or a report.
import fs from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { InputError } from '../src/engine/errors.ts';
import { LEVELS } from '../src/games/locks/levels/index.ts';
import { nextLevel, progressOf } from '../src/games/locks/rules/progress.ts';
import { loadFormat } from '../src/games/quiz/banks/format.ts';
import { readBank } from '../src/games/quiz/formats/bank.ts';
import { choose, memoryStore, openArcade } from './support/arcade.ts';
import {
  JOURNALS,
  STORED_AT,
  STORED_BANK,
  STORED_CLASS,
  storedJournal,
} from './support/first-formats.ts';
import { load, pass, room } from './support/memory-room.ts';
import { fuzz, isAccepted } from './support/mutate.ts';
import { words } from './support/words.ts';

const stored = (place) => JSON.parse(fs.readFileSync(`test/stored/2/${place}.json`, 'utf8'));

function expectSoundScreen({ text }) {
  expect(text()).not.toMatch(/undefined|NaN|Infinity|\[object|[^\P{Cc}\n]/u);
}

test('banks', async () => {
  const format = await loadFormat();
  await fuzz([stored(`kept/${STORED_BANK}.content`).content], 150, async (content) => {
    const bank = format.parse(content);
    expect(format.describe(bank)).not.toEqual([]);
    for (const { write } of format.exports) await isAccepted(() => write(bank));
    await readBank(format.toPlay(bank));
  });
});

test('classes and their reports', async () => {
  const places = [`classes/${STORED_CLASS}`, 'reports/20261231T051809959-quiz-ftjb'];
  const opened = openArcade(memoryStore());
  await fuzz([places.map(stored)], 150, async (contents) => {
    for (const [at, place] of places.entries()) {
      opened.store.texts.set(place, JSON.stringify(contents?.[at] ?? null));
    }
    await opened.go(`quiz/classes/${STORED_CLASS}/marks`);
    expectSoundScreen(opened);
    opened.menu().table?.rows[0]?.open();
    await opened.wait();
    expectSoundScreen(opened);
  });
});

test("Mines's figures", async () => {
  const place = 'records/20261231T051753637-mines-r4sc';
  const record = stored(place);
  const opened = openArcade();
  opened.store.texts.set(`${place}2`, JSON.stringify({ ...record, id: `${record.id}2` }));
  await fuzz([{ ms: record.ms, figures: record.figures }], 100, async (changes) => {
    opened.store.texts.set(place, JSON.stringify({ ...record, ...Object(changes) }));
    await opened.go('mines/records');
    await choose(opened, words('records.statistics', { game: words('mines.title') }));
    expect(opened.error()).toBeUndefined();
    expectSoundScreen(opened);
  });
});

test("Locks's progress", () => {
  const memory = Object.fromEntries(LEVELS.map(({ id }) => [`${id}.steps`, 4]));
  return fuzz([memory], 200, (stored) => {
    const { id } = nextLevel('break', Object(stored));
    expect(progressOf(id, Object(stored)).steps ?? 0).toBeGreaterThanOrEqual(0);
  });
});

test.each(Object.entries(JOURNALS))('the journal of a room: %s', async (_, code) => {
  vi.useFakeTimers({ now: STORED_AT });
  onTestFinished(() => vi.useRealTimers());
  await fuzz([storedJournal(code).map((entry) => JSON.parse(entry))], 100, async (entries) => {
    vi.clearAllTimers();
    // The server sets a journal aside on any error while it loads, but on none after that.
    await load([entries].flat().map((entry) => JSON.stringify(entry))).catch((error) => {
      throw new InputError(error.message);
    });
    await pass(2000);
    expect(room.journal.state.game).toMatch(/^(quiz|mines)$/);
  });
});
