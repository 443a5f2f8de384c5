// The built-in bots, and the reasons that they give. `lookahead` has a search for each mode.
import type { Bot, Decision, Player } from '../../../engine/game.ts';
import { DIRECTIONS, type Direction } from '../../../engine/geometry.ts';
import type { Random } from '../../../engine/random.ts';
import { plural } from '../../../engine/text.ts';
import type { Action, AppmanTypes, View } from '../rules/types.ts';
import { ArcadeSearch } from './arcade-search.ts';
import { ClassicSearch, HORIZON, type RatedMove } from './classic-search.ts';

function steer(direction: Direction, reason: string): Decision<Action> {
  return { action: { type: 'steer', direction }, reason };
}

function decideClassic(moves: RatedMove[]): Decision<Action> {
  const best = moves.reduce((one, other) => (other.lasts > one.lasts ? other : one));
  const { direction, lasts, toCoin } = best;
  if (lasts < HORIZON) {
    return steer(direction, `No way is sure to be safe; going ${direction} lasts longest.`);
  }
  if (best !== moves[0]) {
    const nearest = moves[0].direction;
    return steer(direction, `Going ${nearest} risks a trap, so I go ${direction}.`);
  }
  const distance = plural(toCoin, 'step');
  return steer(direction, `Going ${direction} is safe, and a coin is ${distance} away.`);
}

function decideArcade(search: ArcadeSearch, view: View): Decision<Action> {
  const { direction, safe, toCoin } = search.bestMove(view);
  if (!safe) return steer(direction, `No way looks safe; going ${direction} lasts longest.`);
  const distance = plural(toCoin, 'step');
  return steer(direction, `Going ${direction} looks best, and a coin is ${distance} away.`);
}

/** In a ghost's seat the bot is that ghost, so a room with empty seats plays the usual game. */
function decideAsGhost({ ghosts }: View, seat: number): Decision<Action> {
  const { name, steered } = ghosts[seat - 1];
  return {
    action: steered ? { type: 'release' } : 'wait',
    reason: `${name} follows its own rule.`,
  };
}

function lookahead(random: Random): Player<AppmanTypes> {
  let search: ArcadeSearch | undefined;
  return {
    decide(view): Decision<Action> {
      if (view.seat) return decideAsGhost(view, view.seat);
      if (view.mode === 'classic') return decideClassic(new ClassicSearch(view).rateMoves(random));
      search ??= new ArcadeSearch(view);
      return decideArcade(search, view);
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
    create: (random) => ({ decide: () => steer(random.pick(DIRECTIONS), 'Any way will do.') }),
  },
];
