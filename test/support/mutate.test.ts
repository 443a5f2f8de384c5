import { expect, test } from 'vitest';
import { InputError } from '../../src/engine/errors.ts';
import { fuzz } from './mutate.ts';

test('fuzzing fails if every mutant is refused', async () => {
  const onlyTheSample = (text) => {
    if (text !== 'sample 1') throw new InputError('No.');
  };
  await expect(fuzz(['sample 1'], 100, onlyTheSample)).rejects.toThrow('Only 0 of');
});

test('fuzzing fails on a crash, and shows the input', async () => {
  await expect(fuzz([{ list: [1] }], 100, ({ list }) => list.at(0))).rejects.toThrow(
    /Case \d+ fails: /,
  );
});
