import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { DIRECTIONS } from '../src/engine/direction.ts';
import { Random } from '../src/engine/random.ts';
import { scratchFolder, until } from './support/cli.ts';
import { launch } from './support/terminal.ts';

test('standing still loses, and the log holds what the ghosts decided', async () => {
  const log = path.join(scratchFolder(), 'log');
  const terminal = launch(['appman', '--seed', 'a', '--speed', '20', '--log', log]);
  await terminal.waitFor(/Caught by (Crash|Spam|Glitch|Lag)/);
  terminal.press('f1');
  expect((await terminal.ended()).exitCode).toBe(0);
  expect(terminal.restored).toBe(true);
  const lines = fs.readFileSync(log, 'utf8');
  expect(lines).toContain('Crash at 1,1 goes right: larger gap');
  expect(lines).toContain('catches App-Man');
});

test('wandering through an empty maze collects every coin and wins', async () => {
  const terminal = launch(['appman', '--layout', 'pocket', '--ghosts', '0', '--speed', '20']);
  await terminal.waitFor('42 coins left');
  const random = new Random('wander');
  const wanderUntilWon = () => {
    terminal.press(random.pick(DIRECTIONS));
    return terminal.screen().includes('Maze cleared!');
  };
  await until(wanderUntilWon, () => terminal.screen());
  expect(terminal.screen()).toContain('42/42');
});
