// A breadth-first search of every interleaving, so the first fault that it meets is a nearest one.
import {
  advance,
  type Fault,
  faultOf,
  type Move,
  moves,
  type Observer,
  type State,
  start,
  step,
} from '../language/machine.ts';
import { type Program, partsOf } from '../language/program.ts';
import { hasEnded, nextInstruction } from '../language/state.ts';
import type { Reduction } from './reduce.ts';
import { IntList, StateSet } from './state-set.ts';

/** The search gives up at the first of these that it passes. None depends on the machine's speed. */
export interface Budget {
  states: number;
  /** Of packed states. */
  bytes: number;
  /** Slots copied and operators worked out. */
  work: number;
}

const BUDGET: Budget = { states: 2_000_000, bytes: 128_000_000, work: 500_000_000 };

// An operator, and a step with nothing in it, take about as long as copying this many slots.
const OPERATOR_WORK = 3;
const STEP_WORK = 30;

export type Verdict = 'safe' | 'unknown' | Fault['verdict'];

export interface CheckResult {
  verdict: Verdict;
  /** A shortest way to the fault. Empty if there is none, or if it takes no step. */
  schedule: Move[];
  fault?: Fault;
  /** How many were seen. */
  states: number;
}

interface Listeners {
  instruction?: Observer;
  /** Told of each step, by the numbers of its states in `seen`. */
  step?(from: number, to: number): void;
}

export class Search {
  readonly seen = new StateSet();
  /** For each state, the one from which it was first reached. */
  private readonly parents = new IntList();
  private readonly finalsCost: number;
  private work = 0;

  constructor(
    private readonly program: Program,
    private readonly reductions: readonly Reduction[],
    private readonly listeners: Listeners = {},
  ) {
    this.finalsCost = program.finals.flatMap(({ test }) => partsOf(test)).length;
  }

  private readonly observe: Observer = (thread, instruction) => {
    this.work += instruction.cost * OPERATOR_WORK;
    this.listeners.instruction?.(thread, instruction);
  };

  run(limits: Partial<Budget> = {}): CheckResult {
    const { program, seen } = this;
    const budget = { ...BUDGET, ...limits };
    const state = start(program, this.observe);
    this.number(state);
    this.parents.push(-1);
    if (faultOf(program, state)) return this.resultAt(0);
    for (let index = 0; index < seen.size; index++) {
      if (seen.size > budget.states || seen.byteLength > budget.bytes || this.work > budget.work) {
        return { verdict: 'unknown', schedule: [], states: seen.size };
      }
      seen.read(index, state);
      if (this.expand(index, state)) return this.resultAt(seen.size - 1);
    }
    return { verdict: 'safe', schedule: [], states: seen.size };
  }

  /** Reduces the state in place, and adds it if it is new. */
  private number(state: State): number {
    for (const reduce of this.reductions) reduce(state);
    return this.seen.add(state);
  }

  /** Of finding a state's moves and its fault. */
  private testingCost(state: State): number {
    let cost = 0;
    let isOver = true;
    for (const thread of this.program.threads) {
      cost += nextInstruction(state, thread).cost;
      isOver &&= hasEnded(state, thread);
    }
    return isOver ? this.finalsCost : cost;
  }

  /** Adds the states that are one step on. Stops, and returns true, at one that has a fault. */
  private expand(index: number, state: State): boolean {
    const { program } = this;
    for (const move of moves(program, state)) {
      const next = state.slice();
      advance(program, next, move, this.observe);
      this.work += STEP_WORK + next.length;
      const reached = this.number(next);
      this.listeners.step?.(index, reached);
      if (reached < this.parents.length) continue;
      this.parents.push(index);
      this.work += this.testingCost(next) * OPERATOR_WORK;
      if (faultOf(program, next)) return true;
    }
    return false;
  }

  /** Plays from the start to a state, finding again the move that led to each one on the way. */
  private resultAt(last: number): CheckResult {
    const { program, seen } = this;
    const states = seen.size;
    const path: number[] = [];
    for (let index = last; index > 0; index = this.parents.items[index]) path.push(index);
    let state = start(program);
    const schedule = path.reverse().map((index) => {
      const leadsThere = (move: Move): boolean => this.number(step(program, state, move)) === index;
      const move = moves(program, state).find(leadsThere) as Move;
      state = step(program, state, move);
      return move;
    });
    const fault = faultOf(program, state) as Fault;
    return { verdict: fault.verdict, schedule, fault, states };
  }
}
