import { InputError } from '../../../engine/errors.ts';
import type { Point } from '../../../engine/geometry.ts';
import { msg } from '../../../engine/messages.ts';
import { decodePicture } from '../../../engine/pictures/decode.ts';
import { pictureFormat } from '../../../engine/pictures/picture.ts';
import { shortestPath } from '../fast-pathfinder/flood-fill.ts';
import { cellAt, pointOf } from '../grid/grid.ts';
import { MOST_OPENED_CELLS, type PackedMaze, pack } from '../grid/packed.ts';
import { checkPixels, type MazeFile } from './maze-file.ts';
import { readPicture } from './picture/read.ts';
import { readSavedPicture } from './picture/saved.ts';
import { readText } from './read.ts';
import { shrink } from './shrink.ts';

function goalOf({ grid, start, goals }: MazeFile): Point | null {
  if (!start || goals.length < 2) return goals[0] ?? null;
  const cells = goals.map((goal) => cellAt(grid, goal));
  return pointOf(grid, shortestPath(grid, cellAt(grid, start), cells)?.at(-1) ?? cells[0]);
}

async function readCells(bytes: Uint8Array): Promise<MazeFile> {
  const format = pictureFormat(bytes);
  if (!format) return readText(bytes);
  const picture = await decodePicture(bytes, format, checkPixels);
  // At a cell to a pixel, one corridor would fill a terminal and a search would crawl along it.
  return readSavedPicture(picture) ?? shrink(readPicture(picture, format));
}

/** Any maze file, for the screen. Throws `InputError`. */
export async function openFile(bytes: Uint8Array): Promise<PackedMaze> {
  const file = await readCells(bytes);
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
  return { ...pack(file.grid), start: file.start, goal: goalOf(file) };
}
