import type { Choice, OptionsSchema } from '../../engine/options.ts';
import { minutesAndSeconds, plural } from '../../engine/text.ts';
import { CLASSIC_RULES } from './modules/index.ts';
import type { BombOptions, Difficulty, Level, Setup } from './types.ts';

export const SPEED = { min: 0.25, max: 50 };

export const LEVELS: Readonly<Record<Difficulty, Level>> = {
  easy: {
    tedax: 2,
    benches: 1,
    modulesAtStart: 2,
    modulesToWin: 6,
    clockSeconds: 120,
    gapSeconds: 26,
    workSeconds: { min: 3, max: 11 },
    shares: { wires: 40, button: 40, password: 20 },
    passwordLength: { min: 4, max: 5 },
  },
  medium: {
    tedax: 3,
    benches: 2,
    modulesAtStart: 3,
    modulesToWin: 10,
    clockSeconds: 180,
    gapSeconds: 20,
    workSeconds: { min: 5, max: 20 },
    shares: { wires: 40, button: 30, password: 30 },
    passwordLength: { min: 6, max: 7 },
  },
  hard: {
    tedax: 4,
    benches: 3,
    modulesAtStart: 5,
    modulesToWin: 15,
    clockSeconds: 210,
    gapSeconds: 14,
    workSeconds: { min: 9, max: 29 },
    shares: { wires: 40, button: 20, password: 40 },
    passwordLength: { min: 8, max: 9 },
  },
};

function levelChoice(value: Difficulty, label: string): Choice {
  const { tedax, benches, modulesToWin, clockSeconds } = LEVELS[value];
  const crew = `${tedax} tedax and ${plural(benches, 'bench', 'benches')}`;
  const help = `${modulesToWin} modules in ${minutesAndSeconds(clockSeconds)}, with ${crew}`;
  return { value, label, help };
}

export const options: OptionsSchema = {
  modes: [{ value: 'classic', label: 'Classic', help: 'Defuse every module before time runs out' }],
  fields: [
    {
      kind: 'choice',
      key: 'difficulty',
      label: 'Difficulty',
      help: 'The size of the crew and of the bomb',
      choices: [
        levelChoice('easy', 'Easy'),
        levelChoice('medium', 'Medium'),
        levelChoice('hard', 'Hard'),
      ],
      default: 'easy',
      featured: true,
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
      help: 'Shows a command to copy; turns itself off after a game',
      default: true,
      display: true,
    },
  ],
};

export function setupFor({ difficulty, speed }: BombOptions): Setup {
  return {
    ...LEVELS[difficulty],
    gapSpread: 0.25,
    lingerSeconds: { min: 10, max: 20 },
    crowd: 7,
    speed,
    rules: CLASSIC_RULES,
  };
}
