// How a running program is laid out in one list of numbers.
import {
  evaluate,
  type Formula,
  type Instruction,
  type Program,
  THREAD_HEADER,
  type Thread,
} from './program.ts';

/** The shared variables, each mutex's holder, the semaphores' counts, and then each thread's part. */
export type State = number[];

/** The holder of a mutex that no thread holds. */
export const FREE = -1;

// A thread's phases. It is asleep in a `wait` or an `arrive`, and woken until it has its mutex back.
export const RUNNING = 0;
export const ASLEEP = 1;
export const WOKEN = 2;
export const FAILED = 3;

export function mutexSlot(program: Program, mutex: number): number {
  return program.shared.length + mutex;
}

export function semaphoreSlot(program: Program, semaphore: number): number {
  return program.shared.length + program.mutexes.length + semaphore;
}

export function phaseSlot(thread: Thread): number {
  return thread.offset + 1;
}

export function registerSlot(thread: Thread, register: number): number {
  return thread.offset + THREAD_HEADER + register;
}

export function nextInstruction(state: State, thread: Thread): Instruction {
  return thread.code[state[thread.offset]];
}

export function hasEnded(state: State, thread: Thread): boolean {
  return state[thread.offset] === thread.code.length - 1;
}

/** NaN after a division by zero. */
export function valueIn(state: State, thread: Thread, formula: Formula): number {
  return evaluate(formula, state, state, registerSlot(thread, 0));
}

/** The threads that are asleep on a condition variable, or at a barrier. */
export function sleepers(
  { threads }: Program,
  state: State,
  op: 'wait' | 'arrive',
  index: number,
): number[] {
  const found: number[] = [];
  for (let each = 0; each < threads.length; each++) {
    if (state[phaseSlot(threads[each])] !== ASLEEP) continue;
    const at = nextInstruction(state, threads[each]);
    if (at.op === op && (at.op === 'wait' ? at.cond : at.barrier) === index) found.push(each);
  }
  return found;
}
