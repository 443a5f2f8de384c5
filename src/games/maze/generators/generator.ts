import type { Text } from '../../../engine/messages.ts';
import type { Random } from '../../../engine/random.ts';
import {
  type Cell,
  type Grid,
  hasNeighbour,
  neighbour,
  openWall,
  SIDES,
  type Side,
} from '../grid/grid.ts';
import type { AlgorithmStep } from '../grid/stepper.ts';

export type BuildVerb =
  | 'carve'
  | 'dig'
  | 'retreat'
  | 'border'
  | 'walk'
  | 'erase'
  | 'wander'
  | 'hunt'
  | 'keep'
  | 'wall'
  | 'braid';

/** A step that opens or builds a wall does so towards `parent`. */
export type BuildStep = AlgorithmStep<BuildVerb>;

export type BuildSteps = Generator<BuildStep, undefined>;

export interface MazeGenerator {
  label: Text;
  help: Text;
  /** It adds walls to an open field, where the others carve through solid ground. */
  startsOpen?: boolean;
  /**
   * Leaves one way between any two cells. Steps that change no wall may be left out unless it is
   * `watched`. Replays depend on the order of its draws.
   */
  build(grid: Grid, random: Random, watched: boolean): BuildSteps;
}

export function carve(grid: Grid, cell: Cell, side: Side, verb: BuildVerb = 'carve'): BuildStep {
  openWall(grid, cell, side);
  return { verb, cell, parent: neighbour(grid, cell, side) };
}

/** Picks a side beyond which `states` holds the wanted value, if there is one. */
export function sidePicker(
  grid: Grid,
  random: Random,
  states: Uint8Array,
): (from: Cell, wanted: number) => Side | undefined {
  const found = new Uint8Array(SIDES.length);
  return (from, wanted) => {
    let count = 0;
    for (let side = 0; side < SIDES.length; side++) {
      if (hasNeighbour(grid, from, side) && states[neighbour(grid, from, side)] === wanted) {
        found[count++] = side;
      }
    }
    if (count === 0) return undefined;
    return found[count === 1 ? 0 : random.below(count)];
  };
}
