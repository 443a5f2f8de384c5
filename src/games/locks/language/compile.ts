import { msg } from '../../../engine/authoring.ts';
import { compileThread } from './compile-thread.ts';
import { LIMITS } from './limits.ts';
import { parse } from './parse.ts';
import { evaluate, type Program, THREAD_HEADER, type Thread, type Variable } from './program.ts';
import { Scope, toFormula } from './scope.ts';
import {
  type Declaration,
  type NameKind,
  type Place,
  ProgramError,
  type ThreadSyntax,
} from './syntax.ts';
import { splitLines } from './tokens.ts';

const NO_THREADS = msg('locks.error.empty', "A program needs a thread: thread name '{' … '}'.");
const TOO_MANY_THREADS = msg('locks.error.threads', 'A program has at most {most} threads.', {
  most: LIMITS.threads,
});
const TOO_MUCH_CODE = msg(
  'locks.error.instructions',
  'The threads have more than {most, number} operations, counting each copy.',
  { most: LIMITS.instructions },
);

function requireRange(place: Place, value: number, least: number, most: number): void {
  if (value >= least && value <= most) return;
  const reason = msg('locks.error.range', 'This must be from {least} to {most}.', { least, most });
  throw new ProgramError(place, reason);
}

function initialValue({ kind, name, value }: Declaration): number {
  const formula = toFormula(value, (used) => {
    const reason = msg('locks.error.constant', 'Outside a thread, a first value is a number.');
    throw new ProgramError(used, reason);
  });
  const initial = evaluate(formula, [], []);
  if (Number.isNaN(initial)) {
    throw new ProgramError(name, msg('locks.error.zero', 'This divides by zero.'));
  }
  if (kind === 'semaphore') requireRange(name, initial, 0, LIMITS.permits);
  if (kind === 'barrier') requireRange(name, initial, 1, LIMITS.permits);
  return initial;
}

function checkThreads(threads: readonly ThreadSyntax[]): void {
  if (threads.length === 0) throw new ProgramError({ line: 1, column: 1 }, NO_THREADS);
  // Only to refuse a name that is reserved or used twice, so the kind makes no difference.
  const names = new Scope();
  let total = 0;
  for (const { name, copies } of threads) {
    names.declare(name, 'shared');
    total += copies;
    if (total > LIMITS.threads) throw new ProgramError(name, TOO_MANY_THREADS);
    requireRange(name, copies, 1, LIMITS.threads);
  }
}

function compileThreads(
  syntax: readonly ThreadSyntax[],
  scope: Scope,
  outerLocals: readonly Variable[],
  firstOffset: number,
): Thread[] {
  checkThreads(syntax);
  const threads: Thread[] = [];
  let offset = firstOffset;
  let instructions = 0;
  for (const { name, copies, body } of syntax) {
    const group = name.text;
    for (let id = 0; id < copies; id++) {
      const compiled = compileThread(body, scope.forThread(id), outerLocals);
      threads.push({ name: copies > 1 ? `${group} ${id}` : group, group, id, offset, ...compiled });
      offset += THREAD_HEADER + compiled.registers;
      instructions += compiled.code.length;
      if (instructions > LIMITS.instructions) throw new ProgramError(name, TOO_MUCH_CODE);
    }
  }
  return threads;
}

/** Throws a `ProgramError` at the first mistake. */
export function compile(source: string): Program {
  const syntax = parse(source);
  const scope = new Scope();
  for (const { name, kind } of syntax.declarations) scope.declare(name, kind);
  const declared = (kind: NameKind): Variable[] =>
    syntax.declarations
      .filter((declaration) => declaration.kind === kind)
      .map((declaration) => ({ name: declaration.name.text, initial: initialValue(declaration) }));
  const [shared, mutexes, semaphores] = [
    declared('shared'),
    declared('mutex'),
    declared('semaphore'),
  ];
  const offset = shared.length + mutexes.length + semaphores.length;
  const threads = compileThreads(syntax.threads, scope, declared('local'), offset);
  return {
    lines: splitLines(source),
    shared,
    mutexes: mutexes.map(({ name }) => name),
    conds: declared('cond').map(({ name }) => name),
    semaphores,
    barriers: declared('barrier').map(({ name, initial }) => ({ name, size: initial })),
    threads,
    finals: syntax.finals.map((final) => ({
      ...final,
      test: toFormula(final.test, (name) => scope.value(name)),
    })),
  };
}
