import { expect, test } from 'vitest';
import { memoryStore } from '../../test/support/arcade.ts';
import { GameStorage, MOST_REPLAYS, MOST_SAVES } from './game-storage.ts';
import { categorise } from './records.ts';

function record(index, changes = {}) {
  const stamp = String(index).padStart(9, '0');
  const base = { version: 2, game: 'mines', options: { mode: 'classic' }, marks: [] };
  const id = `20260101T${stamp}-mines-test`;
  return { ...base, id, at: stamp, won: true, score: 71, ms: 9000, ...changes };
}

test('streaks and bests count only unmarked games, each in its own category', () => {
  const [expert, classic] = categorise([
    record(1),
    record(2, { ms: 5000 }),
    record(3, { won: false, score: 9, ms: 1 }),
    record(4),
    record(5, { ms: 1, marks: ['hints'] }),
    record(6, { options: { mode: 'classic', size: 'expert' } }),
  ]);
  expect(expert).toMatchObject({ name: 'classic, size expert', played: 1 });
  expect(classic).toMatchObject({
    played: 4,
    wins: 3,
    streak: 1,
    longestStreak: 2,
    best: { ms: 5000 },
  });
  expect(classic.history).toHaveLength(5);
});

test('only the first finish of a daily game counts', () => {
  const [daily] = categorise([record(2, { daily: 'd', ms: 1 }), record(1, { daily: 'd' })]);
  expect(daily).toMatchObject({ played: 1, best: { ms: 9000 } });
  expect(daily.history[0].marks).toEqual(['repeatedDaily']);
});

test('a second finish of one seed is marked, and records without a seed all count', () => {
  const [{ history }] = categorise([
    record(1),
    record(2),
    record(3, { seed: 's' }),
    record(4, { seed: 's' }),
  ]);
  expect(history.map(({ marks }) => marks)).toEqual([['playedTwice'], [], [], []]);
});

test('old replays make way, but never that of a record holder, and every record stays', async () => {
  const storage = new GameStorage(memoryStore(), ['mines']);
  const total = MOST_REPLAYS + 51;
  for (let index = 0; index < total; index++) {
    await storage.finish(record(index, index === 3 ? { ms: 1 } : {}), {});
  }
  const kept = await storage.replayIds();
  expect(kept.size).toBe(MOST_REPLAYS + 1);
  expect(kept.has(record(3).id)).toBe(true);
  expect((await storage.records()).records).toHaveLength(total);
});

test('the oldest unfinished games make way', async () => {
  const storage = new GameStorage(memoryStore(), ['mines']);
  for (let index = 0; index <= MOST_SAVES; index++) await storage.save(record(index).id, {}, {});
  await storage.pruneSaves();
  await storage.refresh();
  expect(storage.saves).toHaveLength(MOST_SAVES);
  expect(storage.saves.at(-1)).toBe(record(1).id);
});

test('the saves of a game that is not loaded are listed, and never make way', async () => {
  const storage = new GameStorage(memoryStore(), ['mines']);
  const outside = record(0).id.replace('mines', 'mines-2');
  await storage.save(outside, {}, {});
  for (let index = 1; index <= MOST_SAVES; index++) await storage.save(record(index).id, {}, {});
  await storage.pruneSaves();
  await storage.refresh();
  expect([storage.saves.length, storage.saves.at(-1)]).toEqual([MOST_SAVES + 1, outside]);
});

test('a damaged or newer record is counted and left alone', async () => {
  const store = memoryStore();
  await store.write('records', record(1).id, '{"vers');
  await store.write('records', record(2).id, JSON.stringify(record(2, { version: 3 })));
  await new GameStorage(store).finish(record(3), {});
  const { records, unreadable } = await new GameStorage(store).records();
  expect([records.length, unreadable.length]).toEqual([1, 2]);
});

test('a category does not name its mode twice', () => {
  const options = { mode: 'challenge', challenge: 'flawless' };
  expect(categorise([record(1, { options })])[0].name).toBe('challenge flawless');
});
