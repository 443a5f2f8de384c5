// What a step is: one operation that other threads can see, and the local work that follows it.
import { evaluate, type Instruction, type Program, type Thread } from './program.ts';
import {
  ASLEEP,
  FAILED,
  FREE,
  hasEnded,
  mutexSlot,
  nextInstruction,
  phaseSlot,
  RUNNING,
  registerSlot,
  type State,
  semaphoreSlot,
  sleepers,
  valueIn,
  WOKEN,
} from './state.ts';

export type { State };

/** Threads go by their index in the program. */
export interface Move {
  thread: number;
  /** For a `signal` that has waiters: the one that wakes. */
  wakes?: number;
}

/** A `final assert` has no thread. */
export type Fault =
  | { verdict: 'deadlock' }
  | { verdict: 'assertion'; line: number; thread?: number }
  | { verdict: 'misuse'; cause: 'unlock' | 'wait' | 'division'; line: number; thread?: number };

/** Told of each instruction that a thread has run. */
export type Observer = (thread: Thread, instruction: Instruction) => void;

/**
 * After this much local work a loop pauses, and going on is a step of its own. So every step ends,
 * and a thread that loops for ever can always move. Replays depend on the number.
 */
const LOCAL_WORK = 1000;

/** Where the thread goes next, or -1 if this is not local work or would divide by zero. */
function runLocal(state: State, thread: Thread, at: number): number {
  const instruction = thread.code[at];
  if (instruction.op === 'jump') return instruction.to;
  if (instruction.op === 'branch') {
    const test = valueIn(state, thread, instruction.test);
    if (Number.isNaN(test)) return -1;
    return test === 0 ? instruction.to : at + 1;
  }
  if (instruction.op !== 'set') return -1;
  const value = valueIn(state, thread, instruction.value);
  if (Number.isNaN(value)) return -1;
  state[registerSlot(thread, instruction.register)] = value;
  return at + 1;
}

/** Does local work from `from` on, up to the start of the thread's next step. */
function settle(state: State, thread: Thread, from: number, observe?: Observer): void {
  let at = from;
  for (let work = 0; ; ) {
    const next = runLocal(state, thread, at);
    if (next < 0 || (next <= at && work > LOCAL_WORK)) break;
    work += thread.code[at].cost;
    observe?.(thread, thread.code[at]);
    at = next;
  }
  state[thread.offset] = at;
  state[phaseSlot(thread)] = RUNNING;
  // Stale values would make equal states look different.
  const inUse = thread.locals.length + thread.code[at].pending.length;
  for (let spare = inUse; spare < thread.registers; spare++) state[registerSlot(thread, spare)] = 0;
}

export function start(program: Program, observe?: Observer): State {
  const state = [
    ...program.shared.map(({ initial }) => initial),
    ...program.mutexes.map(() => FREE),
    ...program.semaphores.map(({ initial }) => initial),
  ];
  for (const thread of program.threads) {
    state.push(0, RUNNING);
    for (let each = 0; each < thread.registers; each++)
      state.push(thread.locals[each]?.initial ?? 0);
    settle(state, thread, 0, observe);
  }
  return state;
}

export function canMove(program: Program, state: State, thread: Thread): boolean {
  const phase = state[phaseSlot(thread)];
  if (phase === ASLEEP || phase === FAILED) return false;
  const next = nextInstruction(state, thread);
  switch (next.op) {
    case 'lock':
      return state[mutexSlot(program, next.mutex)] === FREE;
    case 'wait':
      return phase === RUNNING || state[mutexSlot(program, next.mutex)] === FREE;
    case 'down':
      return state[semaphoreSlot(program, next.semaphore)] > 0;
    case 'await':
      return valueIn(state, thread, next.test) !== 0;
    default:
      return next.op !== 'end';
  }
}

/** There are none once a step has failed. */
export function moves(program: Program, state: State): Move[] {
  const found: Move[] = [];
  for (let index = 0; index < program.threads.length; index++) {
    const thread = program.threads[index];
    if (state[phaseSlot(thread)] === FAILED) return [];
    if (!canMove(program, state, thread)) continue;
    const next = nextInstruction(state, thread);
    const waiters = next.op === 'signal' && sleepers(program, state, 'wait', next.cond);
    if (!waiters || waiters.length === 0) found.push({ thread: index });
    else for (const wakes of waiters) found.push({ thread: index, wakes });
  }
  return found;
}

