import { expect, test } from 'vitest';
import { openArcade, openGame } from '../../../../../test/support/arcade.ts';
import { words } from '../../../../../test/support/words.ts';
import { HOUSE } from '../../../../engine/game.ts';
import { requestFor, startMatch } from '../../../../engine/headless.ts';
import { toReplay } from '../../../../engine/replay.ts';
import { generate } from '../../generator/generate.ts';
import { mines } from '../../rules/game.ts';
import { pointOf } from '../../rules/grid.ts';
import { EFFECTS } from '../effects.ts';
import { RacePresenter } from './presenter.ts';

async function raceAlone(options = {}) {
  const game = await openGame('mines', { options: { mode: 'race', ...options } });
  await game.wait(100);
  const { layout } = game.match().state.racers[0].game;
  const open = (cell) => {
    for (const phase of ['press', 'release'])
      game.point({ phase, button: 'left', target: { cell } });
  };
  return { ...game, layout, open };
}

function raceOfForty() {
  const request = requestFor(mines, { options: { mode: 'race', size: 'expert' } });
  const names = Array.from({ length: 40 }, (_, seat) => `P${seat}`);
  const match = startMatch(mines, { ...request, names });
  const deal = generate({ ...match.observe(0), seed: 'a', noGuess: true });
  match.act(HOUSE, { type: 'deal', ...deal });
  match.act(HOUSE, { type: 'go' }, 3000);
  return { match, deal, request };
}

test.each([
  [[0, 100], 'racing'],
  [[0, 9000], 'racing'],
  [[0, 100, 800], 'resigned'],
])('presses of Give up at %j ms leave a run %s', (presses, status) => {
  const { match } = raceOfForty();
  let now = 0;
  const presenter = new RacePresenter({
    room: {},
    view: () => match.observe(0),
    act: (action) => match.act(0, action),
    elapsed: () => now,
    notify() {},
  });
  const giveUp = presenter.commands().find(({ id }) => id === 'resign');
  for (now of presses) giveUp.run();
  expect(match.observe(0).race.racers[0].status).toBe(status);
});

test('gives no help, even if it was switched on for classic games', async () => {
  const game = await raceAlone({ odds: true, solver: 'equations' });
  game.press('i', 'o', 'v', 'p');
  game.paste('2x1x1\n1H');
  await game.wait(500);
  const { odds, verdicts, equations, evidence, view } = game.scene().board;
  expect([odds, verdicts, equations, evidence].filter(Boolean)).toEqual([]);
  expect([view.width, view.status, game.marks()]).toEqual([9, 'playing', ['chosenSeed']]);
});

test('alone, a mine is heard, and its penalty is in the record', async () => {
  const game = await raceAlone();
  game.setPreferences({ effects: true });
  game.open(game.layout.indexOf(1));
  expect(game.text()).toContain(words('mines.race.penalty', { seconds: 10 }));
  expect(game.heard).toEqual([EFFECTS.explode]);
  await game.wait(2000);
  for (const [cell, mined] of game.layout.entries()) {
    if (!mined && game.view().clues[cell] === null) game.open(cell);
  }
  await game.wait(2000);
  const { startedMs, endedMs } = game.view();
  const ms = endedMs - startedMs + 10_000;
  expect(await game.records('mines')).toMatchObject([{ won: true, ms }]);
});

test("a replay shows each racer's own run, beside an expert board at 80×24", async () => {
  const { match, deal, request } = raceOfForty();
  match.act(39, { type: 'flag', ...pointOf(match.observe(0), deal.mines[0]) }, 4000);
  match.act(0, { type: 'resign' }, 5000);
  const arcade = openArcade();
  await arcade.watch(toReplay(match, request.options));
  arcade.press('end');
  expect(arcade.scene().board.view.flags).toBe(0);
  arcade.driver().watchSeat(39);
  expect(arcade.scene().board.view.flags).toBe(1);
  const text = arcade.text({ colours: 'none', ascii: true });
  expect(text).toMatch(/>1 P39 +\d+%/);
  expect(text).toMatch(/\+-{60}\+/);
});
