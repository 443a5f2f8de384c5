// Locks needs nothing but the public API: built apart and given another id, it is an outside game.
import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { browserTest, openPage } from './support/browser.ts';
import { run, scratchFile } from './support/cli.ts';
import { OTHER_ID, outsideLocks } from './support/outside-locks.ts';
import { startServer } from './support/server.ts';
import { launch } from './support/terminal.ts';
import { pattern, words } from './support/words.ts';

const ALWAYS_STUCK = `mutex m; mutex n; barrier b = 2
thread p { lock(m); arrive(b); lock(n) }
thread q { lock(n); arrive(b); lock(m) }`;

test('it compiles against the published types, JSX included', () => {
  const tsc = path.resolve('node_modules/typescript/bin/tsc');
  const { stdout, status } = spawnSync(process.execPath, [tsc], { cwd: outsideLocks() });
  expect([String(stdout), status]).toEqual(['', 0]);
}, 120_000);

test('its command, replay, bot and real threads work in a terminal', async () => {
  const game = ['--game', outsideLocks()];
  const [file, replay] = [scratchFile('stuck.locks', ALWAYS_STUCK), scratchFile('saved.json', '')];
  const checked = run([...game, OTHER_ID, 'check', file, '--json', '--save', replay]);
  expect([JSON.parse(checked.stdout).verdict, checked.status]).toEqual(['deadlock', 1]);
  expect(run([...game, 'replay', replay, '--verify']).status).toBe(0);
  const arena = run([...game, 'arena', OTHER_ID, '--games', '1', '--json']);
  expect(JSON.parse(arena.stdout)).toMatchObject({ game: OTHER_ID, wins: 1 });

  const terminal = launch([...game, OTHER_ID, '--file', file]);
  await terminal.waitFor('arrive(b)');
  terminal.press('r');
  await terminal.waitFor(pattern('locks.real.common', { share: 100 }));
}, 120_000);

browserTest(
  'its board, style sheets and real threads work in a page',
  async () => {
    const server = await startServer(['--game', outsideLocks()]);
    onTestFinished(() => server.stop());
    const page = await openPage(`${server.url}/#/${OTHER_ID}?mode=break&level=1&seed=a`);
    const board = page.locator('.locks');
    await board.waitFor();
    expect(await board.evaluate((element) => getComputedStyle(element).display)).not.toBe('block');
    for (const key of '22') await page.keyboard.press(key);
    await page.keyboard.press('r');
    await page.getByText(words('locks.real.moral')).waitFor();
    await page.getByText(pattern('locks.real.paused')).waitFor();
  },
  120_000,
);