function release(program: Program, state: State, thread: number, mutex: number): boolean {
  if (state[mutexSlot(program, mutex)] !== thread) return false;
  state[mutexSlot(program, mutex)] = FREE;
  return true;
}

function wake(program: Program, state: State, waiters: readonly number[]): void {
  for (const waiter of waiters) state[phaseSlot(program.threads[waiter])] = WOKEN;
}

function arrive(program: Program, state: State, barrier: number, observe?: Observer): number {
  const waiting = sleepers(program, state, 'arrive', barrier);
  if (waiting.length + 1 < program.barriers[barrier].size) return ASLEEP;
  for (const index of waiting) {
    const other = program.threads[index];
    settle(state, other, state[other.offset] + 1, observe);
  }
  return RUNNING;
}

function synchronise(program: Program, state: State, move: Move, observe?: Observer): number {
  const thread = program.threads[move.thread];
  const next = nextInstruction(state, thread);
  switch (next.op) {
    case 'wait':
    case 'lock':
      if (next.op === 'wait' && state[phaseSlot(thread)] === RUNNING) {
        return release(program, state, move.thread, next.mutex) ? ASLEEP : FAILED;
      }
      state[mutexSlot(program, next.mutex)] = move.thread;
      return RUNNING;
    case 'unlock':
      return release(program, state, move.thread, next.mutex) ? RUNNING : FAILED;
    case 'signal':
      wake(program, state, move.wakes === undefined ? [] : [move.wakes]);
      return RUNNING;
    case 'broadcast':
      wake(program, state, sleepers(program, state, 'wait', next.cond));
      return RUNNING;
    case 'down':
    case 'up':
      state[semaphoreSlot(program, next.semaphore)] += next.op === 'up' ? 1 : -1;
      return RUNNING;
    case 'arrive':
      return arrive(program, state, next.barrier, observe);
    default:
      // Local work stops at a `set` or a `branch` only if it divides by zero.
      return FAILED;
  }
}

/** Does the operation that starts the step, and returns the thread's new phase. */
function operate(program: Program, state: State, move: Move, observe?: Observer): number {
  const thread = program.threads[move.thread];
  const next = nextInstruction(state, thread);
  switch (next.op) {
    case 'read':
      state[registerSlot(thread, next.register)] = state[next.variable];
      return RUNNING;
    case 'write': {
      const value = valueIn(state, thread, next.value);
      if (Number.isNaN(value)) return FAILED;
      state[next.variable] = value;
      return RUNNING;
    }
    case 'assert':
    case 'await':
      return valueIn(state, thread, next.test) ? RUNNING : FAILED;
    case 'jump':
      return RUNNING;
    default:
      return synchronise(program, state, move, observe);
  }
}

/** Changes the state in place. The move must be one of `moves`. */
export function advance(program: Program, state: State, move: Move, observe?: Observer): void {
  const thread = program.threads[move.thread];
  const next = nextInstruction(state, thread);
  observe?.(thread, next);
  const phase = operate(program, state, move, observe);
  if (phase !== RUNNING) state[phaseSlot(thread)] = phase;
  else settle(state, thread, next.op === 'jump' ? next.to : state[thread.offset] + 1, observe);
}

/** The state after one of `moves`. */
export function step(program: Program, state: State, move: Move): State {
  const next = state.slice();
  advance(program, next, move);
  return next;
}

function failure(program: Program, state: State, thread: number): Fault {
  const at = nextInstruction(state, program.threads[thread]);
  const { op, line } = at;
  if (op === 'unlock' || op === 'wait') return { verdict: 'misuse', cause: op, line, thread };
  if (at.op === 'assert' && valueIn(state, program.threads[thread], at.test) === 0) {
    return { verdict: 'assertion', line, thread };
  }
  return { verdict: 'misuse', cause: 'division', line, thread };
}

/** What has gone wrong, if anything. With no fault and no moves, the program has ended well. */
export function faultOf(program: Program, state: State): Fault | undefined {
  const { threads } = program;
  const failed = threads.findIndex((thread) => state[phaseSlot(thread)] === FAILED);
  if (failed >= 0) return failure(program, state, failed);
  if (threads.some((thread) => canMove(program, state, thread))) return undefined;
  if (!threads.every((thread) => hasEnded(state, thread))) return { verdict: 'deadlock' };
  for (const { test, line } of program.finals) {
    const value = evaluate(test, state, state);
    if (value === 0) return { verdict: 'assertion', line };
    if (Number.isNaN(value)) return { verdict: 'misuse', cause: 'division', line };
  }
  return undefined;
}
