// Checks the actions and set-ups that come from bots, peers and files. Whatever passes is of
// bounded size and safe to play.

import * as v from 'valibot';
import { DIRECTIONS } from '../../../engine/geometry.ts';
import { msg } from '../../../engine/messages.ts';
import { integer, parser } from '../../../engine/parse.ts';
import { MOST_NAME_LENGTH } from '../../../engine/room.ts';
import { LONGEST_SIDE } from '../formats/maze-file.ts';
import type { GeneratorSettings } from '../generators/generate.ts';
import { GENERATOR_IDS } from '../generators/index.ts';
import { holdsEveryCell, MOST_OPENED_CELLS } from '../grid/packed.ts';
import { LARGEST_SIDE, MOST_BLOCKED, MOST_SEATS, SMALLEST_SIDE } from './options.ts';
import { type Action, ENDS, type ExploreSetup, GROUNDS, type RaceSetup } from './types.ts';

const end = v.picklist(ENDS);
const direction = v.picklist(DIRECTIONS);
const coordinate = integer(0, MOST_OPENED_CELLS);
const stroke = { x: coordinate, y: coordinate, continues: v.optional(v.boolean()) };

const runnerName = v.pipe(v.string(), v.maxLength(MOST_NAME_LENGTH));
const seat = integer(0, MOST_SEATS - 1);

export const parseAction = parser<Action>(
  msg('maze.name.action', 'maze action'),
  v.variant('type', [
    v.object({ type: v.literal('place'), end, ...stroke }),
    v.object({ type: v.literal('wall'), side: direction, stands: v.boolean(), ...stroke }),
    v.object({ type: v.literal('paint'), ground: v.picklist(GROUNDS), ...stroke }),
    v.object({ type: v.literal('remove'), end }),
    v.object({ type: v.literal('suggest') }),
    v.object({ type: v.literal('undo') }),
    v.object({ type: v.literal('generate'), generator: v.picklist(GENERATOR_IDS) }),
    v.object({ type: v.literal('move'), direction }),
    v.object({ type: v.literal('resign') }),
    v.object({ type: v.literal('idle') }),
    v.object({ type: v.literal('time-up') }),
    v.object({ type: v.literal('forfeit'), seat }),
    v.object({ type: v.literal('rename'), seat, name: runnerName }),
  ]),
);

const LONGEST_LIMIT_MS = 7 * 24 * 3600 * 1000;

const endSchema = v.object({ x: integer(0, LONGEST_SIDE), y: integer(0, LONGEST_SIDE) });

const packedSchema = v.pipe(
  v.object({
    width: integer(1, LONGEST_SIDE),
    height: integer(1, LONGEST_SIDE),
    cells: v.pipe(v.string(), v.maxLength(MOST_OPENED_CELLS)),
    mud: v.optional(v.pipe(v.array(coordinate), v.maxLength(MOST_OPENED_CELLS))),
    start: v.nullable(endSchema),
    goal: v.nullable(endSchema),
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

const SETUP = msg('maze.name.setup', 'maze set-up');

export const parseExploreSetup = parser<ExploreSetup>(
  SETUP,
  v.object({
    mode: v.literal('explore'),
    maze: v.union([settingsSchema(MOST_BLOCKED), packedSchema]),
  }),
);

export const parseRaceSetup = parser<RaceSetup>(
  SETUP,
  v.object({
    mode: v.literal('race'),
    // Blocked cells could leave a race with no way to its goal.
    maze: settingsSchema(0),
    names: v.pipe(v.array(runnerName), v.minLength(1), v.maxLength(MOST_SEATS)),
    rivalStepMs: v.nullable(integer(50, 10_000)),
    fog: v.boolean(),
    limitMs: v.nullable(integer(1, LONGEST_LIMIT_MS)),
  }),
);
