import type { MatchRequest } from '../../../engine/game.ts';
import type { Field } from '../../../engine/options.ts';
import { MOST_MAP_BYTES, readMap } from '../formats/map-file.ts';
import { generateMaze } from '../mazes/generator.ts';
import { ARCADE_LAYOUTS, CLASSIC_LAYOUTS } from '../mazes/layouts.ts';
import type { AppmanTypes, Maze } from './types.ts';

export const mazeFields: Field[] = [
  {
    kind: 'choice',
    key: 'layout',
    label: 'Maze',
    help: 'Which maze to clear',
    default: 'standard',
    featured: true,
    choices: [
      { value: 'standard', label: 'Standard', help: 'Mainframe in arcade, and Circuit in classic' },
      { value: 'mainframe', label: 'Mainframe', help: 'Long corridors and one tunnel' },
      { value: 'switchboard', label: 'Switchboard', help: 'Two tunnels to slip away through' },
      { value: 'lattice', label: 'Lattice', help: 'Short runs and many corners' },
      { value: 'orbit', label: 'Orbit', help: 'Rings within rings, with few ways across' },
      { value: 'endless', label: 'Endless', help: 'A new maze for every seed' },
      { value: 'circuit', label: 'Circuit', help: 'No house and no pellets: made for classic' },
      { value: 'pocket', label: 'Pocket', help: 'A small warm-up with room for two ghosts' },
    ],
  },
  {
    kind: 'file',
    key: 'map',
    label: 'Map file',
    help: 'A maze of your own to play instead, as text or a .lay file',
    maxBytes: MOST_MAP_BYTES,
    opens: true,
    read: async (bytes) => readMap(bytes),
  },
];

export function mazeFor({ options, seed, files }: MatchRequest<AppmanTypes>): Maze {
  if (files.map) return files.map as Maze;
  const { layout, mode } = options;
  if (layout === 'endless') return generateMaze(seed);
  if (layout === 'standard')
    return mode === 'classic' ? CLASSIC_LAYOUTS.circuit : ARCADE_LAYOUTS.mainframe;
  return ARCADE_LAYOUTS[layout] ?? CLASSIC_LAYOUTS[layout];
}
