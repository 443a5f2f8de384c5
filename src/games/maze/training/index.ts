// A race for a learning program: the exits of each cell, as far as the fog allows, and four moves.
import { DIRECTIONS } from '../../../engine/geometry.ts';
import type { Encoding, Training } from '../../../engine/training.ts';
import { RowsDecoder } from '../grid/encoded-rows.ts';
import { cellAt, DOWN, isOpen, RIGHT, SIDES, UNSEEN } from '../grid/grid.ts';
import type { RaceTypes, RaceView } from '../rules/types.ts';

const PLANES = ['unseen', 'runner', 'goal', ...DIRECTIONS];
const [UNSEEN_CELLS, RUNNER, GOAL, FIRST_EXIT] = PLANES.keys();

function encoding({ width, height }: RaceView): Encoding<RaceTypes> {
  const decoder = new RowsDecoder();
  const area = width * height;
  return {
    planes: PLANES,
    width,
    height,
    high: 1,
    actions: DIRECTIONS.map((direction) => ({ type: 'move', direction })),
    draw(view, observation, mask): void {
      const grid = decoder.decode(view.rows);
      const [runner, goal] = [cellAt(grid, view.runners[0]), cellAt(grid, view.goal)];
      for (let cell = 0; cell < area; cell++) {
        const isSeen = !(grid.cells[cell] & UNSEEN);
        observation.set(UNSEEN_CELLS * area + cell, Number(!isSeen));
        observation.set(RUNNER * area + cell, Number(cell === runner));
        observation.set(GOAL * area + cell, Number(cell === goal));
        for (const side of SIDES) {
          const isExit = isSeen && isOpen(grid, cell, side);
          observation.set((FIRST_EXIT + side) * area + cell, Number(isExit));
        }
      }
      for (const side of SIDES) mask.set(side, Number(isOpen(grid, runner, side)));
    },
  };
}

/** A character for each cell, and one for each wall between two. */
function text(view: RaceView): string {
  const grid = new RowsDecoder().decode(view.rows);
  const symbolOf = (cell: number): string => {
    if (cell === cellAt(grid, view.runners[0])) return 'P';
    if (cell === cellAt(grid, view.goal)) return 'G';
    return grid.cells[cell] & UNSEEN ? '?' : ' ';
  };
  const wall = (cell: number, side: number): string => (isOpen(grid, cell, side) ? ' ' : '#');
  const lines = view.rows.flatMap((row, y) => {
    const cells = Array.from(row, (_, x) => cellAt(grid, { x, y }));
    return [
      `#${cells.map((cell) => symbolOf(cell) + wall(cell, RIGHT)).join('')}`,
      `#${cells.map((cell) => `${wall(cell, DOWN)}#`).join('')}`,
    ];
  });
  return ['#'.repeat(2 * grid.width + 1), ...lines].join('\n');
}

export const training: Training<RaceTypes> = { encoding, text };
