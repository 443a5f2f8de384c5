import type { OptionValues } from '../../../engine/options.ts';
import type { BoardSpace, Fitting } from '../../../ui/presenter.ts';
import { SHAPES } from '../rules/options.ts';
import type { MazeTypes } from '../rules/types.ts';

/** The shape whose cells come out largest. */
function shapeFor({ kind, width, height }: BoardSpace): string {
  // In a terminal a square is two columns by one row, and the last wall takes one of each.
  const [across, down] = kind === 'terminal' ? [(width - 1) / 2, height - 1] : [width, height];
  const cellSizes = SHAPES.map((shape) => Math.min(across / shape.width, down / shape.height));
  return SHAPES[cellSizes.indexOf(Math.max(...cellSizes))].value;
}

export const fitting: Fitting<MazeTypes> = {
  wanted: (given): OptionValues =>
    ['size', 'width', 'height'].some((key) => key in given) ? {} : { size: 'auto' },
  fit: ({ size }, space) => ({ shape: size === 'auto' ? shapeFor(space) : SHAPES[0].value }),
};
