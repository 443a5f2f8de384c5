// What the tedax do: take orders, wait for a bench, work, and defuse a module or fail. Each tedax
// is an actor, so it can run on a thread of its own.

import type { Actor } from '../../../engine/actors.ts';
import type { Emit } from '../../../engine/game.ts';
import { english, type Text } from '../../../engine/messages.ts';
import {
  answerTo,
  describeFace,
  explainAnswer,
  type Face,
  faceAfterError,
} from '../modules/index.ts';
import type { BombContext } from '../modules/module.ts';
import {
  assignmentFor,
  describeAssignment,
  instructionProblem,
  isRefusal,
  normalised,
} from './assignment.ts';
import {
  type Module,
  type Order,
  type Send,
  type Setup,
  type State,
  type Tedax,
  TICKS_PER_SECOND,
  type WorkSpan,
} from './types.ts';
import { contextOf, moduleOnBench, observe, observeBenches, ticksOfWork } from './view.ts';

interface WorkView {
  face: Face;
  instruction: string;
  ticksLeft: number;
  context: BombContext;
}

export type TedaxIntent = 'work' | 'defuse' | 'fail';

/** Works through its module, and only at the end finds out whether the instruction was right. */
export function tedaxActor(setup: Setup, id: number): Actor<State, WorkView, TedaxIntent> {
  return {
    name: `tedax ${id}`,
    view(state): WorkView | undefined {
      const tedax = state.tedax[id - 1];
      const module = moduleOnBench(state, tedax);
      if (!module || !tedax.order) return undefined;
      const ticksLeft = ticksOfWork(state, tedax, module) - tedax.ticksWorked;
      const { instruction } = tedax.order;
      return { face: module.face, instruction, ticksLeft, context: contextOf(state) };
    },
    decide({ face, instruction, ticksLeft, context }): TedaxIntent {
      if (ticksLeft > 1) return 'work';
      return instruction === answerTo(face, setup.rules, context) ? 'defuse' : 'fail';
    },
  };
}

/** What a tedax has been doing since its status last changed, unless it is idle or has just begun. */
export function spanOf({ tick }: State, { id, status, order, since }: Tedax): WorkSpan | undefined {
  if (status === 'free' || !order || since === tick) return undefined;
  const [from, to] = [since / TICKS_PER_SECOND, tick / TICKS_PER_SECOND];
  return { tedax: id, module: order.module, bench: order.bench, activity: status, from, to };
}

function endSpan(state: State, tedax: Tedax, verdict?: WorkSpan['verdict']): void {
  const span = spanOf(state, tedax);
  if (span) state.spans.push(verdict ? { ...span, verdict } : span);
  tedax.since = state.tick;
}

/** Drops the tedax's present order. With a new one, it joins the back of the line for benches. */
function assign(state: State, tedax: Tedax, order: Order | null): void {
  endSpan(state, tedax);
  state.waiting = state.waiting.filter((id) => id !== tedax.id);
  if (order) state.waiting.push(tedax.id);
  tedax.status = order ? 'waiting' : 'free';
  tedax.order = order;
  tedax.queued = null;
  tedax.ticksWorked = 0;
}

/**
 * Gives out free benches in order of arrival. Nobody waits while holding a bench, and work always
 * ends, so no circle of waiting can form.
 */
export function serveWaiters(state: State, emit: Emit): void {
  for (const id of state.waiting) {
    const tedax = state.tedax[id - 1];
    const bench = observeBenches(state).find(
      (candidate) => candidate.tedax === null && candidate.waiting.includes(id),
    );
    if (!bench || !tedax.order) continue;
    endSpan(state, tedax);
    tedax.status = 'working';
    tedax.order = { ...tedax.order, bench: bench.id };
    state.waiting = state.waiting.filter((waiter) => waiter !== id);
    emit('started', `T${id} starts work on M${tedax.order.module} at B${bench.id}.`);
  }
}

export function send(state: State, action: Send, emit: Emit): Text | undefined {
  const instruction = normalised(action.instruction);
  const assignment = instructionProblem(instruction) ?? assignmentFor(observe(state), action);
  if (isRefusal(assignment)) return assignment;

  const tedax = state.tedax[assignment.tedax - 1];
  const order = { module: assignment.module, bench: assignment.bench, instruction };
  if (assignment.effect === 'queue') tedax.queued = order;
  else assign(state, tedax, order);
  emit('sent', `${english(describeAssignment(assignment))}: ${instruction}.`);
  serveWaiters(state, emit);
  return undefined;
}

function countDefusal(state: State, module: Module): void {
  module.defusedAt = state.tick;
  if (module.burstsAt !== null) {
    state.restingSince = state.tick;
    return;
  }
  state.defused++;
  state.bonusTicks += (state.setup.endless?.bonusSeconds ?? 0) * TICKS_PER_SECOND;
}

/** `sent` is null for a module that burst, whose face stays as it is. */
export function countError(state: State, module: Module, sent: string | null): void {
  const { face } = module;
  const { rules } = state.setup;
  const shown = describeFace(face);
  const why = explainAnswer(face, rules, contextOf(state));
  state.mistakes.push({
    at: state.tick / TICKS_PER_SECOND,
    module: module.id,
    type: face.type,
    shown: english(shown),
    sent,
    answer: answerTo(face, rules, contextOf(state)),
    why: english(why),
    messages: { shown, why },
  });
  module.mistakes++;
  state.errors++;
  if (sent !== null) module.face = faceAfterError(face, contextOf(state));
}

export function applyTedaxIntent(
  state: State,
  tedax: Tedax,
  intent: TedaxIntent | undefined,
  emit: Emit,
): void {
  const module = moduleOnBench(state, tedax);
  if (!module) return;
  if (intent === 'work') {
    tedax.ticksWorked++;
    return;
  }
  if (intent === 'defuse') {
    countDefusal(state, module);
    emit('defused', `T${tedax.id} defused M${module.id}.`);
  } else {
    countError(state, module, tedax.order?.instruction ?? null);
    emit('error', `"${tedax.order?.instruction}" was wrong: M${module.id} is pending again.`);
  }
  state.lastJudgedAt = state.tick;
  endSpan(state, tedax, intent === 'defuse' ? 'defused' : 'error');
  assign(state, tedax, tedax.queued);
}
