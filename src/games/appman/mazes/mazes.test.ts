import { expect, test } from 'vitest';
import { generateMaze } from './generator.ts';
import { ARCADE_LAYOUTS } from './layouts.ts';

const SEEDS = Array.from({ length: 300 }, (_, index) => `seed ${index}`);

/** The tiles that the player can reach, each with the number of ways out of it. */
function explore(maze) {
  const width = maze[0].length;
  const exits = new Map([[maze.join('').indexOf('P'), 0]]);
  for (const at of exits.keys()) {
    const [x, y] = [at % width, Math.floor(at / width)];
    const around = [
      [x, y - 1],
      [x, y + 1],
      [(x + 1) % width, y],
      [(x + width - 1) % width, y],
    ].filter(([column, row]) => !'#-'.includes(maze[row][column]));
    exits.set(at, around.length);
    for (const [column, row] of around) {
      if (!exits.has(row * width + column)) exits.set(row * width + column, 0);
    }
  }
  return exits;
}

function expectArcadeMaze(maze) {
  const marks = maze.join('');
  const count = (mark) => marks.split(mark).length - 1;
  expect([maze[0].length, maze.length]).toEqual([25, 21]);
  expect(maze.map((row) => [...row].reverse().join(''))).toEqual(maze);
  expect(['P', 'G', 'o', '-'].map(count)).toEqual([1, 4, 4, 1]);
  expect(maze.some((row) => row[0] === ' ')).toBe(true);
  const exits = explore(maze);
  expect([...marks].filter((mark, at) => '.o'.includes(mark) && !exits.has(at))).toEqual([]);
  expect(Math.min(...exits.values())).toBe(2);
}

test.each(Object.keys(ARCADE_LAYOUTS))('%s is symmetric, connected and has no dead end', (name) => {
  expectArcadeMaze(ARCADE_LAYOUTS[name]);
});

test('so is every generated maze', () => {
  for (const seed of SEEDS) expectArcadeMaze(generateMaze(seed));
});

test('a seed decides the maze, and no two are alike', () => {
  expect(generateMaze('a')).toEqual(generateMaze('a'));
  expect(new Set(SEEDS.map((seed) => generateMaze(seed).join())).size).toBe(SEEDS.length);
});
