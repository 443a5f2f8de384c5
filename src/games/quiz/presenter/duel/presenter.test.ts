import { expect, test } from 'vitest';
import { openGame } from '../../../../../test/support/arcade.ts';
import { inOrder, words } from '../../../../../test/support/words.ts';
import { shownName } from '../../../../ui/player-names.ts';
import { bankOf, LONG_QUESTION, QUESTIONS, question } from '../../rules/quiz.fixture.ts';

async function atQuestion(bank = bankOf(QUESTIONS), options = { opponent: 'human' }) {
  const game = await openGame('quiz', { options, files: { bank } });
  await game.wait(1000);
  return game;
}

function placeOf(game, text) {
  const lines = game.text().split('\n');
  const y = lines.findIndex((line) => line.includes(text));
  return [lines[y].indexOf(text), y];
}

test.each([
  [['b'], 1],
  [['C'], 2],
  [['4'], 3],
  [['down', 'down', 'enter'], 1],
  [['up', 'space'], 3],
])('%j answers choice %i', async (keys, choice) => {
  const game = await atQuestion();
  game.press(...keys);
  expect(game.view().reveal.choice).toBe(choice);
});

test('a stray letter or Enter neither answers nor quits', async () => {
  const game = await atQuestion();
  game.press('enter', 'e', 'q');
  expect(game.view().phase).toBe('question');
  expect(game.text()).toContain(words('quiz.answerWith', { letters: 'A–D' }));
});

test('a click answers, the pawn walks, and Enter passes the turn', async () => {
  const game = await atQuestion();
  const { roll } = game.view();
  game.click(...placeOf(game, 'Bullseye'));
  expect(game.text()).toMatch(
    inOrder('✓', 'Bullseye', 'Because of reason', words('quiz.feedback.right')),
  );
  await game.wait(350);
  expect(game.scene().pawns[0].square).toBe(2);
  await game.wait(1500);
  expect(game.scene().pawns[0].square).toBe(roll + 2);
  game.press('enter');
  await game.wait(1000);
  expect(game.text()).toContain(words('quiz.duel.yourTurn', { name: shownName('Player 2') }));
});

test('eight choices and their explanation fit beside the board', async () => {
  const choices = [...'12345678'].map((number) => `Pick ${number}`);
  const game = await atQuestion(bankOf([question(1, { choices })]));
  game.press('h');
  for (const text of [...choices, 'Because of reason 1.', words('quiz.duel.go')])
    expect(game.text()).toContain(text);
});

test('all of a very long question can be reached, inside an unbroken frame', async () => {
  const game = await atQuestion(bankOf([LONG_QUESTION]));
  const readAll = () => {
    let seen = '';
    for (let page = 0; page < 10; page++) {
      const { glyphs } = game.paint();
      for (let y = 4; y < 21; y++)
        expect(glyphs.slice(y * 80 + 78, y * 80 + 80)).toEqual([' ', '│']);
      seen += game.text();
      game.press('page-down');
    }
    return seen;
  };
  expect(game.text()).toContain(words('key.pageDown'));
  const seen = readAll();
  for (const text of ['<b>bold</b>', 'end?', ...[...'12345678'].map((n) => `stop${n}`)]) {
    expect(seen).toContain(text);
  }
  game.press('a');
  expect(game.text()).toContain('Finis.');
});

test('in a replay, no question is offered to whoever watches', async () => {
  const game = await atQuestion();
  await game.wait(2000);
  await game.watch(game.replay());
  await game.wait(1200);
  expect(game.scene()).toMatchObject({
    prompt: words('quiz.duel.asking', { name: shownName('Player 1') }),
    card: { answerable: false },
  });
});

test('paints at any size', async () => {
  const game = await atQuestion();
  for (const width of [50, 79, 100, 160, 300]) {
    for (const height of [15, 24, 31, 90]) {
      expect(game.text({ width, height, ascii: true, colours: 'none' })).toMatch(/\[.\] Bullseye/);
    }
  }
});

test('says what was skipped in a bank that an older version stored', async () => {
  const skipped = [{ where: 'question 3', reason: 'no choice is right' }];
  const game = await atQuestion({ ...bankOf(QUESTIONS), skipped });
  const first = words('quiz.remark', skipped[0]);
  expect(game.text()).toContain(words('quiz.leftOut', { count: 1, first }));
});
