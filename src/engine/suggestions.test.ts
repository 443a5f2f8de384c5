import { expect, test } from 'vitest';
import { suggestion, unknownName } from './suggestions.ts';

const SIZES = ['beginner', 'intermediate', 'expert', 'custom'];

test.each([
  ['exprt', 'expert'],
  ['epxert', 'expert'],
  [' Beginer ', 'beginner'],
  ['inter', 'intermediate'],
])('%j suggests %s', (typed, meant) => {
  expect(suggestion(typed, SIZES)).toBe(` Did you mean ${meant}?`);
});

test.each(['', 'e', 'huge', 'x'.repeat(100_000)])('a stranger gets no guess (%#)', (typed) => {
  expect(suggestion(typed, SIZES)).toBe('');
});

test('the error also lists what there is', () => {
  expect(unknownName('mode', 'rase', ['explore', 'race']).message).toBe(
    'Unknown mode "rase". Did you mean race? Choose explore or race.',
  );
});
