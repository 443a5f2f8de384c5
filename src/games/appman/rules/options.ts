// What a player can choose: the mode, the maze and a few settings. Flags, links and forms are all
// made from this.
import type { Field, OptionsSchema } from '../../../engine/options.ts';
import { MOST_MAP_BYTES, readMap } from '../formats/map-file.ts';
import { GHOST_NAMES } from './ghosts/actors.ts';

export const MIN_SPEED = 0.25;
export const MAX_SPEED = 20;

const MAZE_FIELDS: Field[] = [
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

export const options: OptionsSchema = {
  modes: [
    {
      value: 'arcade',
      label: 'Arcade',
      help: 'Three lives, power pellets and levels that speed up',
    },
    { value: 'classic', label: 'Classic', help: 'One life, and no way to fight back' },
  ],
  fields: [
    ...MAZE_FIELDS,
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
    {
      kind: 'toggle',
      key: 'practice',
      label: 'Practice',
      help: 'Adds slow motion and hold-to-rewind, and sets no record',
      default: false,
      display: true,
      hint: true,
      featured: true,
    },
    {
      kind: 'toggle',
      key: 'upQuirk',
      label: 'Facing-up quirk',
      help: 'Ghosts that aim ahead of you also aim left while you face up, as in 1980',
      default: false,
      modes: ['arcade'],
    },
    {
      kind: 'number',
      key: 'ghostSeats',
      label: 'Ghost seats',
      help: 'How many ghosts get a seat, from seat 1 on, for programs in the arena',
      default: 0,
      min: 0,
      max: GHOST_NAMES.length,
      shown: () => false,
    },
  ],
};
