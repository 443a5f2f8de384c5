import { describe, expect, test } from 'vitest';
import { pattern } from '../../../../test/support/words.ts';
import { checkConformance } from '../../../engine/conformance.ts';
import { InputError } from '../../../engine/errors.ts';
import { HOUSE } from '../../../engine/game.ts';
import { DIRECTIONS, OPPOSITE } from '../../../engine/geometry.ts';
import { botController, playOut, requestFor, startMatch } from '../../../engine/headless.ts';
import { Match } from '../../../engine/match.ts';
import { encodeRows } from '../grid/encoded-rows.ts';
import { maze } from './game.ts';

const SMALL = { width: 8, height: 6 };

const refusal = (name, values?) => ({ id: `maze.refusal.${name}`, ...(values && { values }) });

function start(options: object, seed = 'a') {
  return startMatch(maze, requestFor(maze, { options: { ...SMALL, ...options }, seed }));
}

async function finish(match: Match) {
  const request = requestFor(maze, {});
  await playOut(match, request, botController(maze.bots[0], match), { cap: 5000 });
  return match;
}

function scrambleSecrets(state, random) {
  if (state.mode !== 'race' || !state.setup.fog) return;
  [...state.seen.join('')].forEach((symbol, cell) => {
    if (symbol === '?') state.grid.cells[cell] = random.below(16);
  });
  state.rows = encodeRows(state.grid);
  state.shortest++;
}

test.each([{}, { fog: true, loops: 30, blocked: 20 }])('conforms with %o', async (options) => {
  const given = { options: { ...SMALL, ...options }, scrambleSecrets, cap: 300 };
  expect(await checkConformance(maze, given)).toEqual([]);
});

test('a seed keeps its maze, on which stored games depend', () => {
  expect(start({ width: 6, height: 3 }).observe(0).rows).toMatchInlineSnapshot(`
    [
      "8e6c24",
      "41d345",
      "9abab3",
    ]
  `);
});

test('set-ups and actions are bounded', () => {
  const { setup } = start({ mode: 'race' });
  for (const change of [{ width: 1e6 }, { height: 1 }, { blocked: 5 }, { generator: 'x' }]) {
    const altered = { ...setup, maze: { ...setup.maze, ...change } };
    expect(() => maze.parseSetup(altered)).toThrow(InputError);
  }
  expect(() => maze.parseAction({ type: 'place', end: 'goal', x: -1, y: 0 })).toThrow(
    pattern('data.invalidAt', { place: 'x' }),
  );
  expect(() => maze.parseAction({ type: 'move', direction: 'north' })).toThrow(
    pattern('data.invalidAt', { place: 'direction' }),
  );
});

describe('explore', () => {
  test('is the default, places and removes ends, and never ends', () => {
    const match = start({});
    match.act(0, { type: 'place', end: 'start', x: 1, y: 2 });
    match.act(0, { type: 'place', end: 'goal', x: 7, y: 5 });
    expect(match.observe(0)).toMatchObject({ start: { x: 1, y: 2 }, goal: { x: 7, y: 5 } });
    expect([match.isOver, match.results()]).toEqual([false, [{ won: false, score: 0 }]]);
    match.act(0, { type: 'remove', end: 'start' });
    expect(match.observe(0)).toMatchObject({ mode: 'explore', start: null });
  });

  test('says why an end cannot stand somewhere', () => {
    const match = start({ blocked: 20 });
    const place = (end, at) => match.act(0, { type: 'place', end, ...at });
    const blocked = match.observe(0).rows.join('').indexOf('#');
    expect(match.act(0, { type: 'remove', end: 'goal' })).toMatchObject(
      refusal('noEnd', { end: 'goal' }),
    );
    expect(place('start', { x: 8, y: 0 })).toMatchObject(
      refusal('outside', { at: '8,0', ...SMALL }),
    );
    expect(place('start', { x: blocked % 8, y: blocked >> 3 })).toMatchObject(refusal('blocked'));
    match.act(0, { type: 'suggest' });
    expect(place('start', match.observe(0).goal)).toMatchObject(refusal('taken', { end: 'goal' }));
    expect(match.act(0, { type: 'move', direction: 'up' })).toMatchObject(refusal('notRacing'));
  });

  test('one undo brings back the edited maze that other generators replaced', () => {
    const match = start({ blocked: 30 });
    match.act(0, { type: 'suggest' });
    match.act(0, { type: 'paint', ground: 'mud', x: 2, y: 2 });
    const edited = match.observe(0);
    for (const generator of ['prim', 'eller']) match.act(0, { type: 'generate', generator });
    expect(match.observe(0).rows).not.toEqual(edited.rows);
    match.act(0, { type: 'undo' });
    expect(match.observe(0)).toEqual({ ...edited, canUndo: false });
  });

  test('one seed gives one series of suggestions', () => {
    const series = (seed: string) => {
      const match = start({}, seed);
      return [1, 2, 3].map(() => match.act(0, { type: 'suggest' }) ?? match.observe(0));
    };
    expect(series('a')).toEqual(series('a'));
    expect(series('a')).not.toEqual(series('b'));
    expect(series('a')[0]).not.toEqual(series('a')[1]);
  });
});

