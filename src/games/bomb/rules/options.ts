// The modes and options that the form and the command line offer.
import type { Choice, OptionsSchema } from '../../../engine/options.ts';
import {
  DEFAULT_RULE_SEED,
  MODULE_NAMES,
  MODULE_TYPES,
  MOST_RULE_SEED_LENGTH,
} from '../modules/index.ts';
import { CHALLENGES } from './modes/challenges.ts';
import { CUSTOM_FIELDS, valuesOf } from './modes/custom.ts';
import { LEVELS } from './modes/levels.ts';
import { readTypes } from './setup.ts';
import type { Difficulty } from './types.ts';

export const SPEED = { min: 0.25, max: 50 };

function levelChoice(value: Difficulty, label: string, help: string): Choice {
  return { value, label, help, sets: valuesOf(LEVELS[value]) };
}

const MODES: Choice[] = [
  { value: 'classic', label: 'Classic', help: 'Defuse every module before time runs out' },
  { value: 'specialists', label: 'Specialists', help: 'Each tedax is quick at some types only' },
  { value: 'survival', label: 'Survival', help: 'Modules come ever faster; defusals buy time' },
  { value: 'challenge', label: 'Challenge', help: 'Set pieces with medals' },
  { value: 'training', label: 'Training', help: 'No clock, and every error is explained' },
  {
    value: 'custom',
    label: 'Custom',
    help: 'Start from a difficulty, and change any number in Options',
  },
  { value: 'coop', label: 'Co-op', help: 'You have the bomb, your friends have the manual' },
];

export const options: OptionsSchema = {
  modes: MODES,
  fields: [
    {
      kind: 'choice',
      key: 'difficulty',
      label: 'Difficulty',
      help: 'The size of the crew and of the bomb',
      choices: [
        levelChoice('easy', 'Easy', 'A small crew, quick jobs and short passwords'),
        levelChoice('medium', 'Medium', 'More modules, and a larger crew to keep busy'),
        levelChoice('hard', 'Hard', 'The largest crew, long jobs and long passwords'),
      ],
      default: 'easy',
      featured: true,
      modes: MODES.map(({ value }) => value).filter((mode) => mode !== 'challenge'),
    },
    {
      kind: 'choice',
      key: 'challenge',
      label: 'Challenge',
      help: 'Which set piece to play',
      choices: CHALLENGES.map(({ name, title, help }) => ({ value: name, label: title, help })),
      default: CHALLENGES[0].name,
      featured: true,
      modes: ['challenge'],
    },
    {
      kind: 'choice',
      key: 'types',
      label: 'Module types',
      help: 'What to train; join several types with commas',
      choices: [
        { value: 'all', label: 'All' },
        ...MODULE_NAMES.map((name) => ({ value: name, label: MODULE_TYPES[name].title })),
      ],
      parseOther: (text) => readTypes(text).join(','),
      default: 'all',
      featured: true,
      modes: ['training'],
    },
    ...CUSTOM_FIELDS,
    {
      kind: 'text',
      key: 'rules',
      label: 'Rule seed',
      help: `Any word but ${DEFAULT_RULE_SEED} rewrites the manual`,
      default: DEFAULT_RULE_SEED,
      maxLength: MOST_RULE_SEED_LENGTH,
    },
    {
      kind: 'number',
      key: 'speed',
      label: 'Speed',
      help: 'How fast the clock and the crew run; 1 is real time',
      default: 1,
      ...SPEED,
      step: 0.25,
      unit: '×',
    },
    {
      kind: 'toggle',
      key: 'guide',
      label: 'Worked command',
      help: 'Gives the first answer, so sets no record; goes off after one game',
      default: true,
      display: true,
    },
    {
      kind: 'toggle',
      key: 'motion',
      label: 'Motion',
      help: 'Flashes, shakes and blasts; off, events are shown still',
      default: true,
      display: true,
    },
  ],
};
