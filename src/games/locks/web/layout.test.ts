import { expect, test } from 'vitest';
import { fitColumns } from './layout.ts';

const PHONE = { width: 350, height: 240 };
const column = (...texts) => texts.map((text) => ({ text, depth: 0 }));
const columns = (...code) => ({ code, line: 1, extra: 4 });

test('type is as large as the height allows, and a wide column gets more of the row', () => {
  const code = columns(column('x = 1', 'y = 2'), column('assert(writing == 0)'));
  const { fontSize, widths } = fitColumns(code, { width: 1000, height: 120 });
  expect(fontSize).toBe(20);
  expect(widths[1]).toBeGreaterThan(widths[0]);
});

test('five threads take two rows on a phone, and one on a projector', () => {
  const five = columns(...Array(5).fill(column('lock(fork1)')));
  expect(fitColumns(five, PHONE).widths).toHaveLength(3);
  expect(fitColumns(five, { width: 1000, height: 500 }).widths).toHaveLength(5);
});

test('a long program stays readable, even in no room at all', () => {
  const long = columns(column(...Array(200).fill('x = x + 1')));
  expect(fitColumns(long, PHONE).fontSize).toBe(10);
  expect(fitColumns(long, { width: 0, height: 0 })).toMatchObject({ fontSize: 10, line: 1 });
});

test('code that the width keeps small is drawn taller, if its lines have room', () => {
  const three = { ...columns(...Array(3).fill(column('assert(writing == 0)'))), line: 1.3 };
  const { fontSize, tallness } = fitColumns(three, PHONE);
  expect(fontSize * tallness).toBe(13);
  expect(fitColumns(three, { ...PHONE, height: 50 }).tallness).toBe(1);
  expect(fitColumns(three, { width: 1000, height: 500 }).tallness).toBe(1);
});
