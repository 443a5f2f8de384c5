import type { Emit } from '../../../engine/game.ts';
import { english } from '../../../engine/messages.ts';
import { Random } from '../../../engine/random.ts';
import { describeFace, generateFace } from '../modules/index.ts';
import { countError } from './crew.ts';
import { placeModule } from './module-board.ts';
import { type Recurring, type State, TICKS_PER_SECOND } from './types.ts';
import { contextOf, observeModule } from './view.ts';

/** It has a generator of its own, since its timing depends on play and must not shift other draws. */
function bringBack(state: State, recurring: Recurring, emit: Emit): void {
  const random = new Random(`recurring/${state.faces.length - state.appeared}/${state.seed}`);
  const face = generateFace(recurring.type, random, state.setup, contextOf(state));
  const module = placeModule(state, face, recurring.workSeconds * TICKS_PER_SECOND);
  module.burstsAt = state.tick + recurring.patienceSeconds * TICKS_PER_SECOND;
  emit('module', `M${module.id} appears: ${english(describeFace(face))}.`);
}

/** Brings the recurring module back after its rest, and bursts it if it is left too long. */
export function tickRecurring(state: State, emit: Emit): void {
  const { recurring } = state.setup;
  if (!recurring) return;
  const module = state.modules.find((one) => one.burstsAt !== null && one.defusedAt === null);
  if (!module) {
    const hasRested = state.tick >= state.restingSince + recurring.restSeconds * TICKS_PER_SECOND;
    if (hasRested) bringBack(state, recurring, emit);
    return;
  }
  const isDue = module.burstsAt !== null && state.tick >= module.burstsAt;
  if (!isDue || observeModule(state, module).status === 'working') return;
  module.burstsAt = state.tick + recurring.patienceSeconds * TICKS_PER_SECOND;
  countError(state, module, null);
  emit('error', `M${module.id} was left too long, and burst.`);
}
