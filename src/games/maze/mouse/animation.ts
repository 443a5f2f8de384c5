import { t } from '../../../ui/language.ts';
import type { MazeDrawing } from '../formats/drawing.ts';
import { writeThinWall } from '../formats/write-text.ts';
import { type Cell, neighbour, pointOf } from '../grid/grid.ts';
import type { Pose } from './mouse.ts';

/** Indexed by `Side`. */
const ARROWS = '^<v>';

/** The run as text: a frame for every `stride` poses, and the last. Visited cells keep a dot. */
export function* animationFrames(
  maze: MazeDrawing,
  poses: readonly Pose[],
  stride: number,
): Generator<string> {
  const { grid } = maze;
  const rows = writeThinWall(maze).trimEnd().split('\n');
  const put = (onto: string[], cell: Cell, symbol: string): void => {
    const { x, y } = pointOf(grid, cell);
    const row = onto[2 * y + 1];
    if (symbol === '.' && row[4 * x + 2] !== ' ') return;
    onto[2 * y + 1] = row.slice(0, 4 * x + 2) + symbol + row.slice(4 * x + 3);
  };
  let cell = poses[0].cell;
  for (const [step, pose] of poses.entries()) {
    for (; cell !== pose.cell; cell = neighbour(grid, cell, pose.facing)) put(rows, cell, '.');
    if (step % stride !== 0 && step < poses.length - 1) continue;
    const frame = [...rows];
    put(frame, cell, ARROWS[pose.facing]);
    const caption = t('maze.mouse.step', 'Step {step} of {last}', { step, last: poses.length - 1 });
    yield [...frame, caption].join('\n');
  }
}
