import type { Random } from '../../../engine/random.ts';
import type { Cell, Grid } from '../grid.ts';

/**
 * Turns a fully walled grid into a maze with one way between any two cells. It pauses at each cell
 * that it carves, so that it can be watched. Replays depend on the order of its draws.
 */
export type MazeGenerator = (grid: Grid, random: Random) => Iterable<Cell>;
