import fc from 'fast-check';
import { decode, encode } from 'fast-png';
import { expect, test } from 'vitest';
import { requestFor, startMatch } from '../../../engine/headless.ts';
import { shortestPath } from '../fast-pathfinder/flood-fill.ts';
import { gridOf, grids, problems, RUNS } from '../grid/grid.fixture.ts';
import { isBlocked, MUD, pointOf } from '../grid/grid.ts';
import { pack, unpack } from '../grid/packed.ts';
import { maze } from '../rules/game.ts';
import { whatIsLost } from './losses.ts';
import { openFile } from './open-file.ts';
import { writeMaze } from './write.ts';

const matchOf = (options, more = {}) =>
  startMatch(maze, { ...requestFor(maze, { options, seed: 'a' }), ...more });

test('a packed maze unpacks as it was', () => {
  fc.assert(
    fc.property(grids, (grid) => {
      expect(unpack(pack(grid))).toEqual(grid);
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

const saved = fc
  .tuple(problems, fc.array(fc.nat()), fc.boolean(), fc.integer({ min: 1, max: 6 }))
  .filter(([{ start, goal }]) => start !== goal);

test('a saved picture opens as the same maze, with its ends and mud, solved or not', () =>
  fc.assert(
    fc.asyncProperty(saved, async ([problem, muddy, isSolved, scale]) => {
      const grid = { ...problem.grid, cells: problem.grid.cells.slice() };
      for (const cell of muddy.map((each) => each % grid.cells.length)) {
        if (!isBlocked(grid, cell)) grid.cells[cell] |= MUD;
      }
      const [start, goal] = [pointOf(grid, problem.start), pointOf(grid, problem.goal)];
      const path = isSolved ? shortestPath(grid, problem.start, [problem.goal]) : undefined;
      const file = await openFile(
        await writeMaze({ grid, start, goals: [goal], path }, 'png', scale),
      );
      expect(file).toMatchObject({ start, goal });
      const { setup } = matchOf({}, { files: { file } });
      expect(unpack(maze.parseSetup(setup).maze)).toEqual(grid);
    }),
    RUNS,
  ));

test('any other picture opens at a cell to each wall and corridor, whatever their widths', async () => {
  const drawing = { grid: gridOf('a', 6, 4), start: { x: 0, y: 0 }, goals: [{ x: 5, y: 3 }] };
  const open = async (scale) =>
    openFile(encode({ ...decode(await writeMaze(drawing, 'png', scale)), text: undefined }));
  const file = await open(20);
  expect(file).toMatchObject({ width: 13, height: 9, start: { x: 1, y: 0 } });
  expect(await open(7)).toEqual(file);
});

test('a saved picture that was painted over is read as it now looks', async () => {
  const drawing = { grid: gridOf('a', 6, 4), start: { x: 0, y: 0 }, goals: [{ x: 5, y: 3 }] };
  const png = decode(await writeMaze(drawing, 'png', 8));
  expect((await openFile(encode(png))).width).toBe(6);
  png.data[23 * png.width + 23] = 1;
  expect((await openFile(encode(png))).width).toBeGreaterThan(13);
});

test.each([
  ['text', MUD, 'losesMud'],
  ['num', 0, 'losesEnds'],
  ['movingai', 0, 'losesEnds'],
  ['text', 0, undefined],
  ['png', MUD, undefined],
])('saving as %s with ground %i warns: %s', (format, ground, id) => {
  const grid = gridOf('a', 3, 3);
  grid.cells[4] |= ground;
  const lost = whatIsLost({ grid, start: { x: 0, y: 0 }, goals: [] }, format);
  expect(lost?.id).toBe(id && `maze.save.${id}`);
});
