// A compiled program: plain data, which the machine and the real threads both run.
import type { Operator, Place } from './syntax.ts';

/** Only the test of an `assert` or an `await` has `shared` in it. Other reads are instructions. */
export type Formula =
  | { kind: 'number'; value: number }
  | { kind: 'shared' | 'register'; index: number }
  | { kind: 'unary'; operator: '-' | '!'; operand: Formula }
  | { kind: 'binary'; operator: Operator; left: Formula; right: Formula };

/** Numbers are indexes into the program's lists, the thread's registers or its code. */
export type Operation =
  // Local work, which no other thread can see. A `branch` jumps if its test is 0.
  | { op: 'set'; register: number; value: Formula }
  | { op: 'branch'; test: Formula; to: number }
  | { op: 'jump'; to: number }
  // Each of these starts a step.
  | { op: 'read'; register: number; variable: number }
  | { op: 'write'; variable: number; value: Formula }
  | { op: 'lock' | 'unlock'; mutex: number }
  | { op: 'wait'; cond: number; mutex: number }
  | { op: 'signal' | 'broadcast'; cond: number }
  | { op: 'down' | 'up'; semaphore: number }
  | { op: 'arrive'; barrier: number }
  | { op: 'assert' | 'await'; test: Formula }
  // The last of every thread's code.
  | { op: 'end' };

export type Instruction = Operation &
  Place & {
    /**
     * The registers after the locals that are in use before it runs: for each, the shared variable
     * that was read into it, or -1 for the result of `&&` or `||`.
     */
    pending: number[];
    /** Roughly how long it takes, in operators. */
    cost: number;
  };

export interface Variable {
  name: string;
  initial: number;
}

export interface Thread {
  /** Such as `display`, or `tedax 0` for a copy. */
  name: string;
  /** The name in the source, which its copies share. */
  group: string;
  id: number;
  /** Its first registers. */
  locals: Variable[];
  registers: number;
  code: Instruction[];
  /** Where its part of the machine's state starts. */
  offset: number;
}

export interface Program {
  /** The source. Line 1 is `lines[0]`. */
  lines: string[];
  shared: Variable[];
  mutexes: string[];
  conds: string[];
  semaphores: Variable[];
  barriers: { name: string; size: number }[];
  threads: Thread[];
  finals: (Place & { test: Formula })[];
}

/** A thread's part of the state is its place in the code, its phase and then its registers. */
export const THREAD_HEADER = 2;

function apply(operator: Operator, left: number, right: number): number {
  switch (operator) {
    case '+':
      return (left + right) | 0;
    case '-':
      return (left - right) | 0;
    case '*':
      return Math.imul(left, right);
    case '/':
      return right === 0 ? Number.NaN : (left / right) | 0;
    case '%':
      return right === 0 ? Number.NaN : (left % right) | 0;
    case '==':
      return Number(left === right);
    case '!=':
      return Number(left !== right);
    case '<':
      return Number(left < right);
    case '<=':
      return Number(left <= right);
    case '>':
      return Number(left > right);
    case '>=':
      return Number(left >= right);
    default:
      // The left of this `&&` or `||` did not settle it.
      return Number(right !== 0);
  }
}

/** A 32-bit integer, or NaN after a division by zero. Register 0 is `registers[first]`. */
export function evaluate(
  formula: Formula,
  shared: ArrayLike<number>,
  registers: ArrayLike<number>,
  first = 0,
): number {
  switch (formula.kind) {
    case 'number':
      return formula.value;
    case 'shared':
      return shared[formula.index];
    case 'register':
      return registers[first + formula.index];
    case 'unary': {
      const operand = evaluate(formula.operand, shared, registers, first);
      if (Number.isNaN(operand)) return operand;
      return formula.operator === '-' ? -operand | 0 : Number(operand === 0);
    }
    case 'binary': {
      const { operator } = formula;
      const left = evaluate(formula.left, shared, registers, first);
      if (Number.isNaN(left) || (operator === '&&' && left === 0)) return left;
      if (operator === '||' && left !== 0) return 1;
      const right = evaluate(formula.right, shared, registers, first);
      return Number.isNaN(right) ? right : apply(operator, left, right);
    }
  }
}

/** The formula and all that is inside it. */
export function partsOf(formula: Formula): Formula[] {
  const parts = [formula];
  for (const part of parts) {
    if (part.kind === 'unary') parts.push(part.operand);
    if (part.kind === 'binary') parts.push(part.left, part.right);
  }
  return parts;
}

export function formulaOf(operation: Operation): Formula | undefined {
  if ('value' in operation) return operation.value;
  return 'test' in operation ? operation.test : undefined;
}
