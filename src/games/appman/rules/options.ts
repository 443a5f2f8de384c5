import { InputError } from '../../../engine/errors.ts';
import type { MatchRequest } from '../../../engine/game.ts';
import type { OptionsSchema } from '../../../engine/options.ts';
import { plural } from '../../../engine/text.ts';
import { graphOf } from '../mazes/graph.ts';
import { withFloorAt } from '../mazes/tiles.ts';
import { GHOST_NAMES } from './ghosts/actors.ts';
import { mazeFields, mazeFor } from './maze-options.ts';
import { arcadePreset, classicPreset } from './setup.ts';
import type { AppmanTypes, Setup } from './types.ts';

export const MIN_SPEED = 0.25;
export const MAX_SPEED = 20;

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
    ...mazeFields,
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

export function setupFor(request: MatchRequest<AppmanTypes>): Setup {
  const { mode, ghosts, speed, upQuirk, ghostSeats } = request.options;
  const whole = mazeFor(request);
  const preset = mode === 'classic' ? classicPreset(whole) : arcadePreset(whole);
  const { ghostStarts } = graphOf(preset.maze);
  const maze = ghostStarts.slice(ghosts).reduce(withFloorAt, preset.maze);
  const present = Math.min(ghosts, ghostStarts.length);
  if (ghostSeats > present) {
    const seats = plural(ghostSeats, 'ghost seat');
    throw new InputError(`With ${plural(present, 'ghost')} in the maze there cannot be ${seats}.`);
  }
  const setup = { ...preset, maze, speed, upQuirk, ghostSeats };
  const { names } = request;
  if (names) return { ...setup, ghostSeats: Math.max(0, names.length - 1) };
  return { ...setup, turns: { ...setup.turns, ghostLate: 0 } };
}
