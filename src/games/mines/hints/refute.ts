// Proves a cell safe by contradiction: with a mine there, the clues nearby cannot all hold.
// The search is small, so that a person can follow the proof.
import type { Constraint } from '../odds/known-cells.ts';
import type { ClueReader } from './clue-reader.ts';

/** How many of the nearest clues to try, in turn. */
const NEIGHBOURHOOD_SIZES = [3, 8, 20, 48];
/** Trial values for each search. */
const BUDGET = 600;

/** How far a search has filled one constraint. */
interface Progress {
  cells: number[];
  free: number;
  missing: number;
}

/** Looks for a way to meet some constraints. Running out of budget counts as finding one. */
class LayoutSearch {
  private budget = BUDGET;
  private readonly tried = new Set<number>();
  private readonly progresses: Progress[] = [];
  private readonly progressOn = new Map<number, Progress[]>();

  constructor(constraints: Constraint[]) {
    for (const { cells, mines } of constraints) {
      const progress = { cells, free: cells.length, missing: mines };
      this.progresses.push(progress);
      for (const cell of cells) {
        this.progressOn.set(cell, [...(this.progressOn.get(cell) ?? []), progress]);
      }
    }
  }

  get hasGivenUp(): boolean {
    return this.budget < 0;
  }

  allows(cell: number, value: number): boolean {
    if (this.budget-- <= 0) return true;
    this.tried.add(cell);
    this.count(cell, value, 1);
    const next = this.tightestCell();
    const works = typeof next === 'boolean' ? next : this.allows(next, 0) || this.allows(next, 1);
    this.count(cell, value, -1);
    this.tried.delete(cell);
    return works;
  }

  private count(cell: number, value: number, sign: 1 | -1): void {
    for (const progress of this.progressOn.get(cell) ?? []) {
      progress.free -= sign;
      progress.missing -= sign * value;
    }
  }

  /** False if a constraint is broken, and true if all are met. */
  private tightestCell(): number | boolean {
    let tightest: Progress | undefined;
    let fewest = Number.POSITIVE_INFINITY;
    for (const progress of this.progresses) {
      const { free, missing } = progress;
      if (missing < 0 || missing > free) return false;
      const choices = missing * (free - missing);
      if (free === 0 || choices >= fewest) continue;
      tightest = progress;
      fewest = choices;
    }
    return tightest?.cells.find((cell) => !this.tried.has(cell)) ?? true;
  }
}

function forbidsMine(constraints: Constraint[], cell: number): boolean {
  return !new LayoutSearch(constraints).allows(cell, 1);
}

/** Whether a short search finds a way to meet the constraints with this value in this cell. */
export function canHold(constraints: Constraint[], cell: number, value: number): boolean {
  const search = new LayoutSearch(constraints);
  return search.allows(cell, value) && !search.hasGivenUp;
}

function nearestConstraints(reader: ClueReader, cell: number, count: number): Constraint[] {
  const clues = new Set(reader.cluesOn(cell));
  const found: Constraint[] = [];
  for (const clue of clues) {
    const constraint = reader.at(clue);
    if (found.push(constraint) === count) break;
    for (const other of reader.overlapping(constraint)) clues.add(other);
  }
  return found;
}

/** Nearby constraints that cannot all hold with a mine in this cell, if a short search finds any. */
export function refutation(reader: ClueReader, cell: number): Constraint[] | undefined {
  for (const count of NEIGHBOURHOOD_SIZES) {
    const nearby = nearestConstraints(reader, cell, count);
    if (forbidsMine(nearby, cell)) return nearby;
    if (nearby.length < count) break;
  }
  return undefined;
}

/** Drops every constraint that a refutation can do without, the furthest first. */
export function trimmed(refuting: Constraint[], cell: number): Constraint[] {
  return refuting.reduceRight((kept, constraint) => {
    const rest = kept.filter((other) => other !== constraint);
    return forbidsMine(rest, cell) ? rest : kept;
  }, refuting);
}
