// Runs one thread's instructions, once, on shared memory.
import type { Random } from '../../../engine/authoring.ts';
import { evaluate, formulaOf, type Instruction, type Thread } from '../language/program.ts';
import { MOST_WORK } from './outcomes.ts';
import type { Primitives } from './primitives.ts';
import type { Sleeper } from './sleeper.ts';

/** With pauses, a thread gives up its core before one step in so many. */
export const PAUSE_ONE_IN = 10;
/** Only this early in a run, so that a long loop is not slowed. */
const WORK_WITH_PAUSES = 1000;
/** A thread that spins gives up its core this often, in case it waits for one that has none. */
const WORK_BETWEEN_YIELDS = 5000;
const LOCAL: readonly Instruction['op'][] = ['set', 'branch', 'jump'];

export class Interpreter {
  private readonly registers: Int32Array;
  private readonly idle = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));

  /** With no `pauses`, the system alone decides when the thread stops. */
  constructor(
    private readonly thread: Thread,
    private readonly primitives: Primitives,
    private readonly sleeper: Sleeper,
    private readonly pauses?: Random,
  ) {
    this.registers = new Int32Array(thread.registers);
  }

  run(): void {
    const { thread, sleeper } = this;
    for (const [index, { initial }] of thread.locals.entries()) this.registers[index] = initial;
    let yieldAt = WORK_BETWEEN_YIELDS;
    for (let at = 0, work = 0; thread.code[at].op !== 'end' && !sleeper.isRunOver; ) {
      const instruction = thread.code[at];
      work += instruction.cost;
      if (work > MOST_WORK) sleeper.endRun('unfinished');
      if (work > yieldAt || (work < WORK_WITH_PAUSES && this.pausesBefore(instruction))) {
        // The shortest sleep that the system gives, which is some tens of microseconds.
        Atomics.wait(this.idle, 0, 0, 0.001);
        yieldAt = work + WORK_BETWEEN_YIELDS;
      }
      at = this.execute(instruction) ?? at + 1;
    }
    sleeper.endThread();
  }

  private pausesBefore({ op }: Instruction): boolean {
    return !LOCAL.includes(op) && this.pauses?.below(PAUSE_ONE_IN) === 0;
  }

  private valueOf(instruction: Instruction): number {
    const { primitives, registers } = this;
    if (instruction.op === 'assert') return primitives.test(instruction.test, registers);
    if (instruction.op === 'await') return primitives.await(instruction.test, registers);
    const formula = formulaOf(instruction);
    return formula ? evaluate(formula, [], registers) : 0;
  }

  /** Returns where it jumps to, if it does. */
  private execute(instruction: Instruction): number | undefined {
    const value = this.valueOf(instruction);
    if (Number.isNaN(value)) this.sleeper.endRun('misuse');
    else if (instruction.op === 'jump') return instruction.to;
    else if (instruction.op === 'branch') return value === 0 ? instruction.to : undefined;
    else this.operate(instruction, value);
    return undefined;
  }

  private operate(instruction: Instruction, value: number): void {
    const { primitives, registers, sleeper } = this;
    switch (instruction.op) {
      case 'set':
        registers[instruction.register] = value;
        break;
      case 'read':
        registers[instruction.register] = primitives.read(instruction.variable);
        break;
      case 'write':
        primitives.write(instruction.variable, value);
        break;
      case 'assert':
        if (value === 0) sleeper.endRun('assertion');
        break;
      case 'lock':
        primitives.lock(instruction.mutex);
        break;
      case 'unlock':
      case 'wait':
        if (!primitives.holds(instruction.mutex)) sleeper.endRun('misuse');
        else if (instruction.op === 'wait') primitives.wait(instruction.cond, instruction.mutex);
        else primitives.unlock(instruction.mutex);
        break;
      case 'signal':
      case 'broadcast':
        primitives[instruction.op](instruction.cond);
        break;
      case 'down':
      case 'up':
        primitives[instruction.op](instruction.semaphore);
        break;
      case 'arrive':
        primitives.arrive(instruction.barrier);
    }
  }
}
