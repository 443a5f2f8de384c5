import type { Point } from '../../../engine/geometry.ts';
import { t } from '../../../ui/language.ts';
import type { MazeDrawing } from '../formats/drawing.ts';
import { writeThinWall } from '../formats/write-text.ts';
import { ahead } from './half-steps.ts';
import type { Pose } from './mouse.ts';

/** Indexed by `Heading`. */
const ARROWS = '^↖<↙v↘>↗';

/** A half step is one line down or two characters across. A dot covers no mark. */
function put(rows: string[], { x, y }: Point, symbol: string): void {
  const row = rows[y];
  if (symbol === '.' && row[2 * x] !== ' ') return;
  rows[y] = row.slice(0, 2 * x) + symbol + row.slice(2 * x + 1);
}

/** Dots go on the middles of cells, or on their sides for a diagonal, which meets no middle. */
function leaveTrail(rows: string[], { place, heading, driven }: Pose): void {
  for (let back = 0; back <= driven; back++) {
    const passed = ahead(place, heading, -back);
    const isMiddle = passed.x % 2 === 1 && passed.y % 2 === 1;
    if (isMiddle || heading % 2 === 1) put(rows, passed, '.');
  }
}

/** The run as text: a frame for every `stride` poses, and the last. */
export function* animationFrames(
  maze: MazeDrawing,
  poses: readonly Pose[],
  stride: number,
): Generator<string> {
  const rows = writeThinWall(maze).trimEnd().split('\n');
  for (const [step, pose] of poses.entries()) {
    leaveTrail(rows, pose);
    if (step % stride !== 0 && step < poses.length - 1) continue;
    const frame = [...rows];
    put(frame, pose.place, ARROWS[pose.heading]);
    const caption = t('maze.mouse.step', 'Step {step} of {last}', { step, last: poses.length - 1 });
    yield [...frame, caption].join('\n');
  }
}
