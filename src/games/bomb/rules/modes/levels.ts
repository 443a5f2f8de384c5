import { MODULE_NAMES, MODULE_TYPES, type ModuleName } from '../../modules/index.ts';
import type { Difficulty, Level, Recurring, Twists } from '../types.ts';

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

export function evenShares(types: readonly ModuleName[]): Level['shares'] {
  return Object.fromEntries(types.map((name) => [name, 10]));
}

export function typesIn({ shares, recurring }: Level & Twists): ModuleName[] {
  return MODULE_NAMES.filter((name) => shares[name] || name === recurring?.type);
}

/** The types that are defused once and for all. */
export const COUNTED_NAMES = MODULE_NAMES.filter((name) => !MODULE_TYPES[name].recurrence);

export const [RECURRING]: Recurring[] = MODULE_NAMES.flatMap((type) => {
  const { recurrence } = MODULE_TYPES[type];
  return recurrence ? [{ type, ...recurrence }] : [];
});

/** What a mode changes in a classic level. */
export type Variation = Partial<Level> & Twists;
type Variations = Readonly<Record<Difficulty, Variation>>;

export const SPECIALIST_PACE = { quick: 0.5, slow: 1.5 };

export const SPECIALISTS: Variations = {
  easy: { benches: 2, workSeconds: { min: 8, max: 16 }, clockSeconds: 90 },
  medium: { benches: 3, workSeconds: { min: 12, max: 24 }, clockSeconds: 100 },
  hard: { benches: 4, workSeconds: { min: 18, max: 34 }, clockSeconds: 131 },
};

function survival(gapSeconds: number, bonusSeconds: number): Variation {
  return {
    clockSeconds: 75,
    gapSeconds,
    fatalError: 3,
    endless: { gapShrink: 0.96, bonusSeconds, mostModules: 10 },
  };
}

export const SURVIVAL: Variations = {
  easy: { ...survival(18, 8), modulesToWin: 10 },
  medium: { ...survival(16, 7), recurring: RECURRING, modulesToWin: 15 },
  hard: { ...survival(14, 7), recurring: RECURRING, modulesAtStart: 3, modulesToWin: 20 },
};

export const COOP: Variations = {
  easy: { clockSeconds: 180, gapSeconds: 40 },
  medium: { clockSeconds: 170, gapSeconds: 28 },
  hard: { recurring: RECURRING, clockSeconds: 320, gapSeconds: 20 },
};

/** The bomb on which a first game teaches one module. */
export const PRACTICE: Variation = {
  modulesAtStart: 1,
  modulesToWin: 1,
  clockSeconds: null,
  workSeconds: { min: 2, max: 2 },
  shares: { button: 100 },
};

/** The work is brief, so that a verdict follows its command at once. */
export const TRAINING: Variation = {
  tedax: 1,
  benches: 1,
  modulesAtStart: 1,
  modulesToWin: 10,
  clockSeconds: null,
  gapSeconds: 600,
  workSeconds: { min: 1, max: 1 },
  explains: true,
};
