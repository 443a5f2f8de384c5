import { expect, test } from 'vitest';
import { scratchFile } from './support/cli.ts';
import { launch } from './support/terminal.ts';

const paste = (text) => `\x1b[200~${text}\x1b[201~`;

test('hints alone win a no-guess game, which the review finds proved', async () => {
  const small = ['--width', '6', '--height', '6', '--mines', '6'];
  const terminal = launch(['mines', ...small, '--no-guess', '--wrap', '--seed', 'a']);
  await terminal.waitFor('logic can win');
  terminal.press('space');
  const HINT = /\+ is safe|So it is safe|so it is safe|marked !|each ! as well/;
  for (;;) {
    const [state] = await terminal.waitFor(/no need to guess|Board cleared/);
    if (state === 'Board cleared') break;
    terminal.press('i');
    await terminal.waitFor(HINT);
    terminal.press('space');
  }
  await terminal.waitFor(/3BV +(\d+) of \1\b[^$]*No record .*hints/);
  terminal.press('e');
  await terminal.waitFor(/Proved [1-9]\d* +Forced 0 +Needless 0/);
});

test('an imported board shows its odds, and the review names the cell that was missed', async () => {
  const terminal = launch(['mines', '--file', scratchFile('b.txt', '..1*.\n.....\n')]);
  await terminal.waitFor('5×2 square');
  terminal.press('o');
  await terminal.waitFor(/20%[^$]*safe cells, marked/);
  terminal.press('up', 'right', 'space');
  await terminal.clickOn('Review');
  await terminal.waitFor('Needless guess at 3,0 (20% risk, a mine): 4,0 was safe');
});

test('a pasted position is analysed, and a faulty one is explained', async () => {
  const terminal = launch(['mines']);
  await terminal.waitFor('9×9');
  terminal.type(paste('3x1x1\rH1H'));
  await terminal.waitFor(/Analysis[^$]*You must guess: \? at [02],0 is best, with 50% risk/);
  terminal.type(paste('3x1x1\rH3H'));
  await terminal.waitFor('Impossible: the 3 at 1,0');
  terminal.press('b');
  await terminal.waitFor('9×9 square');
});

test('a mask is drawn by keys and mouse, and then played', async () => {
  const terminal = launch(['mines']);
  await terminal.waitFor('9×9');
  terminal.press('m', 'c');
  const { x, y } = await terminal.waitFor(() => terminal.find('[x]'));
  terminal.press('up', 'space', 'down', 'down', 'space');
  terminal.click(x + 1 - 5, y);
  terminal.click(x + 1 + 5, y);
  await terminal.waitFor('.o./oxo/.o.');
  terminal.press('enter');
  await terminal.waitFor('9×9 cross');
});

test('a no-guess board that cannot be made is refused, with the reason', async () => {
  const terminal = launch(['mines', '--width', '2', '--height', '2', '--mines', '1', '--no-guess']);
  await terminal.waitFor('logic can win');
  terminal.press('space');
  await terminal.waitFor('Found no no-guess layout');
  expect(terminal.screen()).toContain('Instructions');
});
