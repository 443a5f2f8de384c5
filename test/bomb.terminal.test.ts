import { expect, test } from 'vitest';
import { answersFor } from '../src/games/bomb/rules/game.fixture.ts';
import { launch } from './support/terminal.ts';
import { words } from './support/words.ts';

test('a game is won by typing, after one wrong instruction', async () => {
  const easyWithAnHour = ['--mode', 'custom', '--clock', '3600'];
  const terminal = launch(['bomb', ...easyWithAnHour, '--seed', 'journey', '--speed', '25']);
  await terminal.clickOn(words('bomb.tutorial.skip'));
  terminal.type('T2B1M1:x\r');
  await terminal.waitFor(`${words('bomb.errors')} 1`);
  for (const [index, answer] of answersFor('easy', 'journey').entries()) {
    await terminal.waitFor(new RegExp(`›M${index + 1} `));
    terminal.type(`M${index + 1}:${answer}\r`);
    await terminal.waitFor(`${words('bomb.status.defused')} ${index + 1}/6`);
  }
  await terminal.waitFor(words('bomb.headline.defused'));
});

test('a game is lost when the clock runs out', async () => {
  const terminal = launch(['bomb', '--speed', '50', '--no-guide']);
  await terminal.waitFor(words('bomb.headline.exploded'));
  expect(terminal.screen()).toContain(' 0:00 ');
});

test('q quits in the middle of a command', async () => {
  const terminal = launch(['bomb', '--difficulty', 'hard', '--no-guide']);
  await terminal.clickOn(`T4 ${words('bomb.tedax.free')}`);
  terminal.type('pp');
  await terminal.waitFor('T4:pp');
  terminal.type('q');
  expect((await terminal.ended()).exitCode).toBe(0);
  expect(terminal.restored).toBe(true);
});
