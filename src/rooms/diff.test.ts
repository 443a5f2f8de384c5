import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyChange, ChangeTracker } from './diff.ts';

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
