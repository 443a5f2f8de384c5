// The built-in bots, and the reasons that they give. `lookahead` has a search for each mode.
import type { Bot, Decision, Player } from '../../../engine/game.ts';
import { DIRECTIONS, type Direction } from '../../../engine/geometry.ts';
import { msg, type Text } from '../../../engine/messages.ts';
import type { Random } from '../../../engine/random.ts';
import type { Action, AppmanTypes, View } from '../rules/types.ts';
import { ArcadeSearch } from './arcade-search.ts';
import { ClassicSearch, HORIZON, type RatedMove } from './classic-search.ts';

const DIRECTION_NAMES: Readonly<Record<Direction, Text>> = {
  up: msg('appman.bot.up', 'up'),
  left: msg('appman.bot.left', 'left'),
  down: msg('appman.bot.down', 'down'),
  right: msg('appman.bot.right', 'right'),
};
const ANY_WAY = msg('appman.bot.random', 'Any way will do.');

function steer(direction: Direction, reason: Text): Decision<Action> {
  return { action: { type: 'steer', direction }, reason };
}

function classicReason(best: RatedMove, nearestCoin: RatedMove): Text {
  const way = DIRECTION_NAMES[best.direction];
  if (best.lasts < HORIZON) {
    return msg('appman.bot.unsure', 'No way is sure to be safe; going {way} lasts longest.', {
      way,
    });
  }
  if (best !== nearestCoin) {
    const risky = DIRECTION_NAMES[nearestCoin.direction];
    return msg('appman.bot.trap', 'Going {risky} risks a trap, so I go {way}.', { risky, way });
  }
  return msg(
    'appman.bot.safe',
    'Going {way} is safe, and a coin is {steps, plural, one {# step} other {# steps}} away.',
    { way, steps: best.toCoin },
  );
}

function decideClassic(moves: RatedMove[]): Decision<Action> {
  const best = moves.reduce((one, other) => (other.lasts > one.lasts ? other : one));
  return steer(best.direction, classicReason(best, moves[0]));
}

function decideArcade(search: ArcadeSearch, view: View): Decision<Action> {
  const { direction, safe, toCoin } = search.bestMove(view);
  const way = DIRECTION_NAMES[direction];
  const reason = safe
    ? msg(
        'appman.bot.best',
        'Going {way} looks best, and a coin is {steps, plural, one {# step} other {# steps}} away.',
        { way, steps: toCoin },
      )
    : msg('appman.bot.unsafe', 'No way looks safe; going {way} lasts longest.', { way });
  return steer(direction, reason);
}

/** In a ghost's seat the bot is that ghost, so a room with empty seats plays the usual game. */
function decideAsGhost({ ghosts }: View, seat: number): Decision<Action> {
  const { name, steered } = ghosts[seat - 1];
  return {
    action: steered ? { type: 'release' } : 'wait',
    reason: msg('appman.bot.ghost', '{name} follows its own rule.', { name }),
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
    create: (random) => ({ decide: () => steer(random.pick(DIRECTIONS), ANY_WAY) }),
  },
];
