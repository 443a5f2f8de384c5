// What a program does in runs with no fault, so that a fix can be compared with the original.
import { StateSet } from '../checker/state-set.ts';
import { advance, faultOf, moves, type Observer, type State, start } from '../language/machine.ts';
import type { Program } from '../language/program.ts';
import { FREE, hasEnded, mutexSlot, nextInstruction, semaphoreSlot } from '../language/state.ts';

export interface Behaviour {
  /** False if the budget ran out, and the rest may lack something. */
  isComplete: boolean;
  /** Some schedule keeps clear of faults. */
  canGoWell: boolean;
  /** By thread, the lines that it runs on such a schedule. */
  lines: Set<number>[];
  /** Some schedule goes on for ever. */
  canSpin: boolean;
  /** By thread and line, the mutexes that it always holds when it reads or writes there. */
  guards: Map<number, string[]>[];
  /** The threads that end on some schedule. */
  ending: Set<number>;
  /** The mutexes that a thread still holds when it has ended, on a schedule with no fault. */
  held: Set<string>;
  /** The variables that one thread can write while another is about to read or write them. */
  races: Set<string>;
  /** The values at which each variable and semaphore can be left, by name. */
  results: Map<string, Set<number>>;
}

interface Edge {
  from: number;
  /** Thread and line. */
  ran: [number, number][];
}

interface Graph {
  seen: StateSet;
  /** By state: the steps into it, and how many lead out. The second ends where the search did. */
  into: Edge[][];
  exits: number[];
  faults: number[];
}

const MOST_STATES = 100_000;
const MOST_INSTRUCTIONS = 3_000_000;

/** Unlike a check, it carries on after it has met a fault. */
function explore(program: Program): Graph {
  const graph: Graph = { seen: new StateSet(), into: [], exits: [], faults: [] };
  const { seen, into, exits, faults } = graph;
  let work = 0;
  const noting =
    ({ ran }: Edge): Observer =>
    (thread, { line, cost }) => {
      work += cost;
      ran.push([program.threads.indexOf(thread), line]);
    };
  const entry: Edge = { from: -1, ran: [] };
  const state = start(program, noting(entry));
  into[seen.add(state)] = [entry];
  for (let from = 0; from < seen.size && from < MOST_STATES && work < MOST_INSTRUCTIONS; from++) {
    seen.read(from, state);
    const possible = moves(program, state);
    exits.push(possible.length);
    if (faultOf(program, state)) faults.push(from);
    for (const move of possible) {
      const edge: Edge = { from, ran: [] };
      const next = state.slice();
      advance(program, next, move, noting(edge));
      const to = seen.add(next);
      into[to] ??= [];
      into[to].push(edge);
    }
  }
  return graph;
}

/** The states from which every schedule leads to one of `goals`. */
function boundFor({ into, exits }: Graph, goals: readonly number[]): Set<number> {
  const left = [...exits];
  const bound = new Set(goals);
  for (const index of bound) {
    for (const { from } of into[index]) if (from >= 0 && --left[from] === 0) bound.add(from);
  }
  return bound;
}

function noteGuards(program: Program, state: State, guards: Behaviour['guards']): void {
  for (const [index, thread] of program.threads.entries()) {
    const { op, line } = nextInstruction(state, thread);
    if (op !== 'read' && op !== 'write') continue;
    const holds = (name: string): boolean =>
      state[mutexSlot(program, program.mutexes.indexOf(name))] === index;
    guards[index].set(line, (guards[index].get(line) ?? program.mutexes).filter(holds));
  }
}

function noteRaces(program: Program, state: State, races: Set<string>): void {
  const accesses = program.threads
    .map((thread) => nextInstruction(state, thread))
    .filter((next) => next.op === 'read' || next.op === 'write');
  for (const { op, variable } of accesses) {
    const users = accesses.filter((other) => other.variable === variable);
    if (op === 'write' && users.length > 1) races.add(program.shared[variable].name);
  }
}

function noteHeld(program: Program, state: State, held: Set<string>): void {
  for (const [mutex, name] of program.mutexes.entries()) {
    const holder = state[mutexSlot(program, mutex)];
    if (holder !== FREE && hasEnded(state, program.threads[holder])) held.add(name);
  }
}

function noteResults(program: Program, state: State, results: Behaviour['results']): void {
  const note = (name: string, value: number): void => {
    results.set(name, (results.get(name) ?? new Set<number>()).add(value));
  };
  for (const [index, { name }] of program.shared.entries()) note(name, state[index]);
  for (const [index, { name }] of program.semaphores.entries()) {
    note(name, state[semaphoreSlot(program, index)]);
  }
}

export function behaviourOf(program: Program): Behaviour {
  const graph = explore(program);
  const doomed = boundFor(graph, graph.faults);
  const ends = graph.exits.flatMap((exits, index) => (exits === 0 ? index : []));
  const found: Behaviour = {
    isComplete: graph.exits.length === graph.seen.size,
    canGoWell: !doomed.has(0),
    lines: program.threads.map(() => new Set()),
    canSpin: !boundFor(graph, ends).has(0),
    guards: program.threads.map(() => new Map()),
    ending: new Set(),
    held: new Set(),
    races: new Set(),
    results: new Map(),
  };
  const state = start(program);
  for (const [index, exits] of graph.exits.entries()) {
    graph.seen.read(index, state);
    noteRaces(program, state, found.races);
    noteGuards(program, state, found.guards);
    for (const [at, thread] of program.threads.entries()) {
      if (hasEnded(state, thread)) found.ending.add(at);
    }
    if (doomed.has(index)) continue;
    noteHeld(program, state, found.held);
    if (exits === 0) noteResults(program, state, found.results);
    for (const { ran } of graph.into[index]) {
      for (const [thread, line] of ran) found.lines[thread].add(line);
    }
  }
  return found;
}
