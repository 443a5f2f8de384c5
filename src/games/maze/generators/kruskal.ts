import { msg } from '../../../engine/messages.ts';
import type { Random } from '../../../engine/random.ts';
import { DOWN, type Grid, hasNeighbour, neighbour, RIGHT } from '../grid/grid.ts';
import { type BuildSteps, carve, type MazeGenerator } from './generator.ts';
import { UnionFind } from './union-find.ts';

/** Each is twice a cell, plus one if it is the wall to the right and not the one below. */
function shuffledWalls(grid: Grid, random: Random): Int32Array {
  const walls = new Int32Array(2 * grid.cells.length);
  let count = 0;
  for (let wall = 0; wall < walls.length; wall++) {
    if (!hasNeighbour(grid, wall >> 1, wall & 1 ? RIGHT : DOWN)) continue;
    const place = random.below(count + 1);
    walls[count++] = walls[place];
    walls[place] = wall;
  }
  return walls.subarray(0, count);
}

function* build(grid: Grid, random: Random, watched: boolean): BuildSteps {
  const sets = new UnionFind(grid.cells.length);
  const walls = shuffledWalls(grid, random);
  for (let index = 0, pieces = grid.cells.length; pieces > 1; index++) {
    const cell = walls[index] >> 1;
    const side = walls[index] & 1 ? RIGHT : DOWN;
    const parent = neighbour(grid, cell, side);
    if (sets.join(cell, parent)) {
      pieces--;
      yield carve(grid, cell, side);
    } else if (watched) {
      yield { verb: 'keep', cell, parent };
    }
  }
}

export const kruskal: MazeGenerator = {
  label: msg('maze.generator.kruskal', 'Kruskal'),
  help: msg('maze.generator.kruskalHelp', 'Opens walls in random order, unless that makes a loop'),
  build,
};
