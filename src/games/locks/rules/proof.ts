// Decides whether an edited program is a fix: it is safe, and it still does the work.
import type { Job } from '../../../engine/authoring.ts';
import { type Budget, check } from '../checker/check.ts';
import { survey, type ThreadSurvey } from '../checker/survey.ts';
import { compile } from '../language/compile.ts';
import type { Program } from '../language/program.ts';
import { type Behaviour, behaviourOf } from './behaviour.ts';
import { type Listing, type Row, rowsByThread, textOf } from './listing.ts';
import type { Finding, Inspection, Objection } from './types.ts';

/** Far above what any fix of a level needs. An edit that counts for ever is turned down at once. */
export const LEVEL_BUDGET = { states: 10_000 };

interface Fix {
  original: Listing;
  edited: Listing;
  /** A lower budget than the checker's own. */
  budget?: Partial<Budget>;
}

function isWork({ kind }: Row): boolean {
  return kind === 'assign' || kind === 'flag' || kind === 'assert';
}

/** Each thread must still end, and still run every line of work that it ran when all went well. */
function lostWork(
  fix: Fix,
  program: Program,
  before: Behaviour,
  after: readonly ThreadSurvey[],
): Objection | undefined {
  const editedRows = rowsByThread(fix.edited);
  for (const [thread, rows] of rowsByThread(fix.original).entries()) {
    const mustEnd = before.ending.has(thread) || !rows.some(({ kind }) => kind === 'while');
    if (mustEnd && !after[thread].canAlwaysEnd) {
      return { kind: 'endless', name: program.threads[thread].name };
    }
    const running = editedRows[thread].filter(({ line }) => after[thread].lines.includes(line));
    const skipped = rows
      .filter((row) => isWork(row) && (!before.canGoWell || before.lines[thread].has(row.line)))
      .find(({ origin }) => !running.some((row) => row.origin === origin));
    if (skipped) return { kind: 'skipped', name: skipped.text };
  }
  return undefined;
}

/** A deadlock must not be fixed by doing the work without one of its locks. */
function lostGuard(fix: Fix, before: Behaviour, after: Behaviour): Objection | undefined {
  const editedRows = rowsByThread(fix.edited);
  for (const [thread, rows] of rowsByThread(fix.original).entries()) {
    for (const { line, origin, text } of editedRows[thread].filter(isWork)) {
      const had = before.guards[thread].get(rows[origin].line) ?? [];
      const has = after.guards[thread].get(line) ?? had;
      if (had.some((mutex) => !has.includes(mutex))) return { kind: 'unguarded', name: text };
    }
  }
  return undefined;
}

/** A fix may take schedules away, but must bring in nothing that the original could not do. */
function newHarm(fix: Fix, program: Program, before: Behaviour): Objection | undefined {
  if (!before.isComplete) return undefined;
  const after = behaviourOf(program);
  const unguarded = lostGuard(fix, before, after);
  if (unguarded) return unguarded;
  if (after.isComplete && after.canSpin && !before.canSpin && before.canGoWell) {
    return { kind: 'spins', name: '' };
  }
  const held = [...after.held].find((name) => !before.held.has(name));
  if (held) return { kind: 'held', name: held };
  const race = [...after.races].find((name) => !before.races.has(name));
  if (race && before.canGoWell) return { kind: 'race', name: race };
  for (const [name, values] of before.results) {
    // A semaphore may always be left as it was found.
    const initial = program.semaphores.find((each) => each.name === name)?.initial;
    const isNew = (value: number): boolean => !values.has(value) && value !== initial;
    if ([...(after.results.get(name) ?? [])].some(isNew)) return { kind: 'changed', name };
  }
  return undefined;
}

export const proveFix: Job<Fix, Finding> = {
  name: 'proveFix',
  run(fix): Finding {
    const program = compile(textOf(fix.edited));
    const { verdict, schedule, states, threads } = survey(program, fix.budget);
    if (verdict !== 'safe') return { verdict, schedule, states, objection: null };
    const before = behaviourOf(compile(textOf(fix.original)));
    const objection =
      lostWork(fix, program, before, threads) ?? newHarm(fix, program, before) ?? null;
    return { verdict, schedule, states, objection };
  },
};

export const inspect: Job<string, Inspection> = {
  name: 'inspect',
  run(source): Inspection {
    const { verdict, states } = check(compile(source));
    return { verdict, states };
  },
};
