import { expect, test } from 'vitest';
import { words } from '../../test/support/words.ts';
import { closestName, unknownName } from './suggestions.ts';

const SIZES = ['beginner', 'intermediate', 'expert', 'custom'];

test.each([
  ['exprt', 'expert'],
  ['epxert', 'expert'],
  [' Beginer ', 'beginner'],
  ['inter', 'intermediate'],
])('%j suggests %s', (typed, meant) => {
  expect(closestName(typed, SIZES)).toBe(meant);
});

test.each(['', 'e', 'huge', 'x'.repeat(100_000)])('a stranger gets no guess (%#)', (typed) => {
  expect(closestName(typed, SIZES)).toBeUndefined();
});

test('a long name is not cut in the middle of a character', () => {
  const { message } = unknownName('mode', '😀'.repeat(30), SIZES);
  expect(message).toContain(`"${'😀'.repeat(19)}…"`);
});

test('the error also lists what there is', () => {
  expect(unknownName('mode', 'rase', ['explore', 'race']).message).toBe(
    words('name.misspelt', {
      kind: 'mode',
      typed: '"rase"',
      meant: 'race',
      known: words('list.or', { others: 'explore', last: 'race' }),
    }),
  );
});
