import type { Bot, Decision, Player } from '../../../engine/game.ts';
import { DIRECTIONS, type Direction } from '../../../engine/geometry.ts';
import type { Random } from '../../../engine/random.ts';
import { plural } from '../../../engine/text.ts';
import type { Action, AppmanTypes, View } from '../rules/types.ts';
import { Autopilot } from './arcade-search.ts';
import { HORIZON, Lookahead, type Prospect } from './classic-search.ts';

function steering(direction: Direction, reason: string): Decision<Action> {
  return { action: { type: 'steer', direction }, reason };
}

function choose(prospects: Prospect[]): Decision<Action> {
  const best = prospects.reduce((one, other) => (other.lasts > one.lasts ? other : one));
  const { direction, lasts, toCoin } = best;
  if (lasts < HORIZON) {
    return steering(direction, `No way is sure to be safe; going ${direction} lasts longest.`);
  }
  if (best !== prospects[0]) {
    const feared = prospects[0].direction;
    return steering(direction, `Going ${feared} risks a trap, so I go ${direction}.`);
  }
  const distance = plural(toCoin, 'step');
  return steering(direction, `Going ${direction} is safe, and a coin is ${distance} away.`);
}

function fly(autopilot: Autopilot, view: View): Decision<Action> {
  const { direction, safe, toCoin } = autopilot.course(view);
  if (!safe) return steering(direction, `No way looks safe; going ${direction} lasts longest.`);
  const distance = plural(toCoin, 'step');
  return steering(direction, `Going ${direction} looks best, and a coin is ${distance} away.`);
}

/** In a ghost's seat the bot is that ghost, so a room with empty seats plays the usual game. */
function haunt({ ghosts }: View, seat: number): Decision<Action> {
  const { name, steered } = ghosts[seat - 1];
  return {
    action: steered ? { type: 'release' } : 'wait',
    reason: `${name} follows its own rule.`,
  };
}

function lookahead(random: Random): Player<AppmanTypes> {
  let autopilot: Autopilot | undefined;
  return {
    decide(view): Decision<Action> {
      if (view.seat) return haunt(view, view.seat);
      if (view.mode === 'classic') return choose(new Lookahead(view).prospects(random));
      autopilot ??= new Autopilot(view);
      return fly(autopilot, view);
    },
  };
}

export const bots: Bot<AppmanTypes>[] = [
  {
    name: 'lookahead',
    description:
      "Plays the ghosts' rules forward, and takes the richest way that they cannot cut off",
    create: lookahead,
  },
  {
    name: 'random',
    description: 'Steers at random, into walls too',
    create: (random) => ({ decide: () => steering(random.pick(DIRECTIONS), 'Any way will do.') }),
  },
];
