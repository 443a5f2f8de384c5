import { expect, test } from 'vitest';
import { winningRoute } from '../src/games/maze/route.fixture.ts';
import { run } from './support/cli.ts';
import { launch } from './support/terminal.ts';

test('exploring: click two ends, watch the search, step back and make a new maze', async () => {
  const terminal = launch(['maze', '--seed', 'a', '--speed', '1000']);
  await terminal.waitFor('Choose a cell for the start');
  terminal.click(3, 2);
  terminal.click(75, 20);
  await terminal.waitFor(/Start 0,0 +Goal 18,9/);
  await terminal.clickOn('Enter Search');
  await terminal.waitFor(`Found a path of ${winningRoute({}, 'a').length} moves: none is shorter`);
  terminal.press('left');
  await terminal.waitFor(/Push (17,9|18,8)/);
  terminal.press('b', 'n');
  await terminal.waitFor(/Start none +Goal none/);
  terminal.press('ctrl-c');
  await terminal.ended();
  expect(terminal.restored).toBe(true);
});

test('a race is won by the shortest way', async () => {
  const terminal = launch(['maze', '--mode', 'race', '--seed', 'b']);
  await terminal.waitFor('Reach G');
  terminal.press(...winningRoute({}, 'b'));
  await terminal.waitFor(/Score +100/);
  expect(terminal.screen()).toContain('A perfect run');
});

test('a race in fog is given up', async () => {
  const terminal = launch(['maze', '--mode', 'race', '--fog', '--ascii']);
  await terminal.waitFor('Reach G');
  expect(terminal.screen()).toMatch(/^[ -~\n]*$/);
  terminal.press('0');
  await terminal.waitFor(/Score +0/);
  expect(terminal.screen()).toContain('You gave up');
});

test('a size past the limit is named', () => {
  const { status, stderr } = run(['maze', '--width', '501']);
  expect(status).toBe(2);
  expect(stderr).toContain('from 2 to 500');
});
