import { msg } from '../../../engine/messages.ts';
import type { Random } from '../../../engine/random.ts';
import { closeWall, type Grid, LEFT, neighbour, UP } from '../grid/grid.ts';
import type { BuildSteps, MazeGenerator } from './generator.ts';

interface Chamber {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Cuts across the longer side. The wall runs along the top or the left of the second part. */
function split(chamber: Chamber, isHorizontal: boolean, random: Random): [Chamber, Chamber] {
  const { x, y, width, height } = chamber;
  const cut = random.between(1, (isHorizontal ? height : width) - 1);
  if (isHorizontal) {
    return [
      { x, y, width, height: cut },
      { x, y: y + cut, width, height: height - cut },
    ];
  }
  return [
    { x, y, width: cut, height },
    { x: x + cut, y, width: width - cut, height },
  ];
}

function* wallOff(grid: Grid, part: Chamber, isHorizontal: boolean, random: Random): BuildSteps {
  const length = isHorizontal ? part.width : part.height;
  const side = isHorizontal ? UP : LEFT;
  const door = random.below(length);
  for (let along = 0; along < length; along++) {
    if (along === door) continue;
    const cell = part.y * grid.width + part.x + along * (isHorizontal ? 1 : grid.width);
    closeWall(grid, cell, side);
    yield { verb: 'wall', cell, parent: neighbour(grid, cell, side) };
  }
}

function* build(grid: Grid, random: Random): BuildSteps {
  const chambers: Chamber[] = [{ x: 0, y: 0, width: grid.width, height: grid.height }];
  for (let chamber = chambers.pop(); chamber; chamber = chambers.pop()) {
    const { width, height } = chamber;
    if (width < 2 || height < 2) continue;
    const isHorizontal = width === height ? random.below(2) === 0 : height > width;
    const [first, second] = split(chamber, isHorizontal, random);
    yield* wallOff(grid, second, isHorizontal, random);
    chambers.push(second, first);
  }
}

export const division: MazeGenerator = {
  label: msg('maze.generator.division', 'Recursive division'),
  help: msg(
    'maze.generator.divisionHelp',
    'Splits an open field with walls that have one door each',
  ),
  startsOpen: true,
  build,
};
