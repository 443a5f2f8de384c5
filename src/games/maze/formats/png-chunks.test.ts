import { encode } from 'fast-png';
import { expect, test } from 'vitest';
import { words } from '../../../../test/support/words.ts';
import { boundedPng, fileOf } from './png-chunks.ts';

const blank = (side) =>
  encode({ width: side, height: side, channels: 1, data: new Uint8Array(side * side) });

test('a picture that unpacks to more than its header says is refused', () => {
  const bomb = blank(2000);
  bomb.set(blank(10).subarray(0, 33));
  expect(() => boundedPng(bomb)).toThrow(words('maze.picture.tooMuchData'));
});

test('an honest picture passes as it is', () => {
  expect(fileOf(boundedPng(blank(300)).chunks)).toEqual(blank(300));
});
