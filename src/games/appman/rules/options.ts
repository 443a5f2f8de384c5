// What a player can choose: the mode, the maze and a few settings. Flags, links and forms are all
// made from this.
import { msg } from '../../../engine/messages.ts';
import type { Field, OptionsSchema } from '../../../engine/options.ts';
import { MOST_MAP_BYTES, readMap } from '../formats/map-file.ts';
import { GHOST_NAMES } from './ghosts/actors.ts';

export const MIN_SPEED = 0.25;
export const MAX_SPEED = 20;

const MAZE_FIELDS: Field[] = [
  {
    kind: 'choice',
    key: 'layout',
    label: msg('appman.option.layout', 'Maze'),
    help: msg('appman.option.layout.help', 'Which maze to clear'),
    default: 'standard',
    featured: true,
    choices: [
      {
        value: 'standard',
        label: msg('appman.layout.standard', 'Standard'),
        help: msg('appman.layout.standard.help', 'Mainframe in arcade, and Circuit in classic'),
      },
      {
        value: 'mainframe',
        label: msg('appman.layout.mainframe', 'Mainframe'),
        help: msg('appman.layout.mainframe.help', 'Long corridors and one tunnel'),
      },
      {
        value: 'switchboard',
        label: msg('appman.layout.switchboard', 'Switchboard'),
        help: msg('appman.layout.switchboard.help', 'Two tunnels to slip away through'),
      },
      {
        value: 'lattice',
        label: msg('appman.layout.lattice', 'Lattice'),
        help: msg('appman.layout.lattice.help', 'Short runs and many corners'),
      },
      {
        value: 'orbit',
        label: msg('appman.layout.orbit', 'Orbit'),
        help: msg('appman.layout.orbit.help', 'Rings within rings, with few ways across'),
      },
      {
        value: 'endless',
        label: msg('appman.layout.endless', 'Endless'),
        help: msg('appman.layout.endless.help', 'A new maze for every seed'),
      },
      {
        value: 'circuit',
        label: msg('appman.layout.circuit', 'Circuit'),
        help: msg('appman.layout.circuit.help', 'No house and no pellets: made for classic'),
      },
      {
        value: 'pocket',
        label: msg('appman.layout.pocket', 'Pocket'),
        help: msg('appman.layout.pocket.help', 'A small warm-up with room for two ghosts'),
      },
    ],
  },
  {
    kind: 'file',
    key: 'map',
    label: msg('appman.option.map', 'Map file'),
    help: msg(
      'appman.option.map.help',
      'A maze of your own to play instead, as text or a .lay file',
    ),
    maxBytes: MOST_MAP_BYTES,
    opens: true,
    read: async (bytes) => readMap(bytes),
  },
];

export const options: OptionsSchema = {
  modes: [
    {
      value: 'arcade',
      label: msg('appman.mode.arcade', 'Arcade'),
      help: msg('appman.mode.arcade.help', 'Three lives, power pellets and levels that speed up'),
    },
    {
      value: 'classic',
      label: msg('appman.mode.classic', 'Classic'),
      help: msg('appman.mode.classic.help', 'One life, and no way to fight back'),
    },
  ],
  fields: [
    ...MAZE_FIELDS,
    {
      kind: 'number',
      key: 'ghosts',
      label: msg('appman.option.ghosts', 'Ghosts'),
      help: msg('appman.option.ghosts.help', 'The most ghosts to let into the maze'),
      default: GHOST_NAMES.length,
      min: 0,
      max: GHOST_NAMES.length,
    },
    {
      kind: 'number',
      key: 'speed',
      label: msg('appman.option.speed', 'Speed'),
      help: msg(
        'appman.option.speed.help',
        'How fast the clock runs, for you and the ghosts alike',
      ),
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
      label: msg('appman.option.practice', 'Practice'),
      help: msg(
        'appman.option.practice.help',
        'Adds slow motion and hold-to-rewind, and sets no record',
      ),
      default: false,
      display: true,
      hint: true,
      featured: true,
    },
    {
      kind: 'toggle',
      key: 'upQuirk',
      label: msg('appman.option.upQuirk', 'Facing-up quirk'),
      help: msg(
        'appman.option.upQuirk.help',
        'Ghosts that aim ahead of you also aim left while you face up, as in 1980',
      ),
      default: false,
      modes: ['arcade'],
    },
    {
      kind: 'number',
      key: 'ghostSeats',
      label: msg('appman.option.ghostSeats', 'Ghost seats'),
      help: msg(
        'appman.option.ghostSeats.help',
        'How many ghosts get a seat, from seat 1 on, for programs in the arena',
      ),
      default: 0,
      min: 0,
      max: GHOST_NAMES.length,
      shown: () => false,
    },
  ],
};
