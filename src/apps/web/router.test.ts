import { expect, onTestFinished, test, vi } from 'vitest';
import { openArcade } from '../../../test/support/arcade.ts';
import { Router } from './router.ts';

test('the back button wins over a game that is still loading', async () => {
  const location = { hash: '#/mines' };
  vi.stubGlobal('location', location);
  vi.stubGlobal('history', { replaceState: (_state, _title, hash) => (location.hash = hash) });
  onTestFinished(() => void vi.unstubAllGlobals());
  const { shell } = openArcade();
  const router = new Router(shell);
  const loading = router.follow();
  location.hash = '#/settings';
  await Promise.all([loading, router.follow()]);
  expect([location.hash, shell.nav.path, shell.nav.running]).toEqual([
    '#/settings',
    'settings',
    undefined,
  ]);
});
