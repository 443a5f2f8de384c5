import { expect, test } from 'vitest';
import { resolveOptions } from '../../../engine/options.ts';
import { options } from '../rules/options.ts';
import { preview } from './preview.ts';

const shown = (given) => preview(resolveOptions(options, { mode: 'custom', ...given })).join('\n');

test('the preview says what the shares come to', () => {
  expect(shown({ fuseShare: 100, valve: true })).toMatch(/Wires +20%\nFuse +50%\nValve +recurs/);
});

test('the preview stays while the numbers make no sense', () => {
  expect(shown({ buttonShare: 0, passwordShare: 0, wiresShare: 0 })).toMatch(/Modules +6/);
});
