import { expect, test } from 'vitest';
import { winningRoute } from '../src/games/maze/bots/route.fixture.ts';
import { run, scratchFile } from './support/cli.ts';
import { linkOn } from './support/room-screens.ts';
import { launch } from './support/terminal.ts';
import { inOrder, pattern, words } from './support/words.ts';

const ends = (start, goal) =>
  inOrder(`${words('maze.label.start')} ${start} ${words('maze.label.goal')} ${goal}`);
const score = (points) => inOrder(`${words('maze.result.score')} ${points}`);

test('exploring: click two ends, watch the search, step back and make a new maze', async () => {
  const terminal = launch(['maze', '--seed', 'a', '--speed', '1000']);
  await terminal.waitFor(words('maze.edit.chooseStart'));
  terminal.click(3, 2);
  terminal.click(75, 20);
  await terminal.waitFor(ends('0,0', '18,9'));
  await terminal.clickOn(`${words('key.enter')} ${words('maze.command.solve')}`);
  await terminal.waitFor(
    words('maze.search.foundShortest', { hasMud: false, found: winningRoute({}, 'a').length }),
  );
  terminal.press('left');
  await terminal.waitFor(pattern('maze.search.push', { here: /17,9|18,8/, end: 'none' }));
  terminal.press('b', 'n');
  await terminal.waitFor(words('maze.edit.chooseStart'));
  terminal.press('ctrl-c');
  await terminal.ended();
  expect(terminal.restored).toBe(true);
});

test('a race is won by the shortest way', async () => {
  const terminal = launch(['maze', '--mode', 'race', '--seed', 'b']);
  await terminal.waitFor(pattern('maze.race.begin'));
  terminal.press(...winningRoute({}, 'b'));
  await terminal.waitFor(score(100));
  expect(terminal.screen()).toContain(words('maze.race.perfect'));
});

test('a race in fog is given up', async () => {
  const terminal = launch(['maze', '--mode', 'race', '--fog', '--ascii']);
  await terminal.waitFor(pattern('maze.race.begin'));
  expect(terminal.screen()).toMatch(/^[ -~\n]*$/);
  terminal.press('0');
  await terminal.waitFor(score(0));
  expect(terminal.screen()).toContain(words('maze.race.resigned'));
});

test('a size past the limit is named', () => {
  const { status, stderr } = run(['maze', '--width', '501']);
  expect(status).toBe(2);
  expect(stderr).toMatch(pattern('option.notWhole', { min: 2, max: 500 }));
});

test('a generator is watched, and then two solvers side by side', async () => {
  const terminal = launch(['maze', '--seed', 'a', '--generator', 'prim']);
  await terminal.waitFor(words('maze.command.solve'));
  terminal.press('g', 'g', 'end');
  await terminal.waitFor(
    inOrder(words('maze.generator.eller'), pattern('maze.build.done', { steps: 189 })),
  );
  terminal.press('b', 'enter', 'c', 'end');
  await terminal.waitFor(
    inOrder(
      `${words('maze.solver.backtracker')} ${words('maze.guarantee.none')} ${words('maze.solver.breadthFirst')}`,
      pattern('maze.compare.first'),
    ),
  );
});

test('a file opens with its ends, and mud lengthens the way', async () => {
  const file = scratchFile('maze.txt', '#####\n#S G#\n#####\n');
  const terminal = launch(['maze', '--file', file, '--solver', 'dijkstra']);
  await terminal.waitFor(ends('1,1', '3,1'));
  terminal.press('down', 'right', 'right', 'e', 'e', 'space', 'enter');
  await terminal.waitFor(words('maze.search.foundShortest', { hasMud: true, found: 6 }));
});

test('a race in a room is won by keys typed ahead, and the server times the other out', async () => {
  const flags = ['--width', '2', '--height', '2', '--clock', 'tight', '--fog', '--name', 'Ana'];
  const host = launch(['host', 'maze', '--port', '0', ...flags]);
  const guest = launch(['join', await linkOn(host), '--name', 'Bo']);
  await host.waitFor('Bo');
  host.press('enter');
  await host.waitFor(pattern('maze.race.begin'));
  // Whatever the walls, this reaches the far corner.
  host.press('right', 'down', 'left', 'up', 'down', 'right');
  await guest.waitFor(inOrder(`Bo ${words('maze.result.outOfTime')}`));
  await host.waitFor(words('maze.race.youWin'));
});
