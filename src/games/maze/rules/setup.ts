import * as v from 'valibot';
import type { MatchRequest } from '../../../engine/game.ts';
import { integer, parser } from '../../../engine/parse.ts';
import { MOST_NAME_LENGTH } from '../../../engine/room.ts';
import { LONGEST_SIDE } from '../formats/maze-file.ts';
import type { GeneratorSettings } from '../generators/generate.ts';
import { GENERATOR_IDS } from '../generators/index.ts';
import { holdsEveryCell, MOST_OPENED_CELLS, type PackedMaze } from '../grid/packed.ts';
import {
  LARGEST_SIDE,
  type MazeOptions,
  MOST_BLOCKED,
  MOST_SEATS,
  SMALLEST_SIDE,
} from './options.ts';
import type { MazeTypes } from './types.ts';

export interface ExploreSetup {
  mode: 'explore';
  maze: GeneratorSettings | PackedMaze;
}

export interface RaceSetup {
  mode: 'race';
  maze: GeneratorSettings;
  /** By seat. */
  names: string[];
  /** What a step takes the rival of a lone player, if there is one. */
  rivalStepMs: number | null;
  fog: boolean;
  /** Null leaves only a stopwatch. */
  limitMs: number | null;
}

export type Setup = ExploreSetup | RaceSetup;

const LONGEST_LIMIT_MS = 7 * 24 * 3600 * 1000;

const TIME_LIMITS = {
  relaxed: { seconds: 15, perCell: 0.4 },
  tight: { seconds: 5, perCell: 0.1 },
};

const RIVAL_STEP_MS = { none: null, slow: 700, steady: 400, fast: 220 };

function limitMs({ clock, width, height, fog }: MazeOptions): number | null {
  if (clock === 'stopwatch') return null;
  const { seconds, perCell } = TIME_LIMITS[clock];
  const inFives = Math.round((seconds + perCell * width * height) / 5) * 5;
  return inFives * (fog ? 2000 : 1000);
}

export function setupFor({ options, files, names }: MatchRequest<MazeTypes>): Setup {
  const { mode, generator, width, height, loops, blocked, fog, rival } = options;
  const maze: GeneratorSettings = { generator, width, height, loops, blocked };
  if (mode === 'explore') return { mode, maze: (files.file as PackedMaze | undefined) ?? maze };
  return {
    mode,
    maze: { ...maze, blocked: 0 },
    names: names?.length ? [...names] : ['Runner'],
    rivalStepMs: names ? null : RIVAL_STEP_MS[rival],
    fog,
    limitMs: limitMs(options),
  };
}

const endSchema = v.nullable(
  v.object({ x: integer(0, LONGEST_SIDE), y: integer(0, LONGEST_SIDE) }),
);

const packedSchema = v.pipe(
  v.object({
    width: integer(1, LONGEST_SIDE),
    height: integer(1, LONGEST_SIDE),
    cells: v.pipe(v.string(), v.maxLength(MOST_OPENED_CELLS)),
    start: endSchema,
    goal: endSchema,
  }),
  v.check(({ width, height }) => width * height <= MOST_OPENED_CELLS, 'The maze is too large'),
  v.check((maze) => holdsEveryCell(maze), 'The cells do not fill the maze'),
);

function settingsSchema(mostBlocked: number): v.GenericSchema<GeneratorSettings> {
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
    v.object({
      mode: v.literal('explore'),
      maze: v.union([settingsSchema(MOST_BLOCKED), packedSchema]),
    }),
    v.object({
      mode: v.literal('race'),
      // Blocked cells could leave a race with no way to its goal.
      maze: settingsSchema(0),
      names: v.pipe(
        v.array(v.pipe(v.string(), v.maxLength(MOST_NAME_LENGTH))),
        v.minLength(1),
        v.maxLength(MOST_SEATS),
      ),
      rivalStepMs: v.nullable(integer(50, 10_000)),
      fog: v.boolean(),
      limitMs: v.nullable(integer(1, LONGEST_LIMIT_MS)),
    }),
  ]),
);
