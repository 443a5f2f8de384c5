import { COUNTED_NAMES, evenShares, RECURRING, type Variation } from './levels.ts';
import type { Challenge, Medal, Outcome } from './types.ts';

export interface SetPiece extends Challenge {
  title: string;
  help: string;
  /** Applied to classic's medium level. */
  changes: Variation;
}

const EVERY_TYPE = evenShares(COUNTED_NAMES);

export const CHALLENGES: readonly SetPiece[] = [
  {
    name: 'bottleneck',
    title: 'Bottleneck',
    help: 'Four tedax share one bench: never let it stand empty',
    goldSeconds: 100,
    silverSeconds: 110,
    changes: { tedax: 4, benches: 1, workSeconds: { min: 4, max: 12 }, clockSeconds: 120 },
  },
  {
    name: 'flawless',
    title: 'Flawless',
    help: 'The first error sets the bomb off',
    goldSeconds: 100,
    silverSeconds: 110,
    changes: { modulesToWin: 7, fatalError: 1, shares: EVERY_TYPE, clockSeconds: 121 },
  },
  {
    name: 'blackout',
    title: 'Blackout',
    help: 'The clock is running, but you cannot see it',
    goldSeconds: 100,
    silverSeconds: 110,
    changes: { hidesClock: true, clockSeconds: 122 },
  },
  {
    name: 'lone-hand',
    title: 'Lone hand',
    help: 'One tedax: keep its queue full',
    goldSeconds: 100,
    silverSeconds: 110,
    changes: { tedax: 1, benches: 1, workSeconds: { min: 5, max: 9 }, clockSeconds: 123 },
  },
  {
    name: 'avalanche',
    title: 'Avalanche',
    help: 'Twelve modules, all there from the start',
    goldSeconds: 100,
    silverSeconds: 110,
    changes: { tedax: 4, benches: 4, modulesAtStart: 12, modulesToWin: 12, clockSeconds: 124 },
  },
  {
    name: 'codebreaker',
    title: 'Codebreaker',
    help: 'Nothing but passwords of nine letters',
    goldSeconds: 100,
    silverSeconds: 110,
    changes: {
      modulesToWin: 8,
      shares: { password: 100 },
      passwordLength: { min: 9, max: 9 },
      clockSeconds: 125,
    },
  },
  {
    name: 'odd-couple',
    title: 'Odd couple',
    help: 'One tedax knows wires, the other the rest, and neither can learn',
    goldSeconds: 100,
    silverSeconds: 110,
    changes: {
      tedax: 2,
      specialisms: { strengths: [['wires'], ['button', 'password']], quick: 0.5, slow: 3 },
      clockSeconds: 126,
    },
  },
  {
    name: 'long-haul',
    title: 'Long haul',
    help: 'Every job takes half a minute, so every error costs one',
    goldSeconds: 100,
    silverSeconds: 110,
    changes: { benches: 3, modulesToWin: 9, workSeconds: { min: 28, max: 32 }, clockSeconds: 127 },
  },
  {
    name: 'pressure',
    title: 'Pressure',
    help: 'The valve is back almost as soon as it is shut',
    goldSeconds: 100,
    silverSeconds: 110,
    changes: {
      recurring: { ...RECURRING, restSeconds: 8, patienceSeconds: 20 },
      fatalError: 4,
      clockSeconds: 129,
    },
  },
  {
    name: 'grand-tour',
    title: 'Grand tour',
    help: 'Sixteen modules of any type, and the third error is the last',
    goldSeconds: 100,
    silverSeconds: 110,
    changes: {
      tedax: 4,
      benches: 3,
      modulesToWin: 16,
      fatalError: 3,
      shares: EVERY_TYPE,
      clockSeconds: 128,
    },
  },
];

export function medalFor(challenge: Challenge, { won, seconds }: Outcome): Medal | null {
  if (!won) return null;
  if (seconds <= challenge.goldSeconds) return 'gold';
  return seconds <= challenge.silverSeconds ? 'silver' : 'bronze';
}
