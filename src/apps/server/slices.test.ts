import { expect, test, vi } from 'vitest';
import { rejoin, slice } from './slices.ts';

const questions = Array.from({ length: 1201 }, (_, index) => ({ text: `Question ${index}` }));

test.each([
  [{ format: 'csv', questions, skipped: [] }, 3],
  [['a row', 'another'], 0],
  ['text', 0],
])('value %# comes back whole, with a break before each slice', async (value, breaks) => {
  const between = vi.fn();
  const sliced = slice(value, 1e6);
  expect(await rejoin(sliced, between)).toEqual(value);
  expect(between).toHaveBeenCalledTimes(breaks);
  expect(sliced.length).toBeGreaterThanOrEqual(JSON.stringify(value).length);
});

test('a value that would be a gigabyte of JSON is given up early', () => {
  const toJSON = vi.fn(() => 'x'.repeat(5000));
  expect(slice({ questions: Array(200_000).fill({ toJSON }) }, 1e6)).toBeUndefined();
  expect(toJSON.mock.calls.length).toBeLessThan(1000);
});
