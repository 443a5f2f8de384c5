// The course of a game: its start, each action, each tick, and how it ends.

import type { Actor } from '../../../engine/actors.ts';
import { type Emit, HOUSE, type Move } from '../../../engine/game.ts';
import { english, msg, type Text } from '../../../engine/messages.ts';
import { Random, randomState } from '../../../engine/random.ts';
import { plural } from '../../../engine/text.ts';
import { drawSerial } from '../modules/module.ts';
import { applyTedaxIntent, send, serveWaiters, type TedaxIntent, tedaxActor } from './crew.ts';
import {
  addModule,
  applyBoardIntent,
  arrivalSourceOf,
  type BoardIntent,
  boardActor,
  drawArrival,
} from './module-board.ts';
import { tickRecurring } from './recurring.ts';
import { handOver, notePresence } from './room.ts';
import { type Action, type Ending, type Setup, type State, TICKS_PER_SECOND } from './types.ts';
import { ticksLeft } from './view.ts';

export const LAST_SECONDS = 10;

export function seats({ readers = 0 }: Setup): number {
  return 1 + readers;
}

export function start(setup: Setup, seed: string): State {
  const state: State = {
    setup,
    seed,
    status: 'ticking',
    ending: null,
    tick: 0,
    bonusTicks: 0,
    random: randomState(seed),
    nextModuleAt: 0,
    appeared: 0,
    defused: 0,
    errors: 0,
    lastJudgedAt: 0,
    restingSince: 0,
    serial: drawSerial(new Random(`serial/${seed}`)),
    faces: [],
    modules: [],
    tedax: Array.from({ length: setup.tedax }, (_, index) => ({
      id: index + 1,
      status: 'free',
      order: null,
      queued: null,
      ticksWorked: 0,
      since: 0,
    })),
    waiting: [],
    spans: [],
    mistakes: [],
    coordinator: 0,
    goneFrom: new Array(seats(setup)).fill(null),
  };
  while (state.appeared < setup.modulesAtStart) {
    addModule(state, drawArrival(setup, arrivalSourceOf(state)));
  }
  return state;
}

export function act(state: State, { seat, action }: Move<Action>, emit: Emit): Text | undefined {
  if (action.type !== 'send') {
    return seat === HOUSE ? notePresence(state, action, emit) : 'Only the house can do that.';
  }
  if (seat !== state.coordinator)
    return msg('bomb.refusal.notCoordinator', 'Only the coordinator sends commands.');
  return send(state, action, emit);
}

/** The board comes first, so a tedax's id is also its index here. */
export function actors(setup: Setup): Actor<State>[] {
  const crew = Array.from({ length: setup.tedax }, (_, index) => tedaxActor(setup, index + 1));
  return [boardActor(setup), ...crew];
}

/** A bot is asked once a second and whenever a tedax finishes. */
export function isBotsTurn({ tick, lastJudgedAt }: State): boolean {
  return tick % TICKS_PER_SECOND === 0 || tick === lastJudgedAt;
}

/** A last module defused on the last tick still wins. */
function endingOf(state: State): Ending | null {
  const { endless, fatalError, modulesToWin } = state.setup;
  if (!endless && state.defused >= modulesToWin) return 'defused';
  if (fatalError && state.errors >= fatalError) return 'errors';
  if (endless && state.appeared - state.defused > endless.mostModules) return 'overflow';
  return ticksLeft(state) === 0 ? 'clock' : null;
}

export const ENDINGS: Readonly<Record<Ending, Text>> = {
  defused: msg('bomb.ending.defused', 'Every module is defused.'),
  clock: msg('bomb.ending.clock', 'The clock ran out.'),
  errors: msg('bomb.ending.errors', 'That was one error too many.'),
  overflow: msg('bomb.ending.overflow', 'The board overflowed.'),
};

function checkEnding(state: State, emit: Emit): void {
  const secondsLeft = ticksLeft(state) / TICKS_PER_SECOND;
  state.ending = endingOf(state);
  if (state.ending === 'defused') {
    state.status = 'defused';
    emit('victory', `The bomb is defused after ${state.tick / TICKS_PER_SECOND} s.`);
  } else if (state.ending) {
    state.status = 'exploded';
    emit('explosion', `The bomb explodes. ${english(ENDINGS[state.ending])}`);
  } else if (secondsLeft <= LAST_SECONDS && Number.isInteger(secondsLeft)) {
    if (!state.setup.hidesClock) emit('countdown', `${plural(secondsLeft, 'second')} left.`);
  }
}

export function tick(state: State, intents: readonly unknown[], emit: Emit): void {
  state.tick++;
  applyBoardIntent(state, intents[0] as BoardIntent, emit);
  for (const tedax of state.tedax) {
    applyTedaxIntent(state, tedax, intents[tedax.id] as TedaxIntent | undefined, emit);
  }
  serveWaiters(state, emit);
  tickRecurring(state, emit);
  handOver(state, emit);
  checkEnding(state, emit);
}
