import { expect, test } from 'vitest';
import { HOUSE } from '../../../engine/game.ts';
import { requestFor, startMatch } from '../../../engine/headless.ts';
import { winningRoute } from '../bots/route.fixture.ts';
import { maze } from './game.ts';

const matchOf = (options, more = {}) =>
  startMatch(maze, { ...requestFor(maze, { options, seed: 'a' }), ...more });
const SMALL_RACE = { mode: 'race', width: 6, height: 5 };

test('in a room the first at the goal wins, and only the house ends the others', () => {
  const match = matchOf(SMALL_RACE, { names: ['Ann', 'Bo', 'Cy', 'Di'] });
  for (const seat of [1, 0]) {
    for (const direction of winningRoute(SMALL_RACE, 'a')) {
      match.act(seat, { type: 'move', direction }, 100);
    }
  }
  const rules = maze.room.race;
  const { ms, action } = rules.deadline(match.state);
  expect(match.act(2, action, 100)).toMatchObject({ id: 'maze.refusal.houseOnly' });
  match.act(HOUSE, rules.leave(3), 200);
  match.act(HOUSE, action, ms + 3);
  expect(match.isOver).toBe(true);
  expect(match.results().map(({ won, score }) => [won, score])).toEqual([
    [false, 100],
    [true, 100],
    [false, 0],
    [false, 0],
  ]);
  expect(match.observe(0).runners.slice(2)).toMatchObject([
    { status: 'out-of-time', endedMs: ms },
    { status: 'resigned' },
  ]);
});

test.each([false, true])('a rival beats a slow player and loses to a quick one; fog: %s', (fog) => {
  const wins = [0, 40_000].map((ms) => {
    const match = matchOf({ ...SMALL_RACE, fog, rival: 'fast', clock: 'stopwatch' });
    for (const direction of winningRoute(SMALL_RACE, 'a')) {
      match.act(0, { type: 'move', direction }, ms);
    }
    return match.results()[0].won;
  });
  expect(wins).toEqual([true, false]);
});
