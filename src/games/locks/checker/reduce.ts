// Rewrites equivalent states to one canonical form. No step is left out, so
// verdicts and the lengths of schedules stay as they are.
import {
  type Formula,
  formulaOf,
  type Instruction,
  type Program,
  partsOf,
  THREAD_HEADER,
  type Thread,
} from '../language/program.ts';
import { mutexSlot, registerSlot, type State } from '../language/state.ts';

/** Changes the state in place. */
export type Reduction = (state: State) => void;

const divides = (part: Formula): boolean =>
  part.kind === 'binary' && (part.operator === '/' || part.operator === '%');

function predecessorsIn(code: readonly Instruction[]): number[][] {
  const before = code.map((): number[] => []);
  for (const [at, instruction] of code.entries()) {
    if ('to' in instruction) before[instruction.to].push(at);
    if (instruction.op !== 'jump') before[at + 1]?.push(at);
  }
  return before;
}

/**
 * For each instruction and then each register, whether its value can still affect a test, a write
 * or a division. A counter that feeds only itself cannot, so an endless loop round it is one state.
 */
function liveRegisters({ code, registers }: Thread): Uint8Array {
  const live = new Uint8Array(code.length * registers);
  const fresh: number[] = [];
  const mark = (at: number, register: number): void => {
    const cell = at * registers + register;
    if (live[cell] === 0) fresh.push(cell);
    live[cell] = 1;
  };
  const parts = code.map(formulaOf).map((formula) => (formula ? partsOf(formula) : []));
  const markInputs = (at: number): void => {
    for (const part of parts[at]) if (part.kind === 'register') mark(at, part.index);
  };
  for (const [at, { op }] of code.entries()) {
    if (op !== 'set' || parts[at].some(divides)) markInputs(at);
  }
  const before = predecessorsIn(code);
  const outputs = code.map((instruction) =>
    'register' in instruction ? instruction.register : -1,
  );
  for (let cell = fresh.pop(); cell !== undefined; cell = fresh.pop()) {
    const register = cell % registers;
    for (const at of before[Math.floor(cell / registers)]) {
      if (outputs[at] === register) markInputs(at);
      else mark(at, register);
    }
  }
  return live;
}

export function clearDeadLocals(program: Program): Reduction {
  const tables = program.threads
    .filter(({ locals }) => locals.length > 0)
    .map((thread) => ({ thread, live: liveRegisters(thread) }));
  return (state) => {
    for (const { thread, live } of tables) {
      const row = state[thread.offset] * thread.registers;
      for (let register = 0; register < thread.registers; register++) {
        if (live[row + register] === 0) state[registerSlot(thread, register)] = 0;
      }
    }
  };
}

/** Puts a thread and the one before it in order. Returns whether they changed places. */
function orderPair(program: Program, state: State, later: number): boolean {
  const { offset, registers } = program.threads[later];
  const width = THREAD_HEADER + registers;
  const [firstMutex, mutexEnd] = [
    mutexSlot(program, 0),
    mutexSlot(program, program.mutexes.length),
  ];
  let order = 0;
  for (let slot = offset; order === 0 && slot < offset + width; slot++) {
    order = state[slot] - state[slot - width];
  }
  for (let slot = firstMutex; order === 0 && slot < mutexEnd; slot++) {
    order = Number(state[slot] === later) - Number(state[slot] === later - 1);
  }
  if (order <= 0) return false;
  for (let slot = offset; slot < offset + width; slot++) {
    const value = state[slot];
    state[slot] = state[slot - width];
    state[slot - width] = value;
  }
  for (let slot = firstMutex; slot < mutexEnd; slot++) {
    if (state[slot] === later) state[slot]--;
    else if (state[slot] === later - 1) state[slot]++;
  }
  return true;
}

/** Copies of a thread that do not use `id` can stand in for one another. */
export function sortCopies(program: Program): Reduction {
  const code = program.threads.map((thread) => JSON.stringify(thread.code));
  const isCopy = program.threads.map(({ id }, index) => id > 0 && code[index] === code[index - 1]);
  return (state) => {
    for (let index = 1; index < isCopy.length; index++) {
      for (let at = index; isCopy[at] && orderPair(program, state, at); ) at--;
    }
  };
}
