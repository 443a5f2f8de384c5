import { expect, test } from 'vitest';
import { wrapText } from './wrap-text.ts';

test.each([
  ['if a:\n    b  = "c  d"', ['if a:', '    b  = "c  d"']],
  ['  one(two, three, four, five)', ['  one(two,', '      three, four,', '      five)']],
  ['Sum?\n| | 总 |\n| one | 2 |', ['Sum?', '|     | 总 |', '| one | 2  |']],
  [
    '| a | mass in kilos |\n| bbbb | 1 |',
    ['| a    | mass in   |', '|      | kilos     |', '| bbbb | 1         |'],
  ],
  ['| 12345678 | a |\n| b | 12345678 |', ['| 12345678 | a |', '| b | 12345678 |']],
])('%j in 20 columns', (text, lines) => {
  expect(wrapText(text, 20)).toEqual(lines);
});
