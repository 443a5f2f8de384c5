import { expect, test } from 'vitest';
import { layoutAfter, newMatch } from '../src/games/mines/rules/board.fixture.ts';
import { solve } from '../src/games/mines/solver/solve.ts';
import { run } from './support/cli.ts';
import { launch } from './support/terminal.ts';
import { inOrder, pattern, words } from './support/words.ts';

const MIDDLE = { x: 4, y: 4 };
const { mined, safe } = layoutAfter(MIDDLE, {}, 'a');

function keysBetween(from, to) {
  const along = (steps, back, forward) => Array(Math.abs(steps)).fill(steps < 0 ? back : forward);
  return [...along(to.x - from.x, 'left', 'right'), ...along(to.y - from.y, 'up', 'down')];
}

async function start(...flags) {
  const terminal = launch(['mines', '--seed', 'a', ...flags]);
  const { x, y } = await terminal.waitFor(() => terminal.find('[ ]'));
  const click = (cell, button) =>
    terminal.click(x + 1 + 5 * (cell.x - MIDDLE.x), y + 2 * (cell.y - MIDDLE.y), button);
  return { terminal, click };
}

test('is won by keys', async () => {
  const { terminal } = await start();
  const route = [MIDDLE, ...safe];
  terminal.press(
    ...route.flatMap((cell, n) => [...keysBetween(route[n - 1] ?? cell, cell), 'space']),
  );
  await terminal.waitFor(
    inOrder(words('mines.result.cleared'), words('mines.result.share', { done: 71, total: 71 })),
  );
});

test('is lost by mouse, after the timer has run by itself', async () => {
  const { terminal, click } = await start();
  click(MIDDLE);
  click(mined[0], 'right');
  await terminal.waitFor(
    new RegExp(`${words('mines.status.left')} 9 +${words('mines.status.time')} (?!0\\.[01])`),
  );
  click(mined[1]);
  await terminal.waitFor(words('mines.play.lost', { who: 'you' }));
  terminal.press('f1');
  expect((await terminal.ended()).exitCode).toBe(0);
});

test('the assist flags a mine that the worker has proved', async () => {
  const match = newMatch({}, 'a');
  match.act(0, { type: 'open', ...MIDDLE });
  const verdicts = solve(match.observe(0)).mined;
  const { terminal, click } = await start('--assist');
  click(MIDDLE);
  click(
    mined.find(({ cell }) => verdicts.has(cell)),
    'middle',
  );
  await terminal.waitFor(`${words('mines.status.left')} 9`);
});

test.each([
  [['--mines', '73'], pattern('mines.setup.noSpaceForOpening', { most: 72 })],
  [['--mask', 'ooo'], pattern('mines.mask.needsOneX', { centres: 0 })],
  [['--width', '201'], pattern('option.notWhole', { min: 2, max: 200 })],
])('%j is refused with its cause', (flags, cause) => {
  const { status, stderr } = run(['mines', ...flags]);
  expect(status).toBe(2);
  expect(stderr).toMatch(cause);
});
