import { expect, test } from 'vitest';
import { findBot } from '../../../engine/headless.ts';
import { Random } from '../../../engine/random.ts';
import { newMatch } from '../rules/board.fixture.ts';
import { mines } from '../rules/game.ts';
import { cellAt } from '../rules/grid.ts';
import { MASKS } from '../rules/mask.ts';

const GUESSES = ['endgame', 'unavoidable', 'lookAhead', 'safest', 'roughGuess'].map(
  (id) => `mines.bot.${id}`,
);

/** Plays a game, and checks that only a move that is called a guess ever hits a mine. */
function wins(bot: string, options, seed: string) {
  const match = newMatch(options, seed);
  const player = findBot(mines, bot).create(new Random(seed));
  while (!mines.isOver(match.state)) {
    const { action, reason } = player.decide(match.observe(0));
    const { board, layout } = match.state;
    const moves = board.moves;
    match.act(0, action);
    expect(board.moves).toBe(moves + 1);
    if (!layout[cellAt(board, action)]) continue;
    expect(GUESSES).toContain(reason.id);
    expect(reason.values.cell).toBe(`${action.x},${action.y}`);
    expect(reason.values.risk).toBeGreaterThan(0);
  }
  return match.results()[0].won;
}

test.each(Object.keys(MASKS))('on the %s mask, forgiving games get finished', (mask) => {
  for (const bot of ['champion', 'solver']) {
    const options = { mask, width: 9, height: 9, mines: 18, forgiving: true };
    expect(wins(bot, options, mask)).toBe(true);
  }
});

test('the champion wins more crowded games than elimination alone', () => {
  const options = { width: 8, height: 8, mines: 14, firstClick: 'safe' };
  const seeds = Array.from({ length: 300 }, (_, game) => `crowded-${game}`);
  const [champion, solver] = ['champion', 'solver'].map(
    (bot) => seeds.filter((seed) => wins(bot, options, seed)).length,
  );
  expect(champion).toBeGreaterThan(solver);
});
