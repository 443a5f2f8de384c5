// A check that also says whether a safe program still gets anything done.
import { start } from '../language/machine.ts';
import type { Program } from '../language/program.ts';
import { hasEnded } from '../language/state.ts';
import { clearDeadLocals } from './reduce.ts';
import { type Budget, type CheckResult, Search } from './search.ts';
import { IntList, type StateSet } from './state-set.ts';

export interface ThreadSurvey {
  /** The lines that it runs under some schedule, in order. */
  lines: number[];
  /** Some schedule ends it. */
  canEnd: boolean;
  /** Whatever has happened so far, some schedule still ends it. */
  canAlwaysEnd: boolean;
}

interface Survey extends CheckResult {
  /** Empty unless the verdict is `safe`, since any other stops the search early. */
  threads: ThreadSurvey[];
}

/** The steps into each state, as linked lists. */
class Predecessors {
  private readonly latest = new IntList();
  private readonly earlier = new IntList();
  private readonly sources = new IntList();

  add(from: number, to: number): void {
    while (this.latest.length <= to) this.latest.push(0);
    this.earlier.push(this.latest.items[to]);
    this.sources.push(from);
    this.latest.items[to] = this.sources.length;
  }

  /** Gives each state the bits of every state that it can reach. */
  spread(bits: Int32Array): void {
    const changed = Array.from(bits.keys());
    for (let to = changed.pop(); to !== undefined; to = changed.pop()) {
      for (let link = this.latest.items[to]; link > 0; link = this.earlier.items[link - 1]) {
        const from = this.sources.items[link - 1];
        if ((bits[to] & ~bits[from]) === 0) continue;
        bits[from] |= bits[to];
        changed.push(from);
      }
    }
  }
}

/** For each state, a bit for each thread that has ended. */
function endedThreads(program: Program, seen: StateSet): Int32Array {
  const state = start(program);
  return new Int32Array(seen.size).map((_, index) => {
    seen.read(index, state);
    return program.threads.reduce((bits, each, at) => bits | (+hasEnded(state, each) << at), 0);
  });
}

/** It keeps every step as well as every state, so it gives up sooner than `check`. */
const STATES = 500_000;

export function survey(program: Program, budget?: Partial<Budget>): Survey {
  const lines = new Map(program.threads.map((thread) => [thread, new Set<number>()]));
  const predecessors = new Predecessors();
  // Sorting the copies would mix up which of them did what.
  const search = new Search(program, [clearDeadLocals(program)], {
    instruction: (thread, { line }) => lines.get(thread)?.add(line),
    step: (from, to) => predecessors.add(from, to),
  });
  const result = search.run({ states: STATES, ...budget });
  if (result.verdict !== 'safe') return { ...result, threads: [] };
  const canEnd = endedThreads(program, search.seen);
  predecessors.spread(canEnd);
  const canAlwaysEnd = canEnd.reduce((common, bits) => common & bits);
  const threads = [...lines.values()].map((reached, index) => ({
    lines: [...reached].sort((a, b) => a - b),
    canEnd: (canEnd[0] & (1 << index)) !== 0,
    canAlwaysEnd: (canAlwaysEnd & (1 << index)) !== 0,
  }));
  return { ...result, threads };
}
