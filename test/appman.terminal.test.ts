import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { POCKET_ROUTE } from '../src/games/appman/rules/game.fixture.ts';
import { scratchFile, scratchFolder } from './support/cli.ts';
import { launch } from './support/terminal.ts';
import { pattern, words } from './support/words.ts';

const CLASSIC = ['appman', '--mode', 'classic', '--speed', '20'];

test('standing still loses, and the log holds what the ghosts decided', async () => {
  const log = path.join(scratchFolder(), 'log');
  const terminal = launch([...CLASSIC, '--seed', 'a', '--log', log]);
  await terminal.waitFor(pattern('appman.result.caught', { name: /Crash|Spam|Glitch|Lag/ }));
  terminal.press('f1');
  expect((await terminal.ended()).exitCode).toBe(0);
  expect(terminal.restored).toBe(true);
  const lines = fs.readFileSync(log, 'utf8');
  expect(lines).toContain('Crash at 1,1 goes right: larger gap');
  expect(lines).toContain('catches App-Man');
});

test('a tour of an empty maze collects every coin and wins', async () => {
  const terminal = launch([...CLASSIC, '--layout', 'pocket', '--ghosts', '0'], {
    env: { NO_COLOR: '1' },
  });
  await terminal.waitFor(words('appman.coinsLeft', { coins: 40 }));
  const corner = terminal.find('╭');
  for (const { direction, x, y } of POCKET_ROUTE) {
    terminal.press(direction);
    // This small maze is drawn at four columns and two rows a tile.
    const [column, row] = [corner.x + 4 * x - 1, corner.y + 2 * y];
    await terminal.waitFor(() => /^\^.\^/.test(terminal.lines()[row].slice(column)));
  }
  terminal.press('up');
  await terminal.waitFor(words('appman.result.cleared'));
  await terminal.waitFor('40/40');
});

test('arcade is the default: a map of your own leads on to the next level', async () => {
  const map = scratchFile('mine.lay', '%%%%%%%%%\r\n%P.....o%\r\n%%%%%%%%%\r\n');
  const terminal = launch(['appman', '--map', map, '--speed', '4']);
  await terminal.waitFor(words('appman.coinsLeft', { coins: 6 }));
  terminal.press('right');
  await terminal.waitFor(`${words('appman.status.level')} 2`);
});

test('a bad map is refused with its line and column', async () => {
  const map = scratchFile('bad.txt', '#####\n#P#.#\n#####\n');
  const terminal = launch(['appman', '--map', map]);
  expect((await terminal.ended()).exitCode).not.toBe(0);
  await terminal.waitFor(pattern('appman.map.at', { line: 2, column: 4 }));
});
