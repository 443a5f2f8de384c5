// Speeds, waves and other figures for each arcade level. They are from Jamey Pittman's The Pac-Man
// Dossier.
import { TICKS_PER_SECOND } from './movement.ts';
import type { Level, Setup, Speeds, State } from './types.ts';

/** The published figures are for a maze of so many coins. */
const REFERENCE_COINS = 244;

const ONE_TICK = 1 / TICKS_PER_SECOND;

/** An entry holds from its level until the next entry's. */
type ByLevel<T> = Readonly<Record<number, T>>;

const WAVE_SECONDS: ByLevel<number[]> = {
  1: [7, 20, 7, 20, 5, 20, 5],
  2: [7, 20, 7, 20, 5, 1033, ONE_TICK],
  5: [5, 20, 5, 20, 5, 1037, ONE_TICK],
};

const SPEEDS: ByLevel<Speeds> = {
  1: { player: 80, playerInFright: 90, ghost: 75, frightened: 50, tunnel: 40 },
  2: { player: 90, playerInFright: 95, ghost: 85, frightened: 55, tunnel: 45 },
  5: { player: 100, playerInFright: 100, ghost: 95, frightened: 60, tunnel: 50 },
  21: { player: 90, playerInFright: 90, ghost: 95, frightened: 60, tunnel: 50 },
};

const LEAVE_AFTER: ByLevel<number[]> = { 1: [0, 0, 30, 60], 2: [0, 0, 0, 50], 3: [0, 0, 0, 0] };

const IDLE_SECONDS: ByLevel<number> = { 1: 4, 5: 3 };

const HURRY_AT: ByLevel<number> = { 1: 20, 2: 30, 3: 40, 6: 50, 9: 60, 12: 80, 15: 100, 19: 120 };

const BONUS_POINTS: ByLevel<number> = {
  1: 100,
  2: 300,
  3: 500,
  5: 700,
  7: 1000,
  9: 2000,
  11: 3000,
  13: 5000,
};

/** By level. Later levels have no fright. */
const FRIGHT_SECONDS = [6, 5, 4, 3, 2, 5, 2, 2, 1, 5, 2, 1, 1, 3, 1, 1, 0, 1];

const DISTINCT_LEVELS = 21;

function entryFor<T>(table: ByLevel<T>, level: number): T {
  return table[level] ?? entryFor(table, level - 1);
}

export function ticksIn(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}

/** A count of coins in the reference maze, for a maze that has `coins`. */
export function scaled(count: number, coins: number): number {
  return Math.round((count * coins) / REFERENCE_COINS);
}

export function arcadeLevels(coins: number): Level[] {
  return Array.from({ length: DISTINCT_LEVELS }, (_, index) => {
    const entry = <T>(table: ByLevel<T>): T => entryFor(table, index + 1);
    return {
      waves: entry(WAVE_SECONDS).map(ticksIn),
      speeds: entry(SPEEDS),
      frightTicks: ticksIn(FRIGHT_SECONDS[index] ?? 0),
      hurryAt: scaled(entry(HURRY_AT), coins),
      bonusPoints: entry(BONUS_POINTS),
      leaveAfter: entry(LEAVE_AFTER).map((count) => scaled(count, coins)),
      idleTicks: ticksIn(entry(IDLE_SECONDS)),
    };
  });
}

/** Which of the eight bonus items belongs to a level. */
export function bonusKind(level: number): number {
  return Object.keys(BONUS_POINTS).findLastIndex((from) => Number(from) <= level);
}

export function levelOf({ setup, level }: Pick<State, 'setup' | 'level'>): Level {
  return setup.levels[Math.min(level, setup.levels.length) - 1];
}

export function paceAt({ fullPace }: Setup, percent: number): number {
  return Math.ceil((fullPace * percent) / 100);
}
