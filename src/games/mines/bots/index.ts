// The built-in bots, best first.
// `champion` and `solver` differ only in how they choose cells.

import type { Bot, Decision, Player } from '../../../engine/game.ts';
import { msg } from '../../../engine/messages.ts';
import type { Random } from '../../../engine/random.ts';
import { pointOf } from '../rules/grid.ts';
import type { Action, MinesTypes } from '../rules/types.ts';
import { championChoices } from './champion.ts';
import { StrategyPlayer } from './player.ts';
import { solverChoices } from './solver.ts';

function randomPlayer(random: Random): Player<MinesTypes> {
  return {
    decide(view): Decision<Action> {
      const type = random.pick(['open', 'open', 'flag', 'unflag', 'chord'] as const);
      const point = pointOf(view, random.below(view.clues.length));
      return { action: { type, ...point }, reason: msg('mines.bot.random', 'Chosen at random.') };
    },
  };
}

export const bots: Bot<MinesTypes>[] = [
  {
    name: 'champion',
    description: 'Counts exact odds, looks ahead before it guesses, and searches the endgame',
    create: () => new StrategyPlayer(championChoices),
  },
  {
    name: 'solver',
    description: 'Opens what elimination proves safe, and otherwise the cell that looks safest',
    create: () => new StrategyPlayer(solverChoices),
  },
  { name: 'random', description: 'Opens, flags and chords anywhere', create: randomPlayer },
];
