import { expect, test, vi } from 'vitest';
import { lengthOf, rejoin, slice } from './slices.ts';

const questions = Array.from({ length: 1201 }, (_, index) => ({ text: `Question ${index}` }));

test.each([
  [{ format: 'csv', questions, skipped: [] }, 3],
  [['a row', 'another'], 0],
  ['text', 0],
])('value %# comes back whole, with a break before each slice', async (value, breaks) => {
  const between = vi.fn();
  expect(await rejoin(slice(value), between)).toEqual(value);
  expect(between).toHaveBeenCalledTimes(breaks);
  expect(lengthOf(slice(value))).toBeGreaterThanOrEqual(JSON.stringify(value).length);
});
