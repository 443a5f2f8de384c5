// Bomb's bots: the dispatcher, a slow and fallible copy of it, and one that guesses.

import type { Bot, Decision, Player } from '../../../engine/game.ts';
import { msg, type Text } from '../../../engine/messages.ts';
import type { Random } from '../../../engine/random.ts';
import { answerTo, describeFace, rulesFor } from '../modules/index.ts';
import { isUnclaimed } from '../rules/assignment.ts';
import { writeCommand } from '../rules/grammar.ts';
import type { BombTypes, ModuleView, Send, TedaxView, View } from '../rules/types.ts';
import { workFactorOf } from '../rules/view.ts';

interface HumanPace {
  secondsPerCommand: number;
  errorRate: number;
}

const HUMAN: HumanPace = { secondsPerCommand: 6, errorRate: 0.1 };

interface Pairing {
  module: ModuleView;
  tedax: TedaxView;
  /** Seconds until the work is finished, as far as they can be foreseen. */
  finish: number;
}

function pair(view: View, module: ModuleView, tedax: TedaxView): Pairing {
  const meanWork = (view.workSeconds.min + view.workSeconds.max) / 2;
  const work = meanWork * workFactorOf(view.twists, tedax.id, module.face.type);
  const jobsAhead = Number(tedax.status === 'waiting') + Number(tedax.queued !== null);
  return { module, tedax, finish: (tedax.secondsLeft ?? 0) + (jobsAhead + 1) * work };
}

function isAvailable({ tedax }: Pairing): boolean {
  return tedax.status !== 'waiting' && !tedax.queued;
}

function soonest(pairings: Pairing[]): Pairing | undefined {
  return [...pairings].sort((one, other) => one.finish - other.finish)[0];
}

/** Nothing, if the module is better kept for a specialist who cannot take it yet. */
function bestPairing(view: View, module: ModuleView): Pairing | undefined {
  const pairings = view.tedax.map((tedax) => pair(view, module, tedax));
  const best = soonest(pairings.filter(isAvailable));
  const specialists = pairings.filter(({ tedax }) => tedax.strengths.includes(module.face.type));
  return best && specialists.every(({ finish }) => best.finish <= finish) ? best : undefined;
}

/** A module that could burst goes first, to whoever can start soonest. */
function nextPairing(view: View): Pairing | undefined {
  const open = view.modules.filter(isUnclaimed);
  const urgent = open.find(({ burstsIn }) => burstsIn !== null);
  if (!urgent) return soonest(open.flatMap((module) => bestPairing(view, module) ?? []));
  const starts = view.tedax.map((tedax) => ({
    module: urgent,
    tedax,
    finish: tedax.secondsLeft ?? 0,
  }));
  return soonest(starts.filter(isAvailable));
}

function wait(reason: Text): Decision<Send> {
  return { action: 'wait', reason };
}

export function dispatch(view: View): Decision<Send> {
  if (!view.modules.some(isUnclaimed)) {
    return wait(msg('bomb.bot.done', 'Every module is taken care of.'));
  }
  const pairing = nextPairing(view);
  if (!pairing) return wait(msg('bomb.bot.holding', 'No tedax should take another module yet.'));
  // A coordinator who plays alone has the printed manual that the view names.
  const rules = view.rules ?? (view.ruleSeed === null ? null : rulesFor(view.ruleSeed));
  if (!rules || !view.context)
    return wait(msg('bomb.bot.noManual', 'The readers have the manual.'));

  const { module, tedax } = pairing;
  const instruction = answerTo(module.face, rules, view.context);
  const action: Send = { type: 'send', tedax: tedax.id, module: module.id, instruction };
  const reason = msg(
    'bomb.bot.sends',
    'M{module}: {face} needs {instruction}, and T{tedax} can finish it soonest.',
    { module: module.id, face: describeFace(module.face), instruction, tedax: tedax.id },
  );
  return { action, reason };
}

/** The dispatcher, slowed down and fallible. Without the manual it takes as long again to ask. */
export function humanPlayer(random: Random, pace: HumanPace): Player<BombTypes> {
  let beganAt: number | undefined;
  return {
    decide(view): Decision<Send> {
      if (!view.modules.some(isUnclaimed)) {
        beganAt = undefined;
        return dispatch(view);
      }
      beganAt ??= view.secondsPlayed;
      const needed = pace.secondsPerCommand * (view.rules ? 1 : 2);
      if (view.secondsPlayed < beganAt + needed) {
        return wait(msg('bomb.bot.reading', 'Looking the next module up.'));
      }
      const { action, reason } = dispatch(view);
      if (action === 'wait') return { action, reason };
      beganAt = view.secondsPlayed;
      if (!random.chance(pace.errorRate)) return { action, reason };
      const instruction = action.instruction + action.instruction.slice(-1);
      return {
        action: { ...action, instruction },
        reason: msg('bomb.bot.slip', 'M{module}: a slip of the finger.', {
          module: action.module ?? 0,
        }),
      };
    },
  };
}

function guess(view: View, random: Random): Decision<Send> {
  const perhaps = (highest: number): number | undefined =>
    random.chance(0.5) ? random.between(1, highest + 1) : undefined;
  const action: Send = {
    type: 'send',
    tedax: perhaps(view.tedax.length),
    bench: perhaps(view.benches.length),
    module: perhaps(view.modules.at(-1)?.id ?? 0),
    instruction: random.pick(['p', 'pp', 'ppp', '1', '2', '3', '4', '5']),
  };
  const command = writeCommand(action);
  return { action, reason: msg('bomb.bot.guess', '{command} is a guess.', { command }) };
}

export const bots: Bot<BombTypes>[] = [
  {
    name: 'dispatcher',
    description: 'Reads the manual and gives each module to the tedax that can finish it soonest',
    create: () => ({ decide: dispatch }),
  },
  {
    name: 'human',
    description: 'The dispatcher at a human pace: 6 s a command, and one in ten wrong',
    create: (random) => humanPlayer(random, HUMAN),
  },
  {
    name: 'random',
    description: 'Sends arbitrary commands',
    create: (random) => ({ decide: (view) => guess(view, random) }),
  },
];
