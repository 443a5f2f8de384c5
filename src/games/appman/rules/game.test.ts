import { expect, test } from 'vitest';
import { pattern, words } from '../../../../test/support/words.ts';
import { checkConformance } from '../../../engine/conformance.ts';
import { botController, playOut, requestFor, startMatch } from '../../../engine/headless.ts';
import { english } from '../../../engine/messages.ts';
import { graphOf } from '../mazes/graph.ts';
import { CLASSIC_LAYOUTS } from '../mazes/layouts.ts';
import { terrainOf, tilesOf } from '../mazes/tiles.ts';
import { CLASSIC } from './game.fixture.ts';
import { appman } from './game.ts';

test('conforms to the engine', async () => {
  const scrambleSecrets = (state, random) => {
    for (const ghost of state.ghosts) ghost.roll = random.below(12);
    state.random = random.save();
  };
  expect(await checkConformance(appman, { scrambleSecrets })).toEqual([]);
});

test.each(Object.entries(CLASSIC_LAYOUTS))(
  'the %s maze is valid and has no dead end',
  (_, maze) => {
    expect(appman.parseSetup({ ...CLASSIC, maze }).maze).toEqual(maze);
    const terrain = terrainOf(maze);
    const open = [...tilesOf(terrain, '.'), ...tilesOf(terrain, ' ')];
    expect(open.filter((tile) => graphOf(maze).exits(tile).length < 2)).toEqual([]);
  },
);

test('four ghosts start in the corners, unless fewer are asked for', () => {
  const corners = (options) =>
    startMatch(
      appman,
      requestFor(appman, { options: { mode: 'classic', ...options } }),
    ).state.ghosts.map(({ x, y }) => `${x},${y}`);
  expect(corners({})).toEqual(['1,1', '23,1', '1,19', '23,19']);
  expect(corners({ ghosts: 1 })).toEqual(['1,1']);
});

test('speed scales the clock', () => {
  expect(startMatch(appman, requestFor(appman, { options: { speed: 2.5 } })).rate).toBe(150);
});

test.each([
  [['P.', '.'], 1, 1, words('appman.map.unevenRow', { length: 1, width: 2 })],
  [['P#.#'], 2, 0, words('appman.map.coinOutOfReach')],
  [[''], -1, 0, words('appman.map.noPlayer')],
])('the maze %j is refused with its cause', (maze, x, y, cause) => {
  const refusal = words('appman.error.maze', { x, y, cause });
  expect(() => appman.parseSetup({ ...CLASSIC, maze })).toThrow(refusal);
});

test('a maze with no rows is refused', () => {
  const refusal = pattern('data.invalidAt', { place: 'maze' });
  expect(() => appman.parseSetup({ ...CLASSIC, maze: [] })).toThrow(refusal);
});

test('the look-ahead bot wins at least 8 games in 10', async () => {
  let wins = 0;
  for (let game = 0; game < 20; game++) {
    const request = requestFor(appman, { seed: `bot-${game}`, options: { mode: 'classic' } });
    const match = startMatch(appman, request);
    await playOut(match, request, botController(appman.bots[0], match), { cap: 54_000 });
    if (match.results()[0].won) wins++;
  }
  expect(wins).toBeGreaterThanOrEqual(16);
});

test('the look-ahead bot clears the first arcade maze', async () => {
  for (let game = 0; game < 3; game++) {
    const request = requestFor(appman, { seed: `pilot-${game}` });
    const match = startMatch(appman, request);
    await playOut(match, request, botController(appman.bots[0], match), { cap: 6000 });
    expect(match.results()[0].won).toBe(true);
  }
});

test('a reason is noted when it differs from the one before, and only then', async () => {
  const request = requestFor(appman, {});
  const match = startMatch(appman, request);
  const bot = botController(appman.bots[0], match);
  const [given, notes] = [[], []];
  const decide = (view, seat) => {
    const decision = bot.decide(view, seat);
    given.push(english(decision.reason));
    return decision;
  };
  await playOut(match, request, { decide }, { cap: 1000, notes });
  const changes = given.filter((reason, index) => reason !== given[index - 1]);
  expect(changes.length).toBeLessThan(given.length);
  expect(notes.map(([, reason]) => english(reason))).toEqual(changes);
});

test('bots in the ghost seats play the usual game', async () => {
  const checksumWith = async (ghostSeats) => {
    const request = requestFor(appman, { options: { ghostSeats } });
    const match = startMatch(appman, request);
    await playOut(match, request, botController(appman.bots[0], match), { cap: 1500 });
    return match.checksum();
  };
  expect(await checksumWith(4)).toBe(await checksumWith(0));
});

test('there cannot be more ghost seats than ghosts', () => {
  const request = requestFor(appman, { options: { ghosts: 1, ghostSeats: 2 } });
  expect(() => appman.setup(request)).toThrow(
    words('appman.error.ghostSeats', { ghosts: 1, seats: 2 }),
  );
});
