// One moment of a run as a scene: the stage, the threads, what they share, and the fault.
import { t } from '../../../ui/authoring.ts';
import type { StateView } from '../language/describe.ts';
import { circleOf } from './circle.ts';
import type { Moment } from './moment.ts';
import type { ScheduleScene, SharedItem } from './scene.ts';
import { stagePieces } from './stage.ts';
import { STAGINGS } from './stagings.ts';
import { threadColour, threadColumn } from './threads.ts';

function sharedItems(state: StateView): Omit<SharedItem, 'changed'>[] {
  const who = (thread: number): SharedItem['waiters'][number] => ({
    name: state.threads[thread].name,
    colour: threadColour(thread),
  });
  const item = (
    kind: SharedItem['kind'],
    { name, waiting = [] }: { name: string; waiting?: number[] },
    value: string | number,
  ): Omit<SharedItem, 'changed'> => ({ kind, name, value: `${value}`, waiters: waiting.map(who) });
  return [
    ...state.shared.map((each) => item('shared', each, each.value)),
    ...state.mutexes.map((each) =>
      each.holder === null
        ? item('mutex', each, t('locks.mutex.free', 'free'))
        : { ...item('mutex', each, who(each.holder).name), colour: threadColour(each.holder) },
    ),
    ...state.semaphores.map((each) => item('semaphore', each, each.value)),
    ...state.conds.map((each) => item('cond', each, '')),
    ...state.barriers.map((each) => item('barrier', each, `${each.waiting.length}/${each.size}`)),
  ];
}

export function describeFault({ state, program }: Moment): string | undefined {
  const { fault, threads } = state;
  if (!fault) return undefined;
  if (fault.verdict === 'deadlock') {
    const stuck = threads.filter(({ status }) => status !== 'ended');
    return stuck.length === 1
      ? t('locks.fault.alone', 'Deadlock! Nobody is left to help {name}, who waits for ever.', {
          name: stuck[0].name,
        })
      : t('locks.fault.deadlock', 'Deadlock! No thread can ever move again.');
  }
  const line = program.lines[fault.line - 1].trim();
  if (fault.verdict === 'assertion') return t('locks.fault.assertion', '{line} fails!', { line });
  if (fault.cause === 'division' || fault.thread === undefined) {
    return t('locks.fault.division', '{line} divides by zero!', { line });
  }
  const { name } = threads[fault.thread];
  return t('locks.fault.misuse', '{name} calls {line} without the mutex!', { name, line });
}

type Drawn = 'kind' | 'stage' | 'threads' | 'shared' | 'finals' | 'circle' | 'trail';

export function drawMoment(moment: Moment, level: string | null): Pick<ScheduleScene, Drawn> {
  const { state, previous, program, schedule } = moment;
  const before = sharedItems(previous);
  const failedLine = state.fault && 'line' in state.fault ? state.fault.line : undefined;
  return {
    kind: 'schedule',
    stage: stagePieces(moment, STAGINGS.get(level)),
    threads: state.threads.map((_, thread) => threadColumn(moment, thread)),
    shared: sharedItems(state).map((item, at) => ({
      ...item,
      changed: item.value !== before[at].value,
    })),
    finals: program.finals.map(({ line }) => ({
      text: program.lines[line - 1],
      failed: line === failedLine,
    })),
    circle: circleOf(moment),
    trail: schedule.map(({ thread }) => thread),
  };
}
