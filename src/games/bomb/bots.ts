import type { Bot, Decision } from '../../engine/game.ts';
import type { Random } from '../../engine/random.ts';
import { writeCommand } from './command.ts';
import { answerTo, describeFace } from './modules/index.ts';
import { isUnclaimed } from './plan.ts';
import type { Action, BombTypes, TedaxView, View } from './types.ts';

/** A free tedax, or else the one with an empty queue that will finish first. */
function soonestAvailable({ tedax }: View): TedaxView | undefined {
  const open = tedax.filter(({ status, queued }) => status !== 'waiting' && !queued);
  return open.sort((one, other) => (one.secondsLeft ?? 0) - (other.secondsLeft ?? 0))[0];
}

function dispatch(view: View): Decision<Action> {
  const module = view.modules.find(isUnclaimed);
  if (!module) return { action: 'wait', reason: 'Every module is taken care of.' };
  const tedax = soonestAvailable(view);
  if (!tedax) return { action: 'wait', reason: 'No tedax can take another module yet.' };

  const instruction = answerTo(module.face, view.rules);
  const action: Action = { type: 'send', tedax: tedax.id, module: module.id, instruction };
  const why = tedax.status === 'free' ? 'is free' : 'can take it soonest';
  const lookup = `${describeFace(module.face)} needs ${instruction}`;
  return { action, reason: `M${module.id}: ${lookup}, and T${tedax.id} ${why}.` };
}

function guess(view: View, random: Random): Decision<Action> {
  const perhaps = (highest: number): number | undefined =>
    random.chance(0.5) ? random.between(1, highest + 1) : undefined;
  const action: Action = {
    type: 'send',
    tedax: perhaps(view.tedax.length),
    bench: perhaps(view.benches.length),
    module: perhaps(view.modules.at(-1)?.id ?? 0),
    instruction: random.pick(['p', 'pp', 'ppp', '1', '2', '3', '4', '5']),
  };
  return { action, reason: `${writeCommand(action)} is a guess.` };
}

export const bots: Bot<BombTypes>[] = [
  {
    name: 'dispatcher',
    description: 'Reads the manual and gives each module to the tedax that can take it soonest',
    create: () => ({ decide: dispatch }),
  },
  {
    name: 'random',
    description: 'Sends arbitrary commands',
    create: (random) => ({ decide: (view) => guess(view, random) }),
  },
];
