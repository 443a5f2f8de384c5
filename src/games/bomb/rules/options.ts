// The modes and options that the form and the command line offer.

import { msg, type Text } from '../../../engine/messages.ts';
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

function levelChoice(value: Difficulty, label: Text, help: Text): Choice {
  return { value, label, help, sets: valuesOf(LEVELS[value]) };
}

const MODES: Choice[] = [
  {
    value: 'classic',
    label: msg('bomb.mode.classic', 'Classic'),
    help: msg('bomb.mode.classic.help', 'Defuse every module before time runs out'),
  },
  {
    value: 'specialists',
    label: msg('bomb.mode.specialists', 'Specialists'),
    help: msg('bomb.mode.specialists.help', 'Each tedax is quick at some types only'),
  },
  {
    value: 'survival',
    label: msg('bomb.mode.survival', 'Survival'),
    help: msg('bomb.mode.survival.help', 'Modules come ever faster; each one defused adds time'),
  },
  {
    value: 'challenge',
    label: msg('bomb.mode.challenge', 'Challenge'),
    help: msg('bomb.mode.challenge.help', 'Set pieces with medals'),
  },
  {
    value: 'training',
    label: msg('bomb.mode.training', 'Training'),
    help: msg('bomb.mode.training.help', 'No clock, and every error is explained'),
  },
  {
    value: 'custom',
    label: msg('bomb.mode.custom', 'Custom'),
    help: msg('bomb.mode.custom.help', 'Start from a difficulty, and change any number in Options'),
  },
  {
    value: 'coop',
    label: msg('bomb.mode.coop', 'Co-op'),
    help: msg('bomb.mode.coop.help', 'You have the bomb, your friends have the manual'),
  },
];

export const options: OptionsSchema = {
  modes: MODES,
  fields: [
    {
      kind: 'choice',
      key: 'difficulty',
      label: msg('bomb.option.difficulty', 'Difficulty'),
      help: msg('bomb.option.difficulty.help', 'The size of the crew and of the bomb'),
      choices: [
        levelChoice(
          'easy',
          msg('bomb.level.easy', 'Easy'),
          msg('bomb.level.easy.help', 'A small crew, quick jobs and short passwords'),
        ),
        levelChoice(
          'medium',
          msg('bomb.level.medium', 'Medium'),
          msg('bomb.level.medium.help', 'More modules, and a larger crew to keep busy'),
        ),
        levelChoice(
          'hard',
          msg('bomb.level.hard', 'Hard'),
          msg('bomb.level.hard.help', 'The largest crew, long jobs and long passwords'),
        ),
      ],
      default: 'easy',
      featured: true,
      modes: MODES.map(({ value }) => value).filter((mode) => mode !== 'challenge'),
    },
    {
      kind: 'choice',
      key: 'challenge',
      label: msg('bomb.option.challenge', 'Challenge'),
      help: msg('bomb.option.challenge.help', 'Which challenge to play'),
      choices: CHALLENGES.map(({ name, title, help }) => ({ value: name, label: title, help })),
      default: CHALLENGES[0].name,
      featured: true,
      modes: ['challenge'],
    },
    {
      kind: 'choice',
      key: 'types',
      label: msg('bomb.option.types', 'Module types'),
      help: msg('bomb.option.types.help', 'What to train; join several types with commas'),
      choices: [
        { value: 'all', label: msg('bomb.option.types.all', 'All') },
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
      label: msg('bomb.option.rules', 'Rule seed'),
      help: msg('bomb.option.rules.help', 'Any word but {seed} rewrites the manual', {
        seed: DEFAULT_RULE_SEED,
      }),
      default: DEFAULT_RULE_SEED,
      maxLength: MOST_RULE_SEED_LENGTH,
    },
    {
      kind: 'number',
      key: 'speed',
      label: msg('bomb.option.speed', 'Speed'),
      help: msg('bomb.option.speed.help', 'How fast the clock and the crew run; 1 is real time'),
      default: 1,
      ...SPEED,
      step: 0.25,
      unit: '×',
    },
    {
      kind: 'toggle',
      key: 'guide',
      label: msg('bomb.option.guide', 'Practice first'),
      help: msg(
        'bomb.option.guide.help',
        'Teaches one module before the clock starts. It is shown once',
      ),
      default: true,
      display: true,
    },
    {
      kind: 'toggle',
      key: 'motion',
      label: msg('bomb.option.motion', 'Motion'),
      help: msg(
        'bomb.option.motion.help',
        'Flashes, shakes and blasts. If it is off, nothing is animated',
      ),
      default: true,
      display: true,
    },
  ],
};
