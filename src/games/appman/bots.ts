import { DIRECTIONS, type Direction } from '../../engine/direction.ts';
import type { Bot, Decision } from '../../engine/game.ts';
import { plural } from '../../engine/text.ts';
import { HORIZON, Lookahead, type Prospect } from './lookahead.ts';
import type { Action, AppmanTypes } from './types.ts';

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

export const bots: Bot<AppmanTypes>[] = [
  {
    name: 'lookahead',
    description: `Heads for the nearest coin, unless the ghosts could trap it within ${HORIZON} steps`,
    create: (random) => ({ decide: (view) => choose(new Lookahead(view).prospects(random)) }),
  },
  {
    name: 'random',
    description: 'Steers at random, into walls too',
    create: (random) => ({ decide: () => steering(random.pick(DIRECTIONS), 'Any way will do.') }),
  },
];
