// What each name stands for.
import { msg, type Text } from '../../../engine/authoring.ts';
import { LIMITS } from './limits.ts';
import type { Formula } from './program.ts';
import { suggesting } from './spelling.ts';
import { type Expression, type Name, type NameKind, ProgramError } from './syntax.ts';

const RESERVED = ['id', 'if', 'else', 'while'];

interface Entry {
  kind: NameKind;
  /** Among those of its kind. */
  index: number;
  line: number;
}

const KINDS: Readonly<Record<NameKind, Text>> = {
  shared: msg('locks.kind.shared', 'a shared variable'),
  local: msg('locks.kind.local', 'a local variable'),
  mutex: msg('locks.kind.mutex', 'a mutex'),
  cond: msg('locks.kind.cond', 'a condition variable'),
  semaphore: msg('locks.kind.semaphore', 'a semaphore'),
  barrier: msg('locks.kind.barrier', 'a barrier'),
};

/** Keeps the expression's shape, with what `lookUp` gives for each name. */
export function toFormula(expression: Expression, lookUp: (name: Name) => Formula): Formula {
  if (expression.kind === 'number') return expression;
  if (expression.kind === 'name') return lookUp(expression.name);
  if (expression.kind === 'unary') {
    return { ...expression, operand: toFormula(expression.operand, lookUp) };
  }
  const left = toFormula(expression.left, lookUp);
  return { ...expression, left, right: toFormula(expression.right, lookUp) };
}

export class Scope {
  /** With no `id` it is outside any thread. */
  constructor(
    private readonly id?: number,
    private readonly entries = new Map<string, Entry>(),
  ) {}

  forThread(id: number): Scope {
    return new Scope(id, new Map(this.entries));
  }

  kindOf({ text }: Name): NameKind | undefined {
    return this.entries.get(text)?.kind;
  }

  declare(name: Name, kind: NameKind): void {
    const { text } = name;
    const earlier = this.entries.get(text);
    const most = LIMITS.names;
    let reason: Text | undefined;
    if (RESERVED.includes(text)) {
      reason = msg('locks.error.reserved', '"{text}" is taken. Choose another name.', { text });
    } else if (earlier) {
      const values = { text, line: earlier.line };
      reason = msg('locks.error.twice', '"{text}" is also declared on line {line}.', values);
    } else if (this.entries.size === most) {
      reason = msg('locks.error.names', 'A program declares at most {most} names.', { most });
    }
    if (reason) throw new ProgramError(name, reason);
    const index = [...this.entries.values()].filter((entry) => entry.kind === kind).length;
    this.entries.set(text, { kind, index, line: name.line });
  }

  indexOf(name: Name, kind: NameKind): number {
    return this.find(name, [kind], KINDS[kind]).index;
  }

  /** A name that is assigned to. */
  variable(name: Name): Formula & { index: number } {
    const wanted = msg('locks.kind.number', 'a variable that holds a number');
    const { kind, index } = this.find(name, ['shared', 'local'], wanted);
    return { kind: kind === 'shared' ? 'shared' : 'register', index };
  }

  /** A name in an expression. */
  value(name: Name): Formula {
    const { text } = name;
    if (this.id !== undefined) {
      return text === 'id' ? { kind: 'number', value: this.id } : this.variable(name);
    }
    if (text !== 'id' && this.kindOf(name) !== 'local') return this.variable(name);
    const reason = msg('locks.error.noThread', '"{text}" has a value only in a thread.', { text });
    throw new ProgramError(name, reason);
  }

  private find(name: Name, kinds: readonly NameKind[], wanted: Text): Entry {
    const { text } = name;
    const entry = this.entries.get(text);
    if (!entry) throw new ProgramError(name, this.whyUnknown(text, kinds));
    if (kinds.includes(entry.kind)) return entry;
    const values = { text, found: KINDS[entry.kind], wanted };
    const reason = msg('locks.error.kind', '"{text}" is {found}, but this needs {wanted}.', values);
    throw new ProgramError(name, reason);
  }

  private whyUnknown(text: string, kinds: readonly NameKind[]): Text {
    if (text === 'id')
      return msg('locks.error.id', '"id" is the number of this copy, and can only be read.');
    if (/^(true|false)$/i.test(text))
      return msg('locks.error.truth', 'Write 1 for true and 0 for false.');
    const fitting = [...this.entries].filter(([, { kind }]) => kinds.includes(kind));
    const reason = msg('locks.error.undeclared', '"{text}" is not declared.', { text });
    return suggesting(
      reason,
      text,
      fitting.map(([known]) => known),
    );
  }
}
