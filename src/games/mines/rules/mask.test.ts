import { expect, test } from 'vitest';
import { pattern, words } from '../../../../test/support/words.ts';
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
  [
    'sqare',
    pattern('name.misspelt', {
      kind: pattern('mines.mask.noun'),
      typed: '"sqare"',
      meant: 'square',
    }),
  ],
  ['o#o/oxo', pattern('mines.mask.badMark', { mark: '"#"' })],
  ['constructor', pattern('name.unknown', { typed: '"constructor"' })],
  ['', pattern('mines.mask.needsOneX', { centres: 0 })],
  ['xox', pattern('mines.mask.needsOneX', { centres: 2 })],
  ['.x.', pattern('mines.mask.needsO')],
  ['oooxoooo', words('mines.mask.tooLarge', { most: 7, width: 8, height: 1 })],
])('%j is refused', (text, cause) => {
  expect(() => maskPicture(text)).toThrow(InputError);
  expect(() => maskPicture(text)).toThrow(cause);
});
