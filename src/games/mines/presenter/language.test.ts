import { beforeEach, expect, test, vi } from 'vitest';
import { openArcade, openGame } from '../../../../test/support/arcade.ts';
import { speakPseudoLanguage, untranslated } from '../../../../test/support/pseudo-language.ts';
import { Random } from '../../../engine/random.ts';
import { translate } from '../../../ui/language.ts';
import { hintFor } from '../hints/hint.ts';
import { layoutAfter, newMatch } from '../rules/board.fixture.ts';
import { mines } from '../rules/game.ts';
import { pointOf } from '../rules/grid.ts';
import { MASKS } from '../rules/mask.ts';
import { ui } from './index.ts';

const { mined, safe } = layoutAfter({ x: 4, y: 4 }, {}, 'a');

beforeEach(speakPseudoLanguage);

function expectTranslated(texts, allowed = []) {
  expect(untranslated(texts.map(translate).join('\n'), allowed)).toEqual([]);
}

/** A game that checks its screen, wide and narrow, and its commands' labels after every step. */
async function checkedGame(options = {}, { files, allowed = [] } = {}) {
  const game = await openGame('mines', { options, seed: 'a', files });
  const check = () => {
    const labels = game
      .presenter()
      .commands()
      .map(({ label }) => label);
    expectTranslated([game.text(), game.text({ width: 50 }), ...labels], allowed);
  };
  const step = async (input, isDone = () => true) => {
    input();
    check();
    await game.wait(50);
    await vi.waitFor(() => expect(isDone()).toBeTruthy());
    check();
  };
  const click = (cell, button) => {
    for (const phase of ['press', 'release']) game.point({ phase, button, target: { cell } });
  };
  check();
  return {
    ...game,
    key: (key, isDone) => step(() => game.press(key), isDone),
    clickCell: (cell, button = 'left') => step(() => click(cell, button)),
    pasteText: (text, isDone) => step(() => game.paste(text), isDone),
  };
}

test('play, with its tools, refusals, hints, odds and equations', async () => {
  const game = await checkedGame({ forgiving: true });
  for (const key of ['c', 'o', 'o', 'v', 'v', 'v', 't', 't', 'space']) await game.key(key);
  await game.clickCell(mined[0].cell, 'right');
  await game.clickCell(mined[0].cell);
  await game.key('i', () => game.scene().evidence);
  await game.key('o', () => game.scene().odds);
  await game.key('o');
  await game.key('v', () => game.scene().verdicts);
  await game.key('v', () => game.scene().equations.rows.length);
});

test.each([
  [{ assist: true, mask: 'knight', wrap: true }, ['c', 'r', 'space', 'c']],
  [{ noGuess: true }, ['space', 'left']],
  [{ mask: 'xo' }, []],
])('play with %j', async (options, keys) => {
  const game = await checkedGame(options);
  for (const key of keys) await game.key(key);
});

test('an imported board', async () => {
  const file = { kind: 'board', width: 3, height: 2, mines: [0] };
  await checkedGame({}, { files: { file } });
});

test.each([
  ['a loss', {}, [safe[0], mined[0]]],
  ['a win', {}, safe],
  ['a win with a mistake', { forgiving: true }, [mined[0], ...safe]],
])('%s, its review and its results', async (_, options, clicks) => {
  const game = await checkedGame(options);
  await game.key('space');
  for (const { cell } of clicks) {
    if (game.view().clues[cell] === null) await game.clickCell(cell);
  }
  const { headline, facts } = game.presenter().summary();
  expectTranslated([headline, ...facts.flatMap(({ label, value }) => [label, value])]);
  await game.key('e', () => game.scene().faces);
  for (const _click of game.view().history.clicks) await game.key('left');
  for (const _click of game.view().history.clicks) await game.key('right');
});

test('the mask editor', async () => {
  const game = await checkedGame({}, { allowed: [MASKS.square, 'ox', 'xo'] });
  for (const key of ['m', 'c', 'x', 'space', 'left', 'space']) await game.key(key);
});

test('a pasted position, and each fault in one', async () => {
  const game = await checkedGame();
  await game.key('p', () => game.scene().odds);
  await game.pasteText('4x1x1\nH1HH', () => game.scene().view.width === 4);
  await game.key('i', () => game.scene().evidence);
  const faults = ['', '*.', '*?', '1H', '0x1x1', '2x2x1\n1H', '2x1x1\n1Z', '2x1x1\n1HH'];
  for (const text of [...faults, '3x1x1\nH3H', '3x1x1\n0H1', '3x1x2\nH1H']) {
    await game.pasteText(text, () => game.presenter().message().colour === 'bad');
  }
});

test('the options, the instructions and the other pages', async () => {
  const { modes, fields } = mines.options;
  const choices = [...modes, ...fields, ...fields.flatMap((field) => field.choices ?? [])];
  expectTranslated([
    ...[...choices, ...ui.shortcuts].flatMap(({ label, help }) => [label, help]),
    ...ui.instructions.flatMap(({ heading, paragraphs }) => [heading, ...paragraphs]),
    ...ui.about,
    ...ui.preview({ size: 'random' }),
  ]);
  const arcade = openArcade();
  for (const path of ['mines/menu', 'mines/options']) {
    await arcade.go(path);
    expectTranslated([arcade.text()], ['Tickcade']);
  }
});

test.each(['champion', 'solver', 'random'])('the reasons of %s, and its refusals', (name) => {
  const said = [];
  for (const seed of 'abcdef') {
    const match = newMatch({ mines: 20, forgiving: true }, seed);
    const player = mines.bots.find((bot) => bot.name === name).create(new Random(seed));
    for (let turn = 0; turn < 100 && !match.isOver; turn++) {
      const { action, reason } = player.decide(match.observe(0));
      said.push(reason, mines.act(match.state, { seat: 0, action, ms: 0 }, () => {}) ?? '');
    }
  }
  expectTranslated(said);
});

test('every hint of some crowded games', () => {
  const hints = [];
  for (const seed of 'abcd') {
    const match = newMatch({ mines: 20, forgiving: true, firstClick: 'fixed' }, seed);
    const act = (type, cell) => match.act(0, { type, ...pointOf(match.setup, cell) });
    while (!match.isOver) {
      const hint = hintFor({ position: match.observe(0), near: 0, hintedMines: [] });
      hints.push(hint.text);
      for (const cell of hint.mines) act('flag', cell);
      for (const cell of hint.guess === undefined ? hint.safe : [hint.guess]) act('open', cell);
    }
  }
  expect(new Set(hints.map(({ id }) => id)).size).toBeGreaterThan(7);
  expectTranslated(hints);
});
