import type { OptionsSchema } from '../../engine/options.ts';
import { GHOST_NAMES } from './ghosts.ts';
import { LAYOUTS } from './layouts.ts';
import { tilesOf, withFloorAt } from './maze.ts';
import { TICKS_PER_SECOND, TILE } from './movement.ts';
import type { AppmanOptions, Setup } from './types.ts';

export const MIN_SPEED = 0.25;
export const MAX_SPEED = 20;

/** A tile every 0.4 seconds. */
const CLASSIC_PACE = TILE / 24;

export const options: OptionsSchema = {
  modes: [{ value: 'classic', label: 'Classic', help: 'One life, and no way to fight back' }],
  fields: [
    {
      kind: 'choice',
      key: 'layout',
      label: 'Maze',
      help: 'Which maze to clear',
      default: 'circuit',
      featured: true,
      choices: [
        { value: 'circuit', label: 'Circuit', help: 'The full maze, with a ghost in each corner' },
        { value: 'pocket', label: 'Pocket', help: 'A small warm-up with room for two ghosts' },
      ],
    },
    {
      kind: 'number',
      key: 'ghosts',
      label: 'Ghosts',
      help: 'The most ghosts to let into the maze',
      default: GHOST_NAMES.length,
      min: 0,
      max: GHOST_NAMES.length,
    },
    {
      kind: 'number',
      key: 'speed',
      label: 'Speed',
      help: 'How fast the clock runs, for you and the ghosts alike',
      default: 1,
      min: MIN_SPEED,
      max: MAX_SPEED,
      step: 0.25,
      unit: '×',
      featured: true,
    },
  ],
};

export function setupFor({ layout, ghosts, speed }: AppmanOptions): Setup {
  const absent = tilesOf(LAYOUTS[layout], 'G').slice(ghosts);
  return {
    mode: 'classic',
    maze: absent.reduce(withFloorAt, LAYOUTS[layout]),
    speed,
    readyTicks: 2 * TICKS_PER_SECOND,
    turnTicks: TICKS_PER_SECOND,
    pace: { player: CLASSIC_PACE, ghost: CLASSIC_PACE },
  };
}
