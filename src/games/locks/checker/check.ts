import type { Program } from '../language/program.ts';
import { clearDeadLocals, sortCopies } from './reduce.ts';
import { type Budget, type CheckResult, Search } from './search.ts';

export type { Budget, CheckResult, Verdict } from './search.ts';

/** Explores every interleaving, and gives a shortest schedule to a fault. */
export function check(program: Program, budget?: Partial<Budget>): CheckResult {
  return new Search(program, [clearDeadLocals(program), sortCopies(program)]).run(budget);
}
