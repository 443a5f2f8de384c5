// A program as it is written. Names are not looked up yet.
import { InputError, msg, type Text } from '../../../engine/authoring.ts';

/** Both count from 1. */
export interface Place {
  line: number;
  column: number;
}

export interface Name extends Place {
  text: string;
}

/** From the loosest to the tightest, as in C. */
export const PRECEDENCE = [
  ['||'],
  ['&&'],
  ['==', '!='],
  ['<', '<=', '>', '>='],
  ['+', '-'],
  ['*', '/', '%'],
] as const;

export type Operator = (typeof PRECEDENCE)[number][number];

export type Expression =
  | { kind: 'number'; value: number }
  | { kind: 'name'; name: Name }
  | { kind: 'unary'; operator: '-' | '!'; operand: Expression }
  | { kind: 'binary'; operator: Operator; left: Expression; right: Expression };

/** What each call takes. */
export const CALLS = {
  lock: ['mutex'],
  unlock: ['mutex'],
  wait: ['cond', 'mutex'],
  signal: ['cond'],
  broadcast: ['cond'],
  down: ['semaphore'],
  up: ['semaphore'],
  arrive: ['barrier'],
} as const;

export type Call = keyof typeof CALLS;

export type Statement = Place &
  (
    | { kind: 'assign' | 'local'; name: Name; value: Expression }
    | { kind: 'if'; test: Expression; body: Statement[]; otherwise: Statement[] }
    | { kind: 'while'; test: Expression; body: Statement[] }
    | { kind: 'assert' | 'await'; test: Expression }
    | { kind: 'call'; call: Call; names: Name[] }
  );

export const DECLARATIONS = ['shared', 'local', 'mutex', 'cond', 'semaphore', 'barrier'] as const;

export type NameKind = (typeof DECLARATIONS)[number];

export interface Declaration {
  kind: NameKind;
  name: Name;
  value: Expression;
}

export interface ThreadSyntax {
  name: Name;
  copies: number;
  body: Statement[];
}

export interface Syntax {
  declarations: Declaration[];
  threads: ThreadSyntax[];
  finals: (Place & { test: Expression })[];
}

/** A mistake in a program's text. */
export class ProgramError extends InputError {
  readonly line: number;
  readonly column: number;

  constructor(
    { line, column }: Place,
    readonly reason: Text,
  ) {
    const values = { line, column, reason };
    super(msg('locks.error.at', 'Line {line}, column {column}: {reason}', values));
    this.line = line;
    this.column = column;
  }
}
