// Builds a state from a view, for bots that look ahead. The random numbers are drawn afresh, and
// the other side is taken to have no turn waiting.

import type { Random } from '../../../engine/random.ts';
import { ROLL_RANGE } from './ghosts/actors.ts';
import { levelOf } from './levels.ts';
import { TILE } from './movement.ts';
import type { Counters, Ghost, GhostView, Mover, MoverView, Setup, State, View } from './types.ts';

function moverFrom({ x, y, heading, progress }: MoverView, carry: number): Mover {
  return { x, y, heading, progress: Math.round(progress * TILE), carry };
}

function stageOf({ mode }: GhostView, reviveTicks: number): Ghost['stage'] {
  if (mode === 'house') return reviveTicks > 0 ? 'reviving' : 'house';
  return mode === 'leaving' || mode === 'eaten' ? mode : 'roaming';
}

function ghostFrom(ghost: GhostView, index: number, counters: Counters, random: Random): Ghost {
  const { x, y, heading, progress, carry } = moverFrom(ghost, counters.carry[index + 1]);
  const reviveTicks = counters.reviveTicks[index];
  // In the order of a real ghost's members, and with no spread: both keep the rules fast.
  return {
    name: ghost.name,
    x,
    y,
    heading,
    progress,
    carry,
    stage: stageOf(ghost, reviveTicks),
    frightened: ghost.frightened,
    reversing: ghost.reversing,
    reviveTicks,
    steered: ghost.steered,
    wanted: ghost.wanted && { direction: ghost.wanted, ticksLeft: counters.wantedTicks },
    passed: null,
    catches: ghost.catches,
    roll: random.below(ROLL_RANGE),
  };
}

export function imagine(view: View, setup: Setup, random: Random): State {
  const { counters } = view;
  const ghosts = view.ghosts.map((ghost, index) => ghostFrom(ghost, index, counters, random));
  const { waves } = levelOf({ setup, level: view.level });
  return {
    setup,
    tick: view.tick,
    level: view.level,
    lives: view.lives,
    score: view.score,
    random: random.save(),
    maze: view.maze,
    coins: view.coins,
    coinsLeft: view.coinsLeft,
    phase: view.phase,
    phaseTick: view.phaseTick,
    player: moverFrom(view.player, counters.carry[0]),
    haltTicks: counters.haltTicks,
    wanted: view.wanted && { direction: view.wanted, ticksLeft: counters.wantedTicks },
    ghosts,
    wave: counters.wave,
    waveTick: view.waveTicksLeft === null ? 0 : waves[counters.wave] - view.waveTicksLeft,
    frightTicks: view.frightTicksLeft,
    ghostsEaten: counters.ghostsEaten,
    house: counters.house,
    bonus: view.bonus,
    popups: view.popups,
    caughtBy: view.caughtBy,
  };
}
