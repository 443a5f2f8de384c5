// A program after some steps, with the history that the screens show.
import { compile } from '../language/compile.ts';
import { describe, nextStep, type StateView, type Step } from '../language/describe.ts';
import { advance, type Move, start } from '../language/machine.ts';
import type { Program } from '../language/program.ts';
import { listingOf, type PlacedRow, rowsByThread } from '../rules/listing.ts';

/** A program that is laid out with one statement to a line, as a view's are. */
export interface Source {
  program: Program;
  /** For each thread. */
  rows: PlacedRow[][];
}

export interface Moment extends Source {
  schedule: readonly Move[];
  state: StateView;
  /** Before the last step. */
  previous: StateView;
  /** For each thread, the steps that it has taken. */
  taken: Step[][];
  /** For each thread, its mutexes and the semaphores that it has yet to give back. */
  held: string[][];
}

export function sourceOf(text: string): Source {
  return { program: compile(text), rows: rowsByThread(listingOf(text)) };
}

/** A semaphore has no owner, but a thread that both takes and gives it uses it as a lock. */
function borrowed({ semaphores, threads }: Program, thread: number, taken: Step[]): string[] {
  const count = (op: 'down' | 'up', name: string): number =>
    taken.filter((step) => step.op === op && step.name === name).length;
  const givesBack = (index: number): boolean =>
    threads[thread].code.some((each) => each.op === 'up' && each.semaphore === index);
  return semaphores
    .map(({ name }) => name)
    .filter((name, index) => givesBack(index) && count('down', name) > count('up', name));
}

export function momentOf(source: Source, schedule: readonly Move[]): Moment {
  const { program } = source;
  const machine = start(program);
  const taken = program.threads.map((): Step[] => []);
  let before = machine;
  for (const [index, move] of schedule.entries()) {
    if (index === schedule.length - 1) before = [...machine];
    taken[move.thread].push(nextStep(program, machine, program.threads[move.thread]));
    advance(program, machine, move);
  }
  const state = describe(program, machine);
  const held = state.threads.map(({ holds }, thread) => [
    ...holds,
    ...borrowed(program, thread, taken[thread]),
  ]);
  return { ...source, schedule, state, previous: describe(program, before), taken, held };
}
