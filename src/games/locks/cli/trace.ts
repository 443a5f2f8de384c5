// A counter-example by name, as `--json` gives it and the table shows it.
import type { CheckResult } from '../checker/check.ts';
import { describe, nextStep, type StateView, type Step } from '../language/describe.ts';
import { advance, start } from '../language/machine.ts';
import { evaluate, type Program } from '../language/program.ts';
import { nextInstruction, type State } from '../language/state.ts';
import type { Place } from '../language/syntax.ts';

export type Entry = Place &
  (Step | { op: 'final' }) & {
    /** A `final assert` has none. */
    thread: string | null;
    wakes?: string;
    /** This is where a deadlock leaves the thread, and not a step that it takes. */
    blocked?: true;
  };

interface Trace {
  /** The steps, and then the stuck threads or the failed `final assert`, if any. */
  entries: Entry[];
  end: StateView;
}

function closingEntries(program: Program, state: State, { fault, threads }: StateView): Entry[] {
  if (fault?.verdict === 'deadlock') {
    return threads
      .filter(({ status }) => status !== 'ended')
      .map(({ name, line, column, next }) => ({
        thread: name,
        line,
        column,
        ...next,
        blocked: true,
      }));
  }
  if (!fault || fault.thread !== undefined) return [];
  const { line, column } = program.finals.find(
    ({ test }) => !evaluate(test, state, state),
  ) as Place;
  return [{ thread: null, line, column, op: 'final' }];
}

export function traceOf(program: Program, { schedule }: CheckResult): Trace {
  const state = start(program);
  const steps = schedule.map((move): Entry => {
    const thread = program.threads[move.thread];
    const { line, column } = nextInstruction(state, thread);
    const entry: Entry = { thread: thread.name, line, column, ...nextStep(program, state, thread) };
    if (move.wakes !== undefined) entry.wakes = program.threads[move.wakes].name;
    advance(program, state, move);
    return entry;
  });
  const end = describe(program, state);
  return { entries: [...steps, ...closingEntries(program, state, end)], end };
}
