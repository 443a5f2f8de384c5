import { InputError } from '../../../engine/errors.ts';
import type { Point } from '../../../engine/geometry.ts';
import { msg } from '../../../engine/messages.ts';
import { shortestPath } from '../fast-pathfinder/flood-fill.ts';
import { cellAt, pointOf } from '../grid/grid.ts';
import { MOST_OPENED_CELLS, type PackedMaze, packCells } from '../grid/packed.ts';
import type { MazeFile } from './maze-file.ts';
import { readMazeFile } from './read.ts';
import { shrink } from './shrink.ts';

function goalOf({ grid, start, goals }: MazeFile): Point | null {
  if (!start || goals.length < 2) return goals[0] ?? null;
  const cells = goals.map((goal) => cellAt(grid, goal));
  return pointOf(grid, shortestPath(grid, cellAt(grid, start), cells)?.at(-1) ?? cells[0]);
}

/** Any maze file, for the screen. Throws `InputError`. */
export async function openFile(bytes: Uint8Array): Promise<PackedMaze> {
  const read = await readMazeFile(bytes);
  // At a cell to a pixel, one corridor would fill a terminal and a search would crawl along it.
  const file = read.format === 'png' ? shrink(read) : read;
  const { width, height } = file.grid;
  if (width * height > MOST_OPENED_CELLS) {
    throw new InputError(
      msg(
        'maze.file.tooLargeToOpen',
        '{width} by {height} is too large to open on screen, where the limit is {millions} ' +
          'million cells. Use {command}.',
        { width, height, millions: MOST_OPENED_CELLS / 1e6, command: 'tickcade maze solve' },
      ),
    );
  }
  return { width, height, cells: packCells(file.grid), start: file.start, goal: goalOf(file) };
}
