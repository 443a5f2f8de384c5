import type { Actor } from '../../engine/actors.ts';
import type { Emit } from '../../engine/game.ts';
import { randomState } from '../../engine/random.ts';
import { plural } from '../../engine/text.ts';
import { addModule, applyBoardIntent, type BoardIntent, boardActor, drawArrival } from './board.ts';
import { applyTedaxIntent, serveWaiters, type TedaxIntent, tedaxActor } from './crew.ts';
import { type Setup, type State, TICKS_PER_SECOND } from './types.ts';
import { ticksLeft } from './view.ts';

export const LAST_SECONDS = 10;

export function start(setup: Setup, seed: string): State {
  const state: State = {
    setup,
    status: 'ticking',
    tick: 0,
    random: randomState(seed),
    nextModuleAt: 0,
    appeared: 0,
    defused: 0,
    errors: 0,
    lastVerdictAt: 0,
    modules: [],
    tedax: Array.from({ length: setup.tedax }, (_, index) => ({
      id: index + 1,
      status: 'free',
      order: null,
      queued: null,
      ticksWorked: 0,
    })),
    waiting: [],
  };
  while (state.appeared < setup.modulesAtStart) addModule(state, drawArrival(setup, state.random));
  return state;
}

/** The board comes first, so a tedax's id is also its index here. */
export function actors(setup: Setup): Actor<State>[] {
  const crew = Array.from({ length: setup.tedax }, (_, index) => tedaxActor(setup, index + 1));
  return [boardActor(setup), ...crew];
}

/** A last module defused on the last tick still wins. */
function judge(state: State, emit: Emit): void {
  const secondsLeft = ticksLeft(state) / TICKS_PER_SECOND;
  const modulesLeft = state.setup.modulesToWin - state.defused;
  if (modulesLeft === 0) {
    state.status = 'defused';
    emit('victory', `The bomb is defused with ${secondsLeft} s to spare.`);
  } else if (secondsLeft === 0) {
    state.status = 'exploded';
    emit('explosion', `The bomb explodes with ${plural(modulesLeft, 'module')} to go.`);
  } else if (secondsLeft <= LAST_SECONDS && Number.isInteger(secondsLeft)) {
    emit('countdown', `${plural(secondsLeft, 'second')} left.`);
  }
}

export function tick(state: State, intents: readonly unknown[], emit: Emit): void {
  state.tick++;
  applyBoardIntent(state, intents[0] as BoardIntent, emit);
  for (const tedax of state.tedax) {
    applyTedaxIntent(state, tedax, intents[tedax.id] as TedaxIntent | undefined, emit);
  }
  serveWaiters(state, emit);
  judge(state, emit);
}
