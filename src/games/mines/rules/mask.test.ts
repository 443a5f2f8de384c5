import { expect, test } from 'vitest';
import { InputError } from '../../../engine/errors.ts';
import { MASKS, maskPicture, offsetsOf } from './mask.ts';

test('the built-in masks are tidy and have their known sizes', () => {
  const sizes = Object.entries(MASKS).map(([name, picture]) => {
    expect(maskPicture(picture)).toBe(picture);
    return `${name} ${offsetsOf(picture).length}`;
  });
  expect(sizes.join(', ')).toBe(
    'square 8, hex 6, cross 4, diamond 12, knight 8, ring 16, wide 24, hash 16, offset 15, corner 8',
  );
});

test('offsets run from the clue to what it counts', () => {
  expect(offsetsOf('.o/x.')).toEqual([[1, -1]]);
});

test.each([' o\noxo\n o\n', '.O.\r\nOXO\r\n.O.', '...../..o/.oxo../..o/'])(
  '%j is a cross',
  (text) => {
    expect(maskPicture(text)).toBe(MASKS.cross);
  },
);

test('an empty row inside a picture keeps its place', () => {
  expect(maskPicture('o//x')).toBe('o/./x');
});

test.each([
  ['sqare', /Unknown mask "sqare". Did you mean square/],
  ['o#o/oxo', /"#" has no meaning in a mask/],
  ['constructor', /Unknown mask/],
  ['', /exactly one x/],
  ['xox', /exactly one x.*has 2/],
  ['.x.', /at least one o/],
  ['oooxoooo', /at most 7×7, not 8×1/],
])('%j is refused', (text, cause) => {
  expect(() => maskPicture(text)).toThrow(InputError);
  expect(() => maskPicture(text)).toThrow(cause);
});
