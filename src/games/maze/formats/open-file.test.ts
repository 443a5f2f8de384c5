import fc from 'fast-check';
import { expect, test } from 'vitest';
import { requestFor, startMatch } from '../../../engine/headless.ts';
import { gridOf, grids, RUNS } from '../grid/grid.fixture.ts';
import { packCells, unpack } from '../grid/packed.ts';
import { maze } from '../rules/game.ts';
import { openFile } from './open-file.ts';
import { writeMaze } from './write.ts';

const matchOf = (options, more = {}) =>
  startMatch(maze, { ...requestFor(maze, { options, seed: 'a' }), ...more });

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
