import type { Actor } from '../../engine/actors.ts';
import type { Emit } from '../../engine/game.ts';
import { Random, type RandomState } from '../../engine/random.ts';
import {
  describeFace,
  type Face,
  generateFace,
  MODULE_NAMES,
  type ModuleName,
} from './modules/index.ts';
import { type Setup, type State, TICKS_PER_SECOND } from './types.ts';
import { observeModule } from './view.ts';

interface Arrival {
  face: Face;
  workTicks: number;
  /** Until the module after it. */
  gapTicks: number;
  /** The generator after these draws. */
  random: RandomState;
}

interface BoardView {
  shown: number;
  pending: number;
  toCome: number;
  ticksToNext: number;
  defused: { id: number; ticksAgo: number }[];
  random: RandomState;
}

export interface BoardIntent {
  add?: Arrival;
  remove: number[];
}

function drawType(random: Random, shares: Setup['shares']): ModuleName {
  return random.pick(MODULE_NAMES.flatMap((name) => new Array(shares[name] ?? 0).fill(name)));
}

export function drawArrival(setup: Setup, from: RandomState): Arrival {
  const random = new Random(from);
  const ticksBetween = (min: number, max: number): number =>
    random.between(Math.round(min * TICKS_PER_SECOND), Math.round(max * TICKS_PER_SECOND));
  const spread = setup.gapSeconds * setup.gapSpread;
  return {
    face: generateFace(drawType(random, setup.shares), random, setup),
    workTicks: ticksBetween(setup.workSeconds.min, setup.workSeconds.max),
    gapTicks: ticksBetween(setup.gapSeconds - spread, setup.gapSeconds + spread),
    random: random.save(),
  };
}

export function addModule(state: State, { face, workTicks, gapTicks, random }: Arrival): void {
  state.appeared++;
  state.modules.push({ id: state.appeared, face, workTicks, mistakes: 0, defusedAt: null });
  state.nextModuleAt = state.tick + gapTicks;
  state.random = random;
}

/** Times are those of the tick that is being decided. */
function boardView(state: State): BoardView {
  const now = state.tick + 1;
  const { modules } = state;
  return {
    shown: modules.length,
    pending: modules.filter((module) => observeModule(state, module).status === 'pending').length,
    toCome: state.setup.modulesToWin - state.appeared,
    ticksToNext: state.nextModuleAt - now,
    defused: modules.flatMap(({ id, defusedAt }) =>
      defusedAt === null ? [] : [{ id, ticksAgo: now - defusedAt }],
    ),
    random: state.random,
  };
}

/** Puts up new modules and takes down defused ones. */
export function boardActor(setup: Setup): Actor<State, BoardView, BoardIntent> {
  return {
    name: 'board',
    view: boardView,
    decide(view): BoardIntent {
      const linger = setup.lingerSeconds[view.shown >= setup.crowd ? 'min' : 'max'];
      const stale = view.defused.filter(({ ticksAgo }) => ticksAgo >= linger * TICKS_PER_SECOND);
      const remove = stale.map(({ id }) => id);
      const isDue = view.toCome > 0 && (view.pending === 0 || view.ticksToNext <= 0);
      return isDue ? { add: drawArrival(setup, view.random), remove } : { remove };
    },
  };
}

export function applyBoardIntent(state: State, { add, remove }: BoardIntent, emit: Emit): void {
  state.modules = state.modules.filter(({ id }) => !remove.includes(id));
  if (!add) return;
  addModule(state, add);
  emit('module', `M${state.appeared} appears: ${describeFace(add.face)}.`);
}
