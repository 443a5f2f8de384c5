import { InputError } from '../../../engine/errors.ts';
import { msg } from '../../../engine/messages.ts';
import { BLOCKED, type Grid } from '../grid/grid.ts';
import { type Box, gapsIn } from './gaps.ts';
import { joinFreeCells, type MazeFile } from './maze-file.ts';
import { type Greys, readGreys } from './png-pixels.ts';

const LEAST_CONTRAST = 32;

/** Reuses the picture's bytes as the grid's. */
function wallsOf({ width, height, greys }: Greys): Grid {
  let [darkest, lightest] = [255, 0];
  for (let pixel = 0; pixel < greys.length; pixel++) {
    darkest = Math.min(darkest, greys[pixel]);
    lightest = Math.max(lightest, greys[pixel]);
  }
  if (lightest - darkest < LEAST_CONTRAST) {
    throw new InputError(
      msg(
        'maze.picture.noMaze',
        'The picture shows no maze. It needs dark walls on a light ground.',
      ),
    );
  }
  const threshold = (darkest + lightest) / 2;
  for (let pixel = 0; pixel < greys.length; pixel++) {
    greys[pixel] = greys[pixel] < threshold ? BLOCKED : 0;
  }
  return { width, height, cells: greys };
}

function boxAroundWalls({ width, height, cells }: Grid): Box {
  const box = { left: width, top: height, right: 0, bottom: 0 };
  for (let y = 0; y < height; y++) {
    const row = cells.subarray(y * width, (y + 1) * width);
    if (!row.includes(BLOCKED)) continue;
    box.left = Math.min(box.left, row.indexOf(BLOCKED));
    box.right = Math.max(box.right, row.lastIndexOf(BLOCKED));
    box.top = Math.min(box.top, y);
    box.bottom = y;
  }
  return box;
}

/** So that no path goes round the outside. */
function blockMargin({ width, cells }: Grid, box: Box): void {
  cells.fill(BLOCKED, 0, box.top * width + box.left);
  for (let y = box.top; y < box.bottom; y++) {
    cells.fill(BLOCKED, y * width + box.right + 1, (y + 1) * width + box.left);
  }
  cells.fill(BLOCKED, box.bottom * width + box.right + 1);
}

export function readPicture(bytes: Uint8Array): MazeFile {
  const grid = wallsOf(readGreys(bytes));
  const box = boxAroundWalls(grid);
  const gaps = gapsIn(grid, box);
  const hasEnds = gaps.length === 2;
  if (hasEnds) blockMargin(grid, box);
  joinFreeCells(grid);
  if (hasEnds) return { format: 'png', grid, start: gaps[0], goals: [gaps[1]], frame: box };

  const whyNoEnds = msg(
    'maze.picture.noEnds',
    'The picture has no clear entrance and exit: its outer wall has {gaps, plural, one {# ' +
      'gap} other {# gaps}}, not 2.',
    { gaps: gaps.length },
  );
  return { format: 'png', grid, start: null, goals: [], whyNoEnds };
}
