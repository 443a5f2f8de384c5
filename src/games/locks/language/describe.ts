// A state as a screen or a bot needs it: plain data, with names in place of slots.
import { canMove, type Fault, faultOf } from './machine.ts';
import { formulaOf, type Program, type Thread } from './program.ts';
import {
  ASLEEP,
  FAILED,
  FREE,
  hasEnded,
  mutexSlot,
  nextInstruction,
  phaseSlot,
  registerSlot,
  type State,
  semaphoreSlot,
  sleepers,
  valueIn,
  WOKEN,
} from './state.ts';

export interface NamedValue {
  name: string;
  value: number;
}

/** What a thread's next step does, or is blocked in. `name` is what it acts on. */
export type Step =
  | { op: 'read' | 'write'; name: string; value: number }
  // `relock` takes the mutex again, after a `wait`.
  | { op: 'lock' | 'relock' | 'unlock' | 'signal' | 'broadcast'; name: string }
  | { op: 'down' | 'up' | 'arrive'; name: string }
  | { op: 'wait'; name: string; mutex: string }
  | { op: 'assert' | 'await'; holds: boolean }
  // `loop` goes on with a long loop on locals, and `divide` divides by zero.
  | { op: 'loop' | 'divide' | 'end' };

export interface ThreadView {
  name: string;
  /** `asleep` is inside a `wait` or an `arrive`. `blocked` is any other step that cannot be taken. */
  status: 'ready' | 'blocked' | 'asleep' | 'ended' | 'failed';
  /** Of the statement that it is in. Both are 0 once it has ended. */
  line: number;
  column: number;
  next: Step;
  /** What it has read in this statement and not yet used. */
  read: NamedValue[];
  locals: NamedValue[];
  /** Mutexes. */
  holds: string[];
  /** The thread that holds the mutex which it needs. */
  waitsFor: number | null;
}

/** Threads go by their index. */
export interface StateView {
  threads: ThreadView[];
  shared: NamedValue[];
  mutexes: { name: string; holder: number | null; waiting: number[] }[];
  conds: { name: string; waiting: number[] }[];
  semaphores: { name: string; value: number; waiting: number[] }[];
  barriers: { name: string; size: number; waiting: number[] }[];
  fault: Fault | null;
  /** Each waits for a mutex that the next holds, and the last for the first's. Empty if none do. */
  circle: number[];
}

export function nextStep(program: Program, state: State, thread: Thread): Step {
  const next = nextInstruction(state, thread);
  const formula = formulaOf(next);
  const value = formula ? valueIn(state, thread, formula) : 0;
  if (Number.isNaN(value)) return { op: 'divide' };
  switch (next.op) {
    case 'read':
      return { op: next.op, name: program.shared[next.variable].name, value: state[next.variable] };
    case 'write':
      return { op: next.op, name: program.shared[next.variable].name, value };
    case 'lock':
    case 'unlock':
      return { op: next.op, name: program.mutexes[next.mutex] };
    case 'wait': {
      const mutex = program.mutexes[next.mutex];
      if (state[phaseSlot(thread)] === WOKEN) return { op: 'relock', name: mutex };
      return { op: next.op, name: program.conds[next.cond], mutex };
    }
    case 'signal':
    case 'broadcast':
      return { op: next.op, name: program.conds[next.cond] };
    case 'down':
    case 'up':
      return { op: next.op, name: program.semaphores[next.semaphore].name };
    case 'arrive':
      return { op: next.op, name: program.barriers[next.barrier].name };
    case 'assert':
    case 'await':
      return { op: next.op, holds: value !== 0 };
    default:
      return { op: next.op === 'end' ? 'end' : 'loop' };
  }
}

function statusOf(program: Program, state: State, thread: Thread): ThreadView['status'] {
  const phase = state[phaseSlot(thread)];
  if (phase === FAILED) return 'failed';
  if (phase === ASLEEP) return 'asleep';
  if (hasEnded(state, thread)) return 'ended';
  return canMove(program, state, thread) ? 'ready' : 'blocked';
}

function holderOf(program: Program, state: State, mutex: string): number | null {
  const holder = state[mutexSlot(program, program.mutexes.indexOf(mutex))];
  return holder === FREE ? null : holder;
}

function describeThread(program: Program, state: State, index: number): ThreadView {
  const thread = program.threads[index];
  const { line, column, pending } = nextInstruction(state, thread);
  const next = nextStep(program, state, thread);
  const register = (at: number): number => state[registerSlot(thread, at)];
  const needsMutex = next.op === 'lock' || next.op === 'relock';
  return {
    name: thread.name,
    status: statusOf(program, state, thread),
    line,
    column,
    next,
    read: pending.flatMap((variable, at) =>
      variable < 0
        ? []
        : { name: program.shared[variable].name, value: register(thread.locals.length + at) },
    ),
    locals: thread.locals.map(({ name }, at) => ({ name, value: register(at) })),
    holds: program.mutexes.filter((mutex) => holderOf(program, state, mutex) === index),
    waitsFor: needsMutex ? holderOf(program, state, next.name) : null,
  };
}

/** `waitsFor` has, for each thread, the thread that it waits for, or -1. */
export function findCircle(waitsFor: readonly number[]): number[] {
  for (const first of waitsFor.keys()) {
    const path = [first];
    let next = waitsFor[first];
    while (next >= 0 && !path.includes(next)) {
      path.push(next);
      next = waitsFor[next];
    }
    if (next === first) return path;
  }
  return [];
}

export function describe(program: Program, state: State): StateView {
  const threads = program.threads.map((_, index) => describeThread(program, state, index));
  const blockedOn = (name: string): number[] =>
    threads.flatMap(({ status, next }, index) =>
      status === 'blocked' && 'name' in next && next.name === name ? index : [],
    );
  return {
    threads,
    shared: program.shared.map(({ name }, index) => ({ name, value: state[index] })),
    mutexes: program.mutexes.map((name) => ({
      name,
      holder: holderOf(program, state, name),
      waiting: blockedOn(name),
    })),
    conds: program.conds.map((name, index) => ({
      name,
      waiting: sleepers(program, state, 'wait', index),
    })),
    semaphores: program.semaphores.map(({ name }, index) => ({
      name,
      value: state[semaphoreSlot(program, index)],
      waiting: blockedOn(name),
    })),
    barriers: program.barriers.map((barrier, index) => ({
      ...barrier,
      waiting: sleepers(program, state, 'arrive', index),
    })),
    fault: faultOf(program, state) ?? null,
    circle: findCircle(threads.map(({ waitsFor }) => waitsFor ?? -1)),
  };
}
