// Builds views from the state. `roles.ts` decides which parts each viewer gets.

import type { ModuleName } from '../modules/index.ts';
import type { BombContext } from '../modules/module.ts';
import { typesIn } from './modes/levels.ts';
import { TWISTS } from './schemas.ts';
import {
  type BenchView,
  type Mistake,
  type Module,
  type ModuleView,
  type Setup,
  type State,
  type Tedax,
  type TedaxView,
  TICKS_PER_SECOND,
  type Twists,
  type View,
} from './types.ts';

/** Infinite without a clock. */
export function ticksLeft({ setup, tick, bonusTicks }: State): number {
  return (setup.clockSeconds ?? Infinity) * TICKS_PER_SECOND + bonusTicks - tick;
}

/** What a tedax's work time on a type is multiplied by. */
export function workFactorOf({ specialisms }: Twists, tedax: number, type: ModuleName): number {
  if (!specialisms) return 1;
  return specialisms.strengths[tedax - 1].includes(type) ? specialisms.quick : specialisms.slow;
}

export function ticksOfWork({ setup }: State, { id }: Tedax, { workTicks, face }: Module): number {
  return Math.ceil(workTicks * workFactorOf(setup, id, face.type));
}

/** The module that a tedax has on a bench, if it is working. */
export function moduleOnBench({ modules }: State, { status, order }: Tedax): Module | undefined {
  return status === 'working' ? modules.find(({ id }) => id === order?.module) : undefined;
}

function observeTedax(state: State, tedax: Tedax): TedaxView {
  const { id, status, order, queued, ticksWorked } = tedax;
  const strengths = state.setup.specialisms?.strengths[id - 1] ?? [];
  const shown = { id, status, order, queued, strengths };
  const module = moduleOnBench(state, tedax);
  if (!module) return { ...shown, progress: 0, secondsLeft: null };
  const workTicks = ticksOfWork(state, tedax, module);
  const secondsLeft = (workTicks - ticksWorked) / TICKS_PER_SECOND;
  return { ...shown, progress: ticksWorked / workTicks, secondsLeft };
}

export function observeBenches({ setup, tedax, waiting }: State): BenchView[] {
  return Array.from({ length: setup.benches }, (_, index) => {
    const id = index + 1;
    const worker = tedax.find(({ status, order }) => status === 'working' && order?.bench === id);
    const waiters = waiting.filter((waiter) => (tedax[waiter - 1].order?.bench ?? id) === id);
    return { id, tedax: worker?.id ?? null, waiting: waiters };
  });
}

export function observeModule({ tedax, tick }: State, module: Module): ModuleView {
  const { id, mistakes, face, burstsAt } = module;
  const holder = tedax.find(({ order, queued }) => order?.module === id || queued?.module === id);
  const isInHand = holder?.status === 'working' && holder.order?.module === id;
  const unfinished = isInHand ? 'working' : 'pending';
  const status = module.defusedAt === null ? unfinished : 'defused';
  const burstsIn =
    burstsAt === null || status === 'defused'
      ? null
      : Math.max(0, burstsAt - tick) / TICKS_PER_SECOND;
  return { id, status, tedax: holder?.id ?? null, mistakes, burstsIn, face };
}

export function contextOf({ serial, errors, faces }: State): BombContext {
  return { serial, errors, earlier: faces };
}

function twistsOf(setup: Setup): Twists {
  return Object.fromEntries(TWISTS.flatMap((key) => (key in setup ? [[key, setup[key]]] : [])));
}

function lessonOf({ setup, mistakes, modules }: State): Mistake | null {
  const last = mistakes.at(-1);
  if (!setup.explains || !last) return null;
  const isOpen = modules.some(({ id, defusedAt }) => id === last.module && defusedAt === null);
  return isOpen ? last : null;
}

/** What anyone may know: how the game stands, with neither the bomb nor the manual. */
export function observeProgress(state: State): View {
  const { setup, status, defused, errors } = state;
  const showsClock = setup.clockSeconds !== null && !(setup.hidesClock && status === 'ticking');
  return {
    role: 'spectator',
    status,
    secondsPlayed: state.tick / TICKS_PER_SECOND,
    secondsLeft: showsClock ? ticksLeft(state) / TICKS_PER_SECOND : null,
    clockSeconds: showsClock ? setup.clockSeconds : null,
    twists: twistsOf(setup),
    types: typesIn(setup),
    workSeconds: setup.workSeconds,
    defused,
    modulesToWin: setup.modulesToWin,
    errors,
    tedax: [],
    benches: [],
    modules: [],
    context: null,
    rules: null,
    ruleSeed: null,
    lesson: null,
    debrief: null,
  };
}

/** The bomb and its manual. */
export function observe(state: State): View {
  return {
    ...observeProgress(state),
    role: 'solo',
    tedax: state.tedax.map((tedax) => observeTedax(state, tedax)),
    benches: observeBenches(state),
    modules: state.modules.map((module) => observeModule(state, module)),
    context: contextOf(state),
    rules: state.setup.rules,
    ruleSeed: state.setup.ruleSeed,
    lesson: lessonOf(state),
  };
}
