import { expect, test } from 'vitest';
import { scratchFile } from './support/cli.ts';
import { launch } from './support/terminal.ts';
import { ENGLISH, inOrder, pattern, words } from './support/words.ts';

const PROOFS = Object.keys(ENGLISH).filter((id) => id.startsWith('mines.hint.'));
const anyOf = (...ids) => new RegExp(ids.map((id) => pattern(id).source).join('|'));
const boardName = (width, height, name) =>
  words('mines.board.name', { width, height, mask: words('mines.board.mask', { name }) });
const paste = (text) => `\x1b[200~${text}\x1b[201~`;

test('hints alone win a no-guess game, which the review finds proved', async () => {
  const small = ['--width', '6', '--height', '6', '--mines', '6'];
  const terminal = launch(['mines', ...small, '--no-guess', '--wrap', '--seed', 'a']);
  await terminal.waitFor(words('mines.play.openNoGuess'));
  terminal.press('space');
  for (;;) {
    const [state] = await terminal.waitFor(anyOf('mines.play.toGoNoGuess', 'mines.result.cleared'));
    if (state === words('mines.result.cleared')) break;
    terminal.press('i');
    await terminal.waitFor(anyOf(...PROOFS));
    // The odds, on and off again, put away what is left of the hint.
    terminal.press('space', 'o', 'o');
  }
  const allSolved = pattern('mines.result.share', { done: /(?<n>\d+)/, total: /\k<n>\b/ });
  await terminal.waitFor(
    inOrder(
      words('mines.result.threeBv'),
      allSolved,
      words('results.noRecord'),
      words('records.mark.hints'),
    ),
  );
  terminal.press('e');
  const [proved, forced, needless] = ['proved', 'forced', 'needless'].map((id) =>
    words(`mines.review.${id}Count`),
  );
  await terminal.waitFor(new RegExp(`${proved} [1-9]\\d* +${forced} 0 +${needless} 0`));
});

test('an imported board shows its odds, and the review names the cell that was missed', async () => {
  const terminal = launch(['mines', '--file', scratchFile('b.txt', '..1*.\n.....\n')]);
  await terminal.waitFor(boardName(5, 2, 'square'));
  terminal.press('o');
  await terminal.waitFor(inOrder('20%', pattern('mines.odds.safeCells')));
  terminal.press('up', 'right', 'space');
  await terminal.clickOn(words('mines.command.review'));
  const risk = words('mines.review.risk', { percent: 20, hitMine: true });
  await terminal.waitFor(words('mines.review.needless', { cell: '3,0', risk, missed: '4,0' }));
});

test('a pasted position is analysed, and a faulty one is explained', async () => {
  const terminal = launch(['mines']);
  await terminal.waitFor('9×9');
  terminal.type(paste('3x1x1\rH1H'));
  const guess = pattern('mines.odds.markedGuess', { cell: /[02],0/ });
  await terminal.waitFor(
    inOrder(words('mines.analysis.title'), pattern('mines.odds.mustGuess', { guess, risk: 50 })),
  );
  terminal.type(paste('3x1x1\rH3H'));
  const cause = words('mines.impossible.tooHigh', { clue: 3, cell: '1,0', covered: 2 });
  await terminal.waitFor(words('mines.impossible.brief', { cause }));
  terminal.press('b');
  await terminal.waitFor(boardName(9, 9, 'square'));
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
  await terminal.waitFor(boardName(9, 9, 'cross'));
});

test('a no-guess board that cannot be made is refused, with the reason', async () => {
  const terminal = launch(['mines', '--width', '2', '--height', '2', '--mines', '1', '--no-guess']);
  await terminal.waitFor(words('mines.play.openNoGuess'));
  terminal.press('space');
  await terminal.waitFor(pattern('mines.generate.noLayout', { mines: 1 }));
  expect(terminal.screen()).toContain(words('game.instructions'));
});
