import fc from 'fast-check';
import { expect, test } from 'vitest';
import { HOUSE } from '../../../engine/game.ts';
import { DIRECTIONS } from '../../../engine/geometry.ts';
import { requestFor, startMatch } from '../../../engine/headless.ts';
import { Random } from '../../../engine/random.ts';
import { winningRoute } from '../bots/route.fixture.ts';
import { openFile } from '../formats/open-file.ts';
import { writeMaze } from '../formats/write.ts';
import { generate } from '../generators/generate.ts';
import { GeneratorStepper } from '../generators/generator-stepper.ts';
import { GENERATOR_IDS } from '../generators/index.ts';
import { encodeRows, RowsDecoder } from '../grid/encoded-rows.ts';
import { gridOf, grids, neighboursOf, RUNS } from '../grid/grid.fixture.ts';
import { packCells, unpack } from '../grid/packed.ts';
import { maze } from './game.ts';

const matchOf = (options, more = {}) =>
  startMatch(maze, { ...requestFor(maze, { options, seed: 'a' }), ...more });
const SMALL_RACE = { mode: 'race', width: 6, height: 5 };

test.each(GENERATOR_IDS)(
  'watching %s ends in the same maze, and steps back exactly',
  (generator) => {
    const side = fc.integer({ min: 2, max: 5 });
    fc.assert(
      fc.property(fc.string(), side, side, fc.constantFrom(0, 60), (seed, width, height, loops) => {
        const recipe = { generator, width, height, loops, blocked: 0 };
        const stepper = new GeneratorStepper(recipe, new Random(seed));
        const snapshot = () =>
          [stepper.grid.cells, stepper.overlay.marks, stepper.overlay.parents].join(' ');
        const history = [];
        while (!stepper.ending) {
          history.push(snapshot());
          stepper.seek(stepper.position + 1);
        }
        expect(stepper.grid).toEqual(generate(recipe, new Random(seed)));
        while (history.length > 0) {
          stepper.seek(stepper.position - 1);
          expect(snapshot()).toBe(history.pop());
        }
      }),
      { ...RUNS, numRuns: 25 },
    );
  },
);

test('aldous-broder leaps to where its single steps lead, and shows fewer in a large maze', () => {
  const recipe = { generator: 'aldous-broder', width: 170, height: 130, loops: 0, blocked: 0 };
  const stepper = new GeneratorStepper(recipe, new Random('a'));
  stepper.seek(Infinity);
  expect(encodeRows(stepper.grid)).toEqual(encodeRows(generate(recipe, new Random('a'))));
  const shown = Array.from({ length: 100 }, (_, back) =>
    stepper.stepAt(stepper.position - 2 - back),
  );
  expect(shown.some((step, at) => at > 0 && step.cell !== shown[at - 1].parent)).toBe(true);
});

test('any edits leave a sound grid, and undo takes each back exactly', () => {
  const at = { x: fc.nat(4), y: fc.nat(3) };
  const edit = fc.oneof(
    fc.record({
      type: fc.constant('wall'),
      side: fc.constantFrom(...DIRECTIONS),
      stands: fc.boolean(),
      ...at,
    }),
    fc.record({
      type: fc.constant('paint'),
      ground: fc.constantFrom('floor', 'mud', 'block'),
      ...at,
    }),
    fc.record({ type: fc.constant('place'), end: fc.constantFrom('start', 'goal'), ...at }),
    fc.constant({ type: 'suggest' }),
  );
  fc.assert(
    fc.property(fc.array(edit, { maxLength: 30, size: 'max' }), (edits) => {
      const match = matchOf({ width: 4, height: 4 });
      const history = [];
      for (const action of edits) {
        const before = JSON.stringify(match.observe(0));
        if (match.act(0, action) === undefined) history.push(before);
      }
      const { grid, rows } = match.state;
      expect(new RowsDecoder().decode(rows)).toEqual(grid);
      for (const cell of grid.cells.keys()) {
        for (const next of neighboursOf(grid, cell)) {
          expect(neighboursOf(grid, next)).toContain(cell);
        }
      }
      while (history.length > 0) {
        match.act(0, { type: 'undo' });
        expect(JSON.stringify(match.observe(0))).toBe(history.pop());
      }
      expect(match.act(0, { type: 'undo' })).toBe('There is nothing to undo.');
    }),
    { ...RUNS, numRuns: 50 },
  );
});

test('a packed maze unpacks as it was', () => {
  fc.assert(
    fc.property(grids, (grid) => {
      expect(unpack({ ...grid, cells: packCells(grid) })).toEqual(grid);
    }),
    RUNS,
  );
});

test('a file opens with its ends, in a set-up that is small and checked', async () => {
  const floor = `#${' '.repeat(498)}#\n`;
  const text = `${'#'.repeat(500)}\n${floor.replace(' ', 'S')}${floor.repeat(200)}${floor.replace(' #', 'G#')}${'#'.repeat(500)}`;
  const file = await openFile(new TextEncoder().encode(text));
  const match = matchOf({}, { files: { file } });
  expect(match.observe(0)).toMatchObject({
    width: 500,
    start: { x: 1, y: 1 },
    goal: { x: 498, y: 202 },
  });
  expect(JSON.stringify(match.setup).length).toBeLessThan(text.length / 50);
  expect(maze.parseSetup(match.setup)).toEqual(match.setup);
  expect(() =>
    maze.parseSetup({ mode: 'explore', maze: { ...file, cells: 'a999999999999' } }),
  ).toThrow();
});

test('a picture opens at a cell to each wall and corridor, whatever their widths', async () => {
  const drawing = { grid: gridOf('a', 6, 4), start: { x: 0, y: 0 }, goals: [{ x: 5, y: 3 }] };
  const open = async (scale) => openFile(await writeMaze(drawing, 'png', scale));
  const file = await open(20);
  expect(file).toMatchObject({ width: 13, height: 9, start: { x: 1, y: 0 } });
  expect(await open(7)).toEqual(file);
});

test('in a room the first at the goal wins, and only the house ends the others', () => {
  const match = matchOf(SMALL_RACE, { names: ['Ann', 'Bo', 'Cy', 'Di'] });
  for (const seat of [1, 0]) {
    for (const direction of winningRoute(SMALL_RACE, 'a')) {
      match.act(seat, { type: 'move', direction }, 100);
    }
  }
  const rules = maze.room.race;
  const { ms, action } = rules.deadline(match.state);
  expect(match.act(2, action, 100)).toBe('Only the house can do that.');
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
