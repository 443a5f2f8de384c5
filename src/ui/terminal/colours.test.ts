import { expect, test } from 'vitest';
import { canAskBackground, colourCode } from './colours.ts';

const SIXTEEN = { colours: 'basic', ascii: false };
const [YELLOW, CYAN] = ['33', '36'];

test('with 16 colours, keys and values are neither yellow nor cyan on a light background', () => {
  const inks = (theme) => ['accent', 'cyan'].map((role) => colourCode(role, 30, SIXTEEN, theme));
  expect(inks('dark')).toEqual([YELLOW, CYAN]);
  expect(inks('light')).toEqual(['35', '34']);
});

test.each([
  ['xterm', 'basic', true],
  ['linux', 'basic', false],
  ['screen-256color', 'indexed', true],
  ['xterm', 'none', false],
])('%s with %s colours is asked for its background: %s', (TERM, colours, isAsked) => {
  expect(canAskBackground({ TERM }, colours)).toBe(isAsked);
});
