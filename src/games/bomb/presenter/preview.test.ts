import { expect, test } from 'vitest';
import { words } from '../../../../test/support/words.ts';
import { resolveOptions } from '../../../engine/options.ts';
import { options } from '../rules/options.ts';
import { preview } from './preview.ts';

const shown = (given) =>
  preview(resolveOptions(options, { mode: 'custom', ...given }))
    .join('\n')
    .replace(/ +/g, ' ');
const row = (id, value) => `${words(`bomb.${id}`)} ${value}`;

test('the preview says what the shares come to', () => {
  expect(shown({ fuseShare: 100, valve: true })).toMatch(
    [
      row('wires.title', '20%'),
      row('fuse.title', '50%'),
      row('valve.title', words('bomb.preview.recurs')),
    ].join('\n'),
  );
});

test('the preview stays while the numbers make no sense', () => {
  expect(shown({ buttonShare: 0, passwordShare: 0, wiresShare: 0 })).toMatch(row('modules', 6));
});
