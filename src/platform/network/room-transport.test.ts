import { expect, test } from 'vitest';
import { homeOf } from './room-transport.ts';

test.each([
  ['play.test/a', 'https://play.test/a'],
  ['a.play.test', 'https://play.test'],
  [undefined, 'https://play.test'],
])('files for a room at %s go to %s', (publicAddress, home) => {
  expect(homeOf('https://play.test', { reservation: { publicAddress } })).toBe(home);
});
