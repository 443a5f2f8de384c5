import { beforeEach, expect, test } from 'vitest';
import { openGame } from '../../../../test/support/arcade.ts';
import { speakPseudoLanguage, untranslated } from '../../../../test/support/pseudo-language.ts';
import { words } from '../../../../test/support/words.ts';
import { errorText } from '../../../engine/errors.ts';
import { botController, playOut, requestFor, startMatch } from '../../../engine/headless.ts';
import { setLanguage, translate } from '../../../ui/language.ts';
import { readMap } from '../formats/map-file.ts';
import { manifest } from '../manifest.ts';
import { ARCADE_LAYOUTS, CLASSIC_LAYOUTS } from '../mazes/layouts.ts';
import { CLASSIC } from '../rules/game.fixture.ts';
import { appman } from '../rules/game.ts';
import { GHOST_NAMES } from '../rules/ghosts/actors.ts';
import { ui } from './index.ts';
import { sitAt } from './seat.fixture.ts';

const NAMES = ['App-Man', 'Ada', 'test', ...GHOST_NAMES];
const DUEL = ['############', '#.Po     G #', '########## #', '#..........#', '############'];
const CORRIDOR = ['#############', '#P..........#', '#############'];

beforeEach(speakPseudoLanguage);

function expectTranslated(texts) {
  expect(texts.length).toBeGreaterThan(0);
  expect(untranslated([...new Set(texts.map(translate))].join('\n'), NAMES)).toEqual([]);
}

function wordsOf(presenter) {
  const status = presenter.status().flatMap(({ label, value }) => [label, value]);
  const commands = presenter.commands().map(({ label }) => label);
  return [presenter.message()?.text ?? '', ...status, ...commands];
}

function resultsOf(presenter) {
  const { headline, facts } = presenter.summary();
  const figures = facts.flatMap(({ label, value }) => [label, value]);
  return [
    headline,
    ...figures,
    presenter.scene().animations.banner?.text ?? '',
    ...wordsOf(presenter),
  ];
}

function causeOf(work) {
  try {
    work();
  } catch (error) {
    return errorText(error);
  }
  throw new Error(`Not refused: ${work}`);
}

test('the card, the options and the instructions', () => {
  const { modes, fields } = appman.options;
  const choices = [...modes, ...fields, ...fields.flatMap((field) => field.choices ?? [])];
  expectTranslated([
    manifest.card.title,
    manifest.card.blurb,
    ...choices.flatMap(({ label, help }) => [label, help]),
    ...ui.instructions.flatMap(({ heading, paragraphs }) => [heading, ...paragraphs]),
    ...ui.about,
  ]);
});

test.each([
  ['arcade, lost', {}, undefined, ''],
  ['arcade under X-ray', {}, undefined, 'x'],
  ['fright', {}, DUEL, 'right'],
  ['fright under X-ray', {}, DUEL, 'right x'],
  ['a bonus and the next level', {}, CORRIDOR, 'right'],
  ['practice', { practice: true }, undefined, 'left z r'],
  ['classic, lost', { mode: 'classic' }, undefined, 'up'],
  ['classic under X-ray', { mode: 'classic' }, undefined, 'x'],
  ['classic, won', { mode: 'classic' }, CORRIDOR, 'right'],
])('alone: %s', async (_, options, map, keys) => {
  const files = map ? { map } : {};
  const game = await openGame('appman', { options: { ...options, speed: 10 }, files });
  const screens = [game.text()];
  game.press(...keys.split(' '));
  for (let frame = 0; frame < 200 && !game.match().isOver; frame++) {
    screens.push(game.text(), ...wordsOf(game.presenter()));
    await game.wait(50);
  }
  const last = game.match().isOver ? resultsOf(game.presenter()) : [];
  expectTranslated([...screens, ...last]);
});

test.each([
  ['App-Man', 0, ARCADE_LAYOUTS.mainframe, {}],
  ['a ghost in the house', 3, ARCADE_LAYOUTS.mainframe, {}],
  ['a ghost that is eaten', 1, DUEL, {}],
  [
    'a ghost that loses',
    1,
    ['######', '#P.###', '# ####', '#   G#', '######'],
    { mode: 'classic' },
  ],
  ['a seat with no ghost', 4, CLASSIC_LAYOUTS.pocket, {}],
  ['a spectator', 'spectator', CLASSIC_LAYOUTS.pocket, { mode: 'classic' }],
])('in a room: %s', (_, seat, maze, changes) => {
  const { presenter, match, run, text } = sitAt(seat, maze, changes);
  const screens = [text(), ...wordsOf(presenter)];
  for (const steerer of [0, 1]) match.act(steerer, { type: 'steer', direction: 'right' });
  while (!match.isOver) {
    run(20);
    screens.push(text(), ...wordsOf(presenter));
  }
  expectTranslated([...screens, ...resultsOf(presenter)]);
});

test.each([
  ['lookahead', { layout: 'pocket', ghostSeats: 1 }],
  ['lookahead', { layout: 'pocket', mode: 'classic' }],
  ['lookahead', { mode: 'classic' }],
  ['random', {}],
])('the reasons of the %s bot with %j', async (name, options) => {
  const request = requestFor(appman, { options });
  const match = startMatch(appman, request);
  const bot = appman.bots.find((candidate) => candidate.name === name);
  const notes = [];
  await playOut(match, request, botController(bot, match), { cap: 6000, notes });
  expectTranslated(notes.map(([, reason]) => reason));
});

test('refusals and bad mazes', () => {
  const { match } = sitAt(1, DUEL);
  const maps = ['', '..', 'PP', 'P', 'P#.#\n####', 'P.GGGGG', 'P.\n.', 'P?', 'P\t.'];
  const tooManySeats = requestFor(appman, { options: { ghosts: 1, ghostSeats: 2 } });
  expectTranslated([
    match.act(0, { type: 'release' }),
    match.act(2, { type: 'release' }),
    ...[...maps, 'P\u00ad.', '.'.repeat(65)].map((map) => causeOf(() => readMap(Buffer.from(map)))),
    causeOf(() => appman.parseSetup({ ...CLASSIC, maze: ['P'] })),
    causeOf(() => appman.setup(tooManySeats)),
  ]);
});

test('the panel follows a change of language while nothing moves', () => {
  const { text } = sitAt(1, CORRIDOR);
  const english = words('appman.coinsLeft', { coins: 10 });
  expect(text()).not.toContain(english);
  setLanguage(undefined);
  expect(text()).toContain(english);
});
