import {
  type BenchView,
  type Module,
  type ModuleView,
  type State,
  type Tedax,
  type TedaxView,
  TICKS_PER_SECOND,
  type View,
} from './types.ts';

export function ticksLeft({ setup, tick }: State): number {
  return setup.clockSeconds * TICKS_PER_SECOND - tick;
}

/** The module that a tedax has on a bench, if it is working. */
export function moduleInHand({ modules }: State, { status, order }: Tedax): Module | undefined {
  return status === 'working' ? modules.find(({ id }) => id === order?.module) : undefined;
}

function observeTedax(state: State, tedax: Tedax): TedaxView {
  const { ticksWorked, ...shown } = tedax;
  const module = moduleInHand(state, tedax);
  if (!module) return { ...shown, progress: 0, secondsLeft: null };
  const secondsLeft = (module.workTicks - ticksWorked) / TICKS_PER_SECOND;
  return { ...shown, progress: ticksWorked / module.workTicks, secondsLeft };
}

export function observeBenches({ setup, tedax, waiting }: State): BenchView[] {
  return Array.from({ length: setup.benches }, (_, index) => {
    const id = index + 1;
    const worker = tedax.find(({ status, order }) => status === 'working' && order?.bench === id);
    const waiters = waiting.filter((waiter) => (tedax[waiter - 1].order?.bench ?? id) === id);
    return { id, tedax: worker?.id ?? null, waiting: waiters };
  });
}

export function observeModule({ tedax }: State, module: Module): ModuleView {
  const { id, mistakes, face } = module;
  const holder = tedax.find(({ order, queued }) => order?.module === id || queued?.module === id);
  const isInHand = holder?.status === 'working' && holder.order?.module === id;
  const unfinished = isInHand ? 'working' : 'pending';
  const status = module.defusedAt === null ? unfinished : 'defused';
  return { id, status, tedax: holder?.id ?? null, mistakes, face };
}

export function observe(state: State): View {
  const { setup, status, defused, errors } = state;
  return {
    status,
    secondsLeft: ticksLeft(state) / TICKS_PER_SECOND,
    clockSeconds: setup.clockSeconds,
    defused,
    modulesToWin: setup.modulesToWin,
    errors,
    tedax: state.tedax.map((tedax) => observeTedax(state, tedax)),
    benches: observeBenches(state),
    modules: state.modules.map((module) => observeModule(state, module)),
    rules: setup.rules,
  };
}
