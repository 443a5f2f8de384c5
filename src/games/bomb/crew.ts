import type { Actor } from '../../engine/actors.ts';
import type { Emit } from '../../engine/game.ts';
import { answerTo, type Face } from './modules/index.ts';
import { describePlan, instructionProblem, normalised, planFor } from './plan.ts';
import type { Action, Order, Setup, State, Tedax } from './types.ts';
import { moduleInHand, observe, observeBenches } from './view.ts';

interface WorkView {
  face: Face;
  instruction: string;
  ticksLeft: number;
}

export type TedaxIntent = 'work' | 'defuse' | 'fail';

/** Works through its module, and only at the end finds out whether the instruction was right. */
export function tedaxActor(setup: Setup, id: number): Actor<State, WorkView, TedaxIntent> {
  return {
    name: `tedax ${id}`,
    view(state): WorkView | undefined {
      const tedax = state.tedax[id - 1];
      const module = moduleInHand(state, tedax);
      if (!module || !tedax.order) return undefined;
      const ticksLeft = module.workTicks - tedax.ticksWorked;
      return { face: module.face, instruction: tedax.order.instruction, ticksLeft };
    },
    decide({ face, instruction, ticksLeft }): TedaxIntent {
      if (ticksLeft > 1) return 'work';
      return instruction === answerTo(face, setup.rules) ? 'defuse' : 'fail';
    },
  };
}

/** Drops the tedax's present order. With a new one, it joins the back of the line for benches. */
function assign(state: State, tedax: Tedax, order: Order | null): void {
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
    tedax.status = 'working';
    tedax.order = { ...tedax.order, bench: bench.id };
    state.waiting = state.waiting.filter((waiter) => waiter !== id);
    emit('started', `T${id} starts work on M${tedax.order.module} at B${bench.id}.`);
  }
}

export function send(state: State, action: Action, emit: Emit): string | undefined {
  const instruction = normalised(action.instruction);
  const plan = instructionProblem(instruction) ?? planFor(observe(state), action);
  if (typeof plan === 'string') return plan;

  const tedax = state.tedax[plan.tedax - 1];
  const order = { module: plan.module, bench: plan.bench, instruction };
  if (plan.effect === 'queue') tedax.queued = order;
  else assign(state, tedax, order);
  emit('sent', `${describePlan(plan)}: ${instruction}.`);
  serveWaiters(state, emit);
  return undefined;
}

export function applyTedaxIntent(
  state: State,
  tedax: Tedax,
  intent: TedaxIntent | undefined,
  emit: Emit,
): void {
  const module = moduleInHand(state, tedax);
  if (!module) return;
  if (intent === 'work') {
    tedax.ticksWorked++;
    return;
  }
  if (intent === 'defuse') {
    module.defusedAt = state.tick;
    state.defused++;
    emit('defused', `T${tedax.id} defused M${module.id}.`);
  } else {
    module.mistakes++;
    state.errors++;
    emit('error', `"${tedax.order?.instruction}" was wrong: M${module.id} is pending again.`);
  }
  state.lastVerdictAt = state.tick;
  assign(state, tedax, tedax.queued);
}