describe('race', () => {
  test.each(['a', 'b', 'c'])('the navigator scores 100, and wins in fog (%s)', async (seed) => {
    const open = await finish(start({ mode: 'race', loops: 50 }, seed));
    expect(open.results()).toEqual([{ won: true, score: 100 }]);
    const foggy = await finish(start({ mode: 'race', fog: true, width: 19, height: 10 }, seed));
    expect(foggy.results()[0].won).toBe(true);
  });

  test('a detour leaves the trail but costs score, and a wall costs nothing', async () => {
    const match = start({ mode: 'race' });
    const [direction] = match.observe(0).you.exits;
    expect(match.act(0, { type: 'move', direction: 'up' })).toMatchObject(
      refusal('wall', { at: '0,0' }),
    );
    match.act(0, { type: 'move', direction });
    match.act(0, { type: 'move', direction: OPPOSITE[direction] });
    expect(match.observe(0).you.trail).toEqual([{ x: 0, y: 0 }]);
    const { shortest } = (await finish(match)).observe(0);
    expect(match.results()[0].score).toBe((100 * shortest) / (shortest + 2));
  });

  test('a move at the limit loses, unless the clock is a stopwatch', () => {
    const late = (clock: string, ms: number) => {
      const match = start({ mode: 'race', clock });
      match.act(0, { type: 'move', direction: match.observe(0).you.exits[0] }, ms);
      return match.observe(0).runners[0].status;
    };
    expect([late('tight', 9999), late('tight', 10_000)]).toEqual(['running', 'out-of-time']);
    expect(late('stopwatch', 1e9)).toBe('running');
  });

  test('fog shows the straight corridors from the runner, and lifts at the end', () => {
    const match = start({ mode: 'race', fog: true });
    const all = start({ mode: 'race' }).observe(0).rows;
    const leadsOn = (symbol: string, way) =>
      Number.parseInt(symbol, 16) & (1 << DIRECTIONS.indexOf(way));
    const across = [...all[0]].findIndex((symbol) => !leadsOn(symbol, 'right'));
    const down = all.findIndex((row) => !leadsOn(row[0], 'down'));
    const seenIn = (y: number) => (y === 0 ? across + 1 : Number(y <= down));
    const rows = all.map((row, y) => row.slice(0, seenIn(y)).padEnd(8, '?'));
    expect(match.observe(0)).toMatchObject({ rows, shortest: null });
    match.act(0, { type: 'resign' });
    expect(match.observe(0).rows).toEqual(all);
    expect(match.results()).toEqual([{ won: false, score: 0 }]);
  });

  test('each seat has its own fog, and the race waits for the last', () => {
    const setup = maze.parseSetup({
      ...start({ mode: 'race', fog: true }).setup,
      names: ['Ann', 'Bo'],
    });
    const match = new Match(maze, setup, 'a');
    const before = match.observe(1).rows;
    const runner = botController(maze.bots[0], match);
    while (match.waitingOn().includes(0)) match.act(0, runner.decide(match.observe(0), 0).action);
    expect(match.observe(1).rows).toEqual(before);
    expect(match.observe('spectator').rows).toEqual(match.observe(0).rows);
    expect(match.act(0, { type: 'resign' })).toMatchObject(refusal('notRunning'));
    expect(match.act(HOUSE, { type: 'resign' })).toMatchObject(refusal('notRunning'));
    expect(match.waitingOn()).toEqual([1]);
  });
});
