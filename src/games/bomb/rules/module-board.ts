// The actor that adds new modules as time passes, and removes defused ones.

import type { Actor } from '../../../engine/actors.ts';
import type { Emit } from '../../../engine/game.ts';
import { english } from '../../../engine/messages.ts';
import { Random, type RandomState } from '../../../engine/random.ts';
import {
  describeFace,
  type Face,
  generateFace,
  MODULE_NAMES,
  type ModuleName,
} from '../modules/index.ts';
import type { BombContext } from '../modules/module.ts';
import { type Module, type Setup, type State, TICKS_PER_SECOND } from './types.ts';
import { contextOf, observeModule } from './view.ts';

interface Arrival {
  face: Face;
  workTicks: number;
  /** Until the module after it. */
  gapTicks: number;
  /** The generator after these draws. */
  random: RandomState;
}

/** What the next module is drawn from. */
interface ArrivalSource {
  random: RandomState;
  appeared: number;
  context: BombContext;
}

interface BoardView {
  shown: number;
  pending: number;
  hasMore: boolean;
  ticksToNext: number;
  defused: { id: number; ticksAgo: number }[];
  source: ArrivalSource;
}

export interface BoardIntent {
  add?: Arrival;
  remove: number[];
}

function drawType(random: Random, shares: Setup['shares']): ModuleName {
  return random.pick(MODULE_NAMES.flatMap((name) => new Array(shares[name] ?? 0).fill(name)));
}

/** By multiplication alone, since `**` may round differently from one engine to the next. */
function shrunk(seconds: number, share: number, times: number): number {
  let result = seconds;
  for (let step = 0; step < times; step++) result *= share;
  return result;
}

export function arrivalSourceOf(state: State): ArrivalSource {
  return { random: state.random, appeared: state.appeared, context: contextOf(state) };
}

export function drawArrival(setup: Setup, source: ArrivalSource): Arrival {
  const { challenge, endless } = setup;
  const random = new Random(source.random);
  const schedule = challenge ? new Random(`${challenge.name}/${source.appeared}`) : random;
  const ticksBetween = (min: number, max: number): number =>
    schedule.between(Math.round(min * TICKS_PER_SECOND), Math.round(max * TICKS_PER_SECOND));
  const gap = shrunk(setup.gapSeconds, endless?.gapShrink ?? 1, source.appeared);
  const spread = gap * setup.gapSpread;
  return {
    face: generateFace(drawType(schedule, setup.shares), random, setup, source.context),
    workTicks: ticksBetween(setup.workSeconds.min, setup.workSeconds.max),
    gapTicks: ticksBetween(gap - spread, gap + spread),
    random: random.save(),
  };
}

export function placeModule(state: State, face: Face, workTicks: number): Module {
  const id = state.faces.push(face);
  const module = { id, face, workTicks, mistakes: 0, defusedAt: null, burstsAt: null };
  state.modules.push(module);
  return module;
}

export function addModule(state: State, { face, workTicks, gapTicks, random }: Arrival): void {
  state.appeared++;
  placeModule(state, face, workTicks);
  state.nextModuleAt = state.tick + gapTicks;
  state.random = random;
}

/** Times are those of the tick that is being decided. */
function boardView(state: State): BoardView {
  const now = state.tick + 1;
  const { modules } = state;
  return {
    shown: modules.length,
    pending: modules.filter(
      (module) => module.burstsAt === null && observeModule(state, module).status === 'pending',
    ).length,
    hasMore: state.setup.endless !== undefined || state.appeared < state.setup.modulesToWin,
    ticksToNext: state.nextModuleAt - now,
    defused: modules.flatMap(({ id, defusedAt }) =>
      defusedAt === null ? [] : [{ id, ticksAgo: now - defusedAt }],
    ),
    source: arrivalSourceOf(state),
  };
}

export function boardActor(setup: Setup): Actor<State, BoardView, BoardIntent> {
  return {
    name: 'board',
    view: boardView,
    decide(view): BoardIntent {
      const linger = setup.lingerSeconds[view.shown >= setup.crowd ? 'min' : 'max'];
      const stale = view.defused.filter(({ ticksAgo }) => ticksAgo >= linger * TICKS_PER_SECOND);
      const remove = stale.map(({ id }) => id);
      const isDue = view.hasMore && (view.pending === 0 || view.ticksToNext <= 0);
      return isDue ? { add: drawArrival(setup, view.source), remove } : { remove };
    },
  };
}

export function applyBoardIntent(state: State, { add, remove }: BoardIntent, emit: Emit): void {
  state.modules = state.modules.filter(({ id }) => !remove.includes(id));
  if (!add) return;
  addModule(state, add);
  emit('module', `M${state.faces.length} appears: ${english(describeFace(add.face))}.`);
}
