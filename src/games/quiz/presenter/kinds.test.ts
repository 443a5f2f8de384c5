import { expect, test } from 'vitest';
import { openGame } from '../../../../test/support/arcade.ts';
import { inOrder, words } from '../../../../test/support/words.ts';
import { OF_KIND } from '../questions/kinds/kinds.fixture.ts';
import { bankOf } from '../rules/quiz.fixture.ts';

const EIGHT = [...'12345678'].map((n) => `item ${n}`);
const MODES = ['classic', 'party'];

async function atQuestion(question, mode = 'party') {
  const options = { mode, seconds: 5 };
  const game = await openGame('quiz', { options, files: { bank: bankOf([question]) } });
  await game.wait(1000);
  const keyOf = (text) => String(game.view().question.choices.indexOf(text) + 1);
  return { ...game, pick: (...texts) => game.press(...texts.map(keyOf)) };
}

function clickOn(game, text) {
  const lines = game.text().split('\n');
  const y = lines.findLastIndex((line) => line.includes(text));
  game.click(lines[y].indexOf(text), y);
}

const RIGHT = words('quiz.feedback.right');

test.each(MODES)('%s: letters, spaces and pastes are typed, and run no shortcut', async (mode) => {
  const game = await atQuestion(OF_KIND.text, mode);
  game.press('enter', 'q', '?', 'x', 'ctrl-u', 's', 'ã', 'o', 'space', 'm', 'backspace');
  game.paste('paulo');
  expect(game.text()).toContain('são paulo_');
  game.press('enter');
  expect(game.text()).toMatch(inOrder('São Paulo / Sao Paulo', 'são paulo', RIGHT));
});

test.each(MODES)('%s: the key bar offers help only while its key would not type', async (mode) => {
  const game = await atQuestion(OF_KIND.text, mode);
  const help = `? ${words('menu.help')}`;
  expect(game.text()).not.toContain(help);
  game.press('x', 'enter');
  expect(game.text()).toContain(help);
});

test('what is no number is refused, and stays to be mended', async () => {
  const game = await atQuestion(OF_KIND.number);
  game.press(...'3,14m', 'enter');
  expect(game.text()).toMatch(inOrder('3,14m_', words('quiz.refusal.typeNumber')));
  game.press('backspace', 'enter');
  expect(game.text()).toMatch(inOrder('3.14159 ± 0.005', RIGHT));
});

test.each(MODES)('%s: typing on past the time neither quits nor moves on', async (mode) => {
  const game = await atQuestion(OF_KIND.text, mode);
  await game.wait(4500);
  game.press('a');
  await game.wait(600);
  game.press('q', 'space', 'enter');
  expect([game.menu(), game.view().phase]).toEqual([undefined, 'reveal']);
  expect(game.text()).toContain(words('quiz.feedback.late'));
  game.press('enter');
  expect(game.view().phase).not.toBe('reveal');
});

test.each(MODES)('%s: all that apply waits for Send, and a second click unmarks', async (mode) => {
  const game = await atQuestion(OF_KIND.all, mode);
  for (const text of ['two', 'nine', 'three', 'nine']) clickOn(game, text);
  expect(game.text().match(/■ \w+/g).sort()).toEqual(['■ three', '■ two']);
  clickOn(game, words('quiz.key.send'));
  expect(game.text()).toContain(RIGHT);
});

test('an order is sent only whole, can be undone, and is shown sorted', async () => {
  const game = await atQuestion(OF_KIND.order);
  game.pick('nibble', 'track');
  game.press('enter', 'backspace');
  game.pick('sector', 'byte', 'track');
  expect(game.text()).toContain('2 sector');
  game.press('enter');
  const own = (place) => words('quiz.card.youPlaced', { own: place });
  expect(game.text()).toMatch(
    inOrder('✓', 'nibble', '✗', 'byte', own(3), 'sector', own(2), '✓', 'track'),
  );
});

test('a match fills its prompts from the top, and may use a choice twice', async () => {
  const game = await atQuestion(OF_KIND.match);
  game.pick('pages', 'mail');
  game.press('backspace');
  expect(game.text()).toMatch(inOrder('HTTP → pages', '▶ SSH → …'));
  game.pick('shells', 'pages', 'mail');
  game.press('enter');
  expect(game.text()).toMatch(inOrder('HTTPS → pages', RIGHT));
});

test.each(MODES)('%s: eight pairs fit 80 by 24', async (mode) => {
  const prompts = EIGHT.map((item) => `left ${item}`);
  const question = { ...OF_KIND.match, prompts, choices: EIGHT, correct: [...EIGHT.keys()] };
  const game = await atQuestion(question, mode);
  expect(game.text()).toContain(question.text);
  expect(game.text().match(/item \d/g)).toHaveLength(16);
});

test('typing scrolls a long question down to its field', async () => {
  const game = await atQuestion({ ...OF_KIND.text, text: 'line\n'.repeat(40) });
  game.text();
  game.press(...'rio');
  expect(game.text()).toContain('rio_');
});

test('at one keyboard, each player starts with an empty field and sees their answer', async () => {
  const files = { bank: bankOf([OF_KIND.text]) };
  const game = await openGame('quiz', { options: { opponent: 'human' }, files });
  for (const text of ['rio', 'lima']) {
    await game.wait(1000);
    game.press(...text, 'enter');
    expect(game.scene().card.choices[1].text).toBe(text);
    await game.wait(500);
    game.press('enter');
  }
});
