import * as v from 'valibot';
import { integer, parser } from '../../engine/parse.ts';
import { GENERATOR_IDS, type Recipe } from './generate.ts';
import { LARGEST_SIDE, type MazeOptions, MOST_BLOCKED, SMALLEST_SIDE } from './options.ts';

export interface ExploreSetup {
  mode: 'explore';
  maze: Recipe;
}

export interface RaceSetup {
  mode: 'race';
  maze: Recipe;
  seats: number;
  fog: boolean;
  /** Null leaves only a stopwatch. */
  limitMs: number | null;
}

export type Setup = ExploreSetup | RaceSetup;

const MOST_SEATS = 8;
const LONGEST_LIMIT_MS = 7 * 24 * 3600 * 1000;

const ALLOWANCES = {
  relaxed: { seconds: 15, perCell: 0.4 },
  tight: { seconds: 5, perCell: 0.1 },
};

function limitMs({ clock, width, height, fog }: MazeOptions): number | null {
  if (clock === 'stopwatch') return null;
  const { seconds, perCell } = ALLOWANCES[clock];
  const inFives = Math.round((seconds + perCell * width * height) / 5) * 5;
  return inFives * (fog ? 2000 : 1000);
}

export function setupFor(options: MazeOptions): Setup {
  const { mode, width, height, loops, blocked, fog } = options;
  const maze: Recipe = { generator: 'wilson', width, height, loops, blocked };
  if (mode === 'explore') return { mode, maze };
  return { mode, maze: { ...maze, blocked: 0 }, seats: 1, fog, limitMs: limitMs(options) };
}

function recipeSchema(mostBlocked: number): v.GenericSchema<Recipe> {
  return v.object({
    generator: v.picklist(GENERATOR_IDS),
    width: integer(SMALLEST_SIDE, LARGEST_SIDE),
    height: integer(SMALLEST_SIDE, LARGEST_SIDE),
    loops: integer(0, 100),
    blocked: integer(0, mostBlocked),
  });
}

export const parseSetup = parser<Setup>(
  'maze set-up',
  v.variant('mode', [
    v.object({ mode: v.literal('explore'), maze: recipeSchema(MOST_BLOCKED) }),
    v.object({
      mode: v.literal('race'),
      // Blocked cells could leave a race with no way to its goal.
      maze: recipeSchema(0),
      seats: integer(1, MOST_SEATS),
      fog: v.boolean(),
      limitMs: v.nullable(integer(1, LONGEST_LIMIT_MS)),
    }),
  ]),
);
