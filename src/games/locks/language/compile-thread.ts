// A thread's statements as flat instructions, in which each read of a shared variable stands alone.
import {
  type Formula,
  formulaOf,
  type Instruction,
  type Operation,
  partsOf,
  type Thread,
  type Variable,
} from './program.ts';
import { type Scope, toFormula } from './scope.ts';
import type { Expression, Name, Place, Statement } from './syntax.ts';

type Binary = Extract<Formula, { kind: 'binary' }>;

const not = (operand: Formula): Formula => ({ kind: 'unary', operator: '!', operand });
const readsShared = (formula: Formula): boolean =>
  partsOf(formula).some(({ kind }) => kind === 'shared');

function declaredIn(body: readonly Statement[]): string[] {
  return body.flatMap((statement) => {
    if (statement.kind === 'local') return [statement.name.text];
    if (statement.kind === 'if') return declaredIn([...statement.body, ...statement.otherwise]);
    return statement.kind === 'while' ? declaredIn(statement.body) : [];
  });
}

class ThreadCompiler {
  readonly code: Instruction[] = [];
  private pending: number[] = [];
  private place: Place = { line: 0, column: 0 };

  constructor(
    private readonly scope: Scope,
    private readonly localCount: number,
  ) {}

  block(body: readonly Statement[]): void {
    for (const statement of body) {
      const outer = this.place;
      this.place = { line: statement.line, column: statement.column };
      this.statement(statement);
      this.place = outer;
    }
  }

  /** Afterwards only the first `keep` pending registers are in use. */
  emit<T extends Operation>(operation: T, keep = 0): T {
    const formula = formulaOf(operation);
    const cost = formula ? partsOf(formula).length : 1;
    const details = { ...this.place, pending: this.pending, cost };
    this.code.push(Object.assign<Operation, typeof details>(operation, details));
    this.pending = this.pending.slice(0, keep);
    return operation;
  }

  private statement(statement: Statement): void {
    switch (statement.kind) {
      case 'assign':
      case 'local':
        this.assign(statement.name, statement.value, statement.kind === 'local');
        break;
      case 'if':
        this.choice(statement);
        break;
      case 'while': {
        const top = this.code.length;
        const exit = this.branch(statement.test);
        this.block(statement.body);
        this.emit({ op: 'jump', to: top });
        exit.to = this.code.length;
        break;
      }
      case 'call':
        this.emit(this.call(statement));
        break;
      default:
        this.emit({ op: statement.kind, test: this.resolve(statement.test) });
    }
  }

  private assign(name: Name, expression: Expression, declares: boolean): void {
    const value = this.hoistReads(this.resolve(expression));
    // A local lasts to the end of its thread, so declaring it again only sets it.
    if (declares && this.scope.kindOf(name) !== 'local') this.scope.declare(name, 'local');
    const { kind, index } = this.scope.variable(name);
    if (kind === 'shared') this.emit({ op: 'write', variable: index, value });
    else this.emit({ op: 'set', register: index, value });
  }

  private choice({ test, body, otherwise }: Statement & { kind: 'if' }): void {
    const skip = this.branch(test);
    this.block(body);
    const leave = otherwise.length > 0 ? this.emit({ op: 'jump', to: Number.NaN }) : undefined;
    skip.to = this.code.length;
    this.block(otherwise);
    if (leave) leave.to = this.code.length;
  }

  private branch(test: Expression): { to: number } {
    return this.emit({ op: 'branch', test: this.hoistReads(this.resolve(test)), to: Number.NaN });
  }

  private call({ call: op, names: [first, second] }: Statement & { kind: 'call' }): Operation {
    const { scope } = this;
    switch (op) {
      case 'lock':
      case 'unlock':
        return { op, mutex: scope.indexOf(first, 'mutex') };
      case 'wait':
        return { op, cond: scope.indexOf(first, 'cond'), mutex: scope.indexOf(second, 'mutex') };
      case 'signal':
      case 'broadcast':
        return { op, cond: scope.indexOf(first, 'cond') };
      case 'arrive':
        return { op, barrier: scope.indexOf(first, 'barrier') };
      default:
        return { op, semaphore: scope.indexOf(first, 'semaphore') };
    }
  }

  private resolve(expression: Expression): Formula {
    return toFormula(expression, (name) => this.scope.value(name));
  }

  /** Emits the shared reads from left to right, and returns what is left to work out. */
  private hoistReads(formula: Formula): Formula {
    if (formula.kind === 'shared') {
      const used = this.pending.length;
      this.emit({ op: 'read', register: this.localCount + used, variable: formula.index }, used);
      return this.hold(formula.index);
    }
    if (formula.kind === 'unary') return { ...formula, operand: this.hoistReads(formula.operand) };
    if (formula.kind !== 'binary') return formula;
    const isLogic = formula.operator === '&&' || formula.operator === '||';
    if (isLogic && readsShared(formula.right)) return this.shortCircuit(formula);
    const left = this.hoistReads(formula.left);
    return { ...formula, left, right: this.hoistReads(formula.right) };
  }

  private shortCircuit({ operator, left, right }: Binary): Formula {
    const used = this.pending.length;
    const register = this.localCount + used;
    const isOr = operator === '||';
    const test = this.hoistReads(isOr ? not(left) : left);
    const settled = this.emit({ op: 'branch', test, to: Number.NaN }, used);
    this.emit({ op: 'set', register, value: not(not(this.hoistReads(right))) }, used);
    this.emit({ op: 'jump', to: this.code.length + 2 }, used);
    settled.to = this.code.length;
    this.emit({ op: 'set', register, value: { kind: 'number', value: Number(isOr) } }, used);
    return this.hold(-1);
  }

  private hold(variable: number): Formula {
    this.pending = [...this.pending, variable];
    return { kind: 'register', index: this.localCount + this.pending.length - 1 };
  }
}

/** `outer` are the locals that are declared outside any thread, of which each has its own. */
export function compileThread(
  body: readonly Statement[],
  scope: Scope,
  outer: readonly Variable[],
): Pick<Thread, 'locals' | 'registers' | 'code'> {
  const inner = [...new Set(declaredIn(body))]
    .filter((name) => !outer.some((local) => local.name === name))
    .map((name) => ({ name, initial: 0 }));
  const locals = [...outer, ...inner];
  const compiler = new ThreadCompiler(scope, locals.length);
  compiler.block(body);
  compiler.emit({ op: 'end' });
  const { code } = compiler;
  const mostPending = code.reduce((most, { pending }) => Math.max(most, pending.length), 0);
  return { locals, registers: locals.length + mostPending, code };
}
