import { type Bot, type Decision, msg, type Random, type Text } from '../../../engine/authoring.ts';
import { type CheckResult, check } from '../checker/check.ts';
import { compile } from '../language/compile.ts';
import type { Move } from '../language/machine.ts';
import type { LocksTypes, PlayerAction, View } from '../rules/types.ts';

/** A bot may be asked on the screen's thread, so it searches less far than the checker's job. */
const BUDGET = { states: 100_000, work: 20_000_000 };

type Choice = Decision<PlayerAction, Text>;

const STOP: Choice = {
  action: { type: 'stop' },
  reason: msg('locks.bot.stop', 'I only break programs, and there is nothing left to break.'),
};

const RESTART: Choice = {
  action: { type: 'restart' },
  reason: msg('locks.bot.restart', 'This run is no use, so I start again.'),
};

function isDone({ phase, inspection, moves, schedule }: View): boolean {
  return (
    phase !== 'break' || inspection?.verdict === 'safe' || moves.length + schedule.length === 0
  );
}

function stepAtRandom({ moves }: View, random: Random): Choice {
  if (moves.length === 0) return RESTART;
  return {
    action: { type: 'step', ...random.pick(moves) },
    reason: msg('locks.bot.random', 'Any thread could be next, as with a real scheduler.'),
  };
}

function follow(plan: readonly Move[], { schedule, machine }: View): Choice {
  const isOnPlan = schedule.every(
    ({ thread, wakes }, index) => plan[index]?.thread === thread && plan[index].wakes === wakes,
  );
  if (!isOnPlan) return RESTART;
  const move = plan[schedule.length];
  return {
    action: { type: 'step', ...move },
    reason: msg(
      'locks.bot.step',
      '{name} takes step {step} of {steps} on a shortest way to the fault.',
      {
        name: machine.threads[move.thread].name,
        step: schedule.length + 1,
        steps: plan.length,
      },
    ),
  };
}

const searcher: Bot<LocksTypes, Text> = {
  name: 'searcher',
  description: 'Searches every schedule, and plays a shortest one to a fault',
  create(random): ReturnType<Bot<LocksTypes, Text>['create']> {
    let found: CheckResult | undefined;
    return {
      decide(view): Choice {
        if (isDone(view)) return STOP;
        found ??= check(compile(view.original), BUDGET);
        if (found.verdict === 'safe') return STOP;
        if (found.verdict === 'unknown') return stepAtRandom(view, random);
        return follow(found.schedule, view);
      },
    };
  },
};

const chance: Bot<LocksTypes, Text> = {
  name: 'random',
  description: 'Steps any thread, and starts again when a run ends well',
  create: (random) => ({ decide: (view) => (isDone(view) ? STOP : stepAtRandom(view, random)) }),
};

export const bots = [searcher, chance];
