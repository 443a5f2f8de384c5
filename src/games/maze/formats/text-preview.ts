import { t } from '../../../ui/language.ts';
import {
  isThinWalled,
  type MazeDrawing,
  rowOf,
  Square,
  type Squares,
  squaresOf,
} from './drawing.ts';
import { plainText, writeThinWall } from './write-text.ts';

/** One square for a patch: its path or end if it has one, or else whatever most of it is. */
function summary(all: Squares, left: number, top: number, across: number, down: number): number {
  let [walls, count, most] = [0, 0, 0];
  for (let y = top; y < Math.min(all.height, top + down); y++) {
    for (const square of rowOf(all, y).subarray(left, left + across)) {
      count++;
      if (square === Square.wall) walls++;
      else most = Math.max(most, square);
    }
  }
  return most || (walls > 0.6 * count ? Square.wall : Square.floor);
}

function reduced(all: Squares, across: number, down: number): Squares {
  const [width, height] = [Math.ceil(all.width / across), Math.ceil(all.height / down)];
  const squares = Uint8Array.from({ length: width * height }, (_, at) =>
    summary(all, (at % width) * across, Math.floor(at / width) * down, across, down),
  );
  return { width, height, squares, isThin: false };
}

/** The drawing as text, in as much detail as fits so many columns. */
export function textPreview(drawing: MazeDrawing, columns: number): string {
  const { grid } = drawing;
  if (4 * grid.width < columns && isThinWalled(grid)) return writeThinWall(drawing);
  const all = squaresOf(drawing);
  if (all.width <= columns) return plainText(all);
  const across = Math.ceil(all.width / columns);
  // A character is about twice as tall as it is wide.
  const note = t('maze.solve.reduced', 'Reduced to fit. For every cell, add --out solved.png.');
  return `${plainText(reduced(all, across, 2 * across))}${note}\n`;
}
