import type { Program } from '../language/program.ts';
import { type Budget, type CheckResult, Search } from './search.ts';

export type { Budget, CheckResult, Verdict } from './search.ts';

/** Explores every interleaving, and gives a shortest schedule to a fault. */
export function check(program: Program, budget?: Partial<Budget>): CheckResult {
  return new Search(program).run(budget);
}
