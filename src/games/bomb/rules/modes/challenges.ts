import { msg, type Text } from '../../../../engine/messages.ts';
import type { Challenge, Medal, Outcome } from '../types.ts';
import { COUNTED_NAMES, evenShares, RECURRING, type Variation } from './levels.ts';

interface ChallengeDefinition extends Challenge {
  title: Text;
  help: Text;
  /** Applied to classic's medium level. */
  changes: Variation;
}

const EVERY_TYPE = evenShares(COUNTED_NAMES);

export const CHALLENGES: readonly ChallengeDefinition[] = [
  {
    name: 'bottleneck',
    title: msg('bomb.challenge.bottleneck', 'Bottleneck'),
    help: msg(
      'bomb.challenge.bottleneck.help',
      'Four tedax share one bench: never let it stand empty',
    ),
    goldSeconds: 90,
    silverSeconds: 100,
    changes: { tedax: 4, benches: 1, workSeconds: { min: 4, max: 12 }, clockSeconds: 115 },
  },
  {
    name: 'flawless',
    title: msg('bomb.challenge.flawless', 'Flawless'),
    help: msg('bomb.challenge.flawless.help', 'The first error sets the bomb off'),
    goldSeconds: 58,
    silverSeconds: 68,
    changes: { modulesToWin: 7, fatalError: 1, shares: EVERY_TYPE, clockSeconds: 100 },
  },
  {
    name: 'blackout',
    title: msg('bomb.challenge.blackout', 'Blackout'),
    help: msg('bomb.challenge.blackout.help', 'The clock is running, but you cannot see it'),
    goldSeconds: 72,
    silverSeconds: 83,
    changes: { hidesClock: true, clockSeconds: 95 },
  },
  {
    name: 'lone-hand',
    title: msg('bomb.challenge.loneHand', 'Lone hand'),
    help: msg('bomb.challenge.loneHand.help', 'One tedax: keep its queue full'),
    goldSeconds: 74,
    silverSeconds: 83,
    changes: { tedax: 1, benches: 1, workSeconds: { min: 5, max: 9 }, clockSeconds: 95 },
  },
  {
    name: 'avalanche',
    title: msg('bomb.challenge.avalanche', 'Avalanche'),
    help: msg('bomb.challenge.avalanche.help', 'Twelve modules, all there from the start'),
    goldSeconds: 60,
    silverSeconds: 80,
    changes: { tedax: 4, benches: 4, modulesAtStart: 12, modulesToWin: 12, clockSeconds: 95 },
  },
  {
    name: 'codebreaker',
    title: msg('bomb.challenge.codebreaker', 'Codebreaker'),
    help: msg('bomb.challenge.codebreaker.help', 'Nothing but passwords of nine letters'),
    goldSeconds: 68,
    silverSeconds: 76,
    changes: {
      modulesToWin: 8,
      shares: { password: 100 },
      passwordLength: { min: 9, max: 9 },
      clockSeconds: 90,
    },
  },
  {
    name: 'odd-couple',
    title: msg('bomb.challenge.oddCouple', 'Odd couple'),
    help: msg(
      'bomb.challenge.oddCouple.help',
      'One tedax knows only wires, and the other knows only the rest',
    ),
    goldSeconds: 64,
    silverSeconds: 74,
    changes: {
      tedax: 2,
      specialisms: { strengths: [['wires'], ['button', 'password']], quick: 0.5, slow: 3 },
      clockSeconds: 85,
    },
  },
  {
    name: 'long-haul',
    title: msg('bomb.challenge.longHaul', 'Long haul'),
    help: msg(
      'bomb.challenge.longHaul.help',
      'Every job takes half a minute, so every error wastes that long',
    ),
    goldSeconds: 108,
    silverSeconds: 120,
    changes: { benches: 3, modulesToWin: 9, workSeconds: { min: 28, max: 32 }, clockSeconds: 140 },
  },
  {
    name: 'pressure',
    title: msg('bomb.challenge.pressure', 'Pressure'),
    help: msg('bomb.challenge.pressure.help', 'The valve is back almost as soon as it is shut'),
    goldSeconds: 85,
    silverSeconds: 130,
    changes: {
      recurring: { ...RECURRING, restSeconds: 8, patienceSeconds: 20 },
      fatalError: 4,
      clockSeconds: 150,
    },
  },
  {
    name: 'grand-tour',
    title: msg('bomb.challenge.grandTour', 'Grand tour'),
    help: msg(
      'bomb.challenge.grandTour.help',
      'Sixteen modules of any type, and the third error ends the game',
    ),
    goldSeconds: 95,
    silverSeconds: 115,
    changes: {
      tedax: 4,
      benches: 3,
      modulesToWin: 16,
      fatalError: 3,
      shares: EVERY_TYPE,
      clockSeconds: 135,
    },
  },
];

export function medalFor(challenge: Challenge, { won, seconds }: Outcome): Medal | null {
  if (!won) return null;
  if (seconds <= challenge.goldSeconds) return 'gold';
  return seconds <= challenge.silverSeconds ? 'silver' : 'bronze';
}
