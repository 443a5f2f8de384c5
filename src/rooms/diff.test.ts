import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyChange, ChangeTracker, isSameChange } from './diff.ts';

const leaf = fc.constantFrom(null, 0, 1, true, 'a', 'a longer text');
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    leaf,
    fc.array(tie('value'), { maxLength: 6 }),
    fc.dictionary(fc.constantFrom('a', 'b', '0', 'length'), tie('value')),
  ),
}));

test('changes rebuild any series of values, and leave the earlier ones alone', () => {
  const rebuilds = (values) => {
    const tracker = new ChangeTracker();
    const copies = [];
    for (const next of values) {
      const change = structuredClone(tracker.changeTo(next));
      copies.push(change ? applyChange(copies.at(-1), change) : copies.at(-1));
    }
    expect(copies).toEqual(values);
  };
  fc.assert(fc.property(fc.array(value), rebuilds), { seed: 1, numRuns: 500 });
});

test('an update in place is noticed, and goes as cells or whole, whichever is smaller', () => {
  const view = { moves: 0, cells: Array(100).fill(null) };
  const tracker = new ChangeTracker();
  tracker.changeTo(view);
  expect(tracker.changeTo(view)).toBeUndefined();
  view.cells[7] = 1;
  expect(tracker.changeTo(view)).toEqual({ cells: { 7: [1] } });
  view.cells.fill(0, 0, 60);
  expect(tracker.changeTo(view)).toEqual({ cells: [view.cells] });
});

test('members in another order are no change', () => {
  const tracker = new ChangeTracker();
  tracker.changeTo({ a: 1, b: { c: 2 }, d: 3 });
  expect(tracker.changeTo({ d: 3, a: 1, b: { c: 2 }, e: undefined })).toBeUndefined();
  expect(tracker.changeTo({ e: 4, b: { c: 2 }, a: 1 })).toEqual({ e: [4], d: [] });
});

test('changes are the same only if they name the same members with the same values', () => {
  const change = { clock: [3], cells: { 7: [1], 8: [] } };
  expect(isSameChange(change, structuredClone(change))).toBe(true);
  const others = [
    undefined,
    [change],
    { clock: [3] },
    { ...change, you: [1] },
    { ...change, clock: [2] },
    { clock: [3], cells: { 7: [1], 9: [] } },
  ];
  for (const other of others) {
    expect([isSameChange(change, other), isSameChange(other, change)]).toEqual([false, false]);
  }
});
