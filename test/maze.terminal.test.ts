import { expect, test } from 'vitest';
import { winningRoute } from '../src/games/maze/bots/route.fixture.ts';
import { run, scratchFile } from './support/cli.ts';
import { linkOn } from './support/room-screens.ts';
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

test('a generator is watched, and then two solvers side by side', async () => {
  const terminal = launch(['maze', '--seed', 'a', '--generator', 'prim']);
  await terminal.waitFor('Pick ends');
  terminal.press('g', 'g', 'end');
  await terminal.waitFor(/Generator Eller[\s\S]*Made in 189 steps/);
  terminal.press('b', 'enter', 'enter', 'c', 'end');
  await terminal.waitFor(/Backtracker +not always shortest +Breadth-first[\s\S]*arrived first/);
});

test('a file opens with its ends, and mud lengthens the way', async () => {
  const file = scratchFile('maze.txt', '#####\n#S G#\n#####\n');
  const terminal = launch(['maze', '--file', file, '--solver', 'dijkstra']);
  await terminal.waitFor(/Start 1,1 +Goal 3,1/);
  terminal.press('down', 'right', 'right', 'e', 'e', 'space', 'enter');
  await terminal.waitFor('Found a path of length 6');
});

test('a race in a room is won by keys typed ahead, and the server times the other out', async () => {
  const flags = ['--width', '2', '--height', '2', '--clock', 'tight', '--fog', '--name', 'Ana'];
  const host = launch(['host', 'maze', '--port', '0', ...flags]);
  const guest = launch(['join', await linkOn(host), '--name', 'Bo']);
  await host.waitFor('Bo');
  host.press('enter');
  await host.waitFor('Reach G');
  // Whatever the walls, this reaches the far corner.
  host.press('right', 'down', 'left', 'up', 'down', 'right');
  await guest.waitFor(/Bo +out of time/);
  await host.waitFor('You win the race');
});
