import { beforeEach, expect, test } from 'vitest';
import { openGame } from '../../../../test/support/arcade.ts';
import { speakPseudoLanguage, untranslated } from '../../../../test/support/pseudo-language.ts';
import { pattern } from '../../../../test/support/words.ts';
import { HOUSE } from '../../../engine/game.ts';
import { requestFor, startMatch } from '../../../engine/headless.ts';
import { Random } from '../../../engine/random.ts';
import { setLanguage, translate } from '../../../ui/language.ts';
import { winningRoute } from '../bots/route.fixture.ts';
import { openFile } from '../formats/open-file.ts';
import { GENERATOR_IDS } from '../generators/index.ts';
import { maze } from '../rules/game.ts';
import { SOLVERS } from '../step-solvers/index.ts';
import { ui } from './index.ts';

/** The one that `openGame` uses, which the results show. */
const SEED = 'test';
const SMALL = { width: 5, height: 4, loops: 50 };
/** Wide enough for the sidebar, and for no word to be cut. */
const LARGE_WINDOW = { width: 140, height: 50 };

beforeEach(speakPseudoLanguage);

function expectTranslated(texts, allowed = []) {
  expect(texts.filter((text) => text === undefined)).toEqual([]);
  const shown = texts.map(translate).join('\n');
  expect(untranslated(shown, ['wasd', 'Tickcade', SEED, ...allowed])).toEqual([]);
}

function textsOf(presenter) {
  const { headline, facts } = presenter.summary();
  const items = [...presenter.status(), ...facts].flatMap(({ label, value }) => [label, value]);
  const commands = presenter.commands().flatMap(({ label, group }) => [label, group?.label ?? '']);
  return [headline, presenter.message().text, ...items, ...commands];
}

/** Checks the screen and the presenter now, and after each key. */
function play(game, ...keys) {
  expectTranslated([game.text(LARGE_WINDOW), ...textsOf(game.presenter())]);
  if (keys.length === 0) return;
  game.press(keys[0]);
  play(game, ...keys.slice(1));
}

function stepToTheEnd(game) {
  play(game, 'home', 'right');
  const canStep = () =>
    game
      .presenter()
      .commands()
      .some(({ id, disabled }) => id === 'step' && !disabled);
  while (canStep()) {
    expectTranslated(textsOf(game.presenter()));
    game.press('right');
  }
  play(game);
}

test('the options, instructions and shortcuts are messages', () => {
  const { modes, fields } = maze.options;
  const choices = fields.flatMap((field) => field.choices ?? []);
  const labelled = [...modes, ...fields, ...choices, ...ui.shortcuts];
  expectTranslated([
    ...labelled.flatMap(({ label, help = '' }) => [label, help]),
    ...ui.instructions.flatMap(({ heading, paragraphs }) => [heading, ...paragraphs]),
    ...ui.about,
  ]);
});

test('editing with each tool', async () => {
  const game = await openGame('maze', { options: SMALL });
  play(game, 'space', 'right', 'space', 'e', 'up', 'space', 'e', 'e', 'space', 'e', 'u', 'v');
  play(game, 'enter');
  game.point({ phase: 'press', button: 'left', target: undefined });
  play(game);
});

test.each(GENERATOR_IDS)('every step of the generator %s', async (generator) => {
  const game = await openGame('maze', { options: { ...SMALL, generator } });
  game.press('g');
  stepToTheEnd(game);
});

test.each(SOLVERS)(
  'every step of the solver $id, and its result beside another',
  async ({ id }) => {
    const game = await openGame('maze', { options: { ...SMALL, solver: id } });
    game.press('r', 'enter');
    stepToTheEnd(game);
    play(game, 'c', 'end');
  },
);

test.each([
  ['noPath', '#####\n#S#G#\n#####', []],
  ['missed', '#######\n#S    #\n#     #\n#  G  #\n#     #\n#     #\n#######', []],
  ['foundShortest', '#####\n#S G#\n#####', ['down', 'right', 'right', 'e', 'e', 'space']],
])('a search that ends with %s', async (id, text, edits) => {
  const file = await openFile(new TextEncoder().encode(text));
  const game = await openGame('maze', { options: { solver: 'wall-follower' }, files: { file } });
  play(game, ...edits, 'enter', 'end');
  setLanguage(undefined);
  expect(game.text()).toMatch(pattern(`maze.search.${id}`));
  speakPseudoLanguage();
  play(game, 'c', 'end');
});

test.each([
  [{ clock: 'stopwatch' }, 0],
  [{ rival: 'slow' }, 0],
  [{ rival: 'fast', fog: true }, 9000],
  [{ clock: 'tight' }, 9000],
])('a race with %o, begun after %i ms', async (options, ms) => {
  const game = await openGame('maze', { options: { ...SMALL, mode: 'race', ...options } });
  await game.wait(ms);
  play(game, ...(game.driver().isOver() ? [] : winningRoute(SMALL, SEED)));
  expect(game.driver().isOver()).toBe(true);
});

test('a dash at a fork, and giving up', async () => {
  const game = await openGame('maze', { options: { ...SMALL, mode: 'race', loops: 100 } });
  play(game, 'space', '0');
});

test('a race in a room, from every seat and for a spectator', () => {
  const names = ['Ann', 'Bo', 'Cy', 'Di'];
  const options = { ...SMALL, mode: 'race' };
  const match = startMatch(maze, { ...requestFor(maze, { options, seed: 'a' }), names });
  const route = winningRoute(SMALL, 'a');
  const moves = [
    ...[0, 1].flatMap((seat) => route.map((direction) => [seat, { type: 'move', direction }])),
    [2, { type: 'resign' }],
    [HOUSE, { type: 'time-up' }],
  ];
  for (const [seat, action] of moves) {
    expect(match.act(seat, action)).toBeUndefined();
    for (const viewer of [...names.keys(), 'spectator']) {
      const view = match.observe(viewer);
      const session = { view: () => view, options: () => options, elapsed: () => 0 };
      expectTranslated(textsOf(ui.present(session)), names);
    }
  }
});

test.each(['explore', 'race'])("refusals and the bots' reasons in %s", (mode) => {
  const options = { ...SMALL, mode, blocked: 40 };
  const match = startMatch(maze, requestFor(maze, { options, seed: 'a' }));
  const cells = Array.from({ length: 25 }, (_, cell) => ({ x: cell % 5, y: Math.floor(cell / 5) }));
  const actions = [
    ...['undo', 'idle', 'time-up'].map((type) => ({ type })),
    { type: 'remove', end: 'goal' },
    { type: 'move', direction: 'up' },
    ...cells.flatMap((at) => [
      { type: 'place', end: 'start', ...at },
      { type: 'place', end: 'goal', ...at },
      { type: 'paint', ground: 'block', ...at },
      { type: 'wall', side: 'up', stands: true, ...at },
    ]),
  ];
  const reasons = maze.bots.map(
    (bot) => bot.create(new Random('a')).decide(match.observe(0)).reason,
  );
  const refusals = actions.flatMap((action) => match.act(0, action) ?? []);
  expect(new Set(refusals.map(({ id }) => id)).size).toBeGreaterThan(3);
  expectTranslated([...reasons, ...refusals]);
});
