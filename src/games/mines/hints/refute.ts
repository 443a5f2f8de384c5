import type { Rule, Rules } from './clue-reader.ts';

/** How many of the nearest clues to try, in turn. */
const CIRCLES = [3, 8, 20, 48];
/** Trial values for each search. */
const BUDGET = 600;

/** A rule part-way through a search. */
interface Tally {
  cells: number[];
  free: number;
  missing: number;
}

/** Looks for a way to meet some rules. Running out of budget counts as finding one. */
class Search {
  private budget = BUDGET;
  private readonly tried = new Set<number>();
  private readonly tallies: Tally[];
  private readonly talliesOn = new Map<number, Tally[]>();

  constructor(rules: Rule[]) {
    this.tallies = rules.map(({ cells, needs }) => ({ cells, free: cells.length, missing: needs }));
    for (const tally of this.tallies) {
      for (const cell of tally.cells) {
        this.talliesOn.set(cell, [...(this.talliesOn.get(cell) ?? []), tally]);
      }
    }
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
    for (const tally of this.talliesOn.get(cell) ?? []) {
      tally.free -= sign;
      tally.missing -= sign * value;
    }
  }

  /** False if a rule is broken, and true if all are met. */
  private tightestCell(): number | boolean {
    let tightest: Tally | undefined;
    let fewest = Number.POSITIVE_INFINITY;
    for (const tally of this.tallies) {
      const { free, missing } = tally;
      if (missing < 0 || missing > free) return false;
      const choices = missing * (free - missing);
      if (free === 0 || choices >= fewest) continue;
      tightest = tally;
      fewest = choices;
    }
    return tightest?.cells.find((cell) => !this.tried.has(cell)) ?? true;
  }
}

function forbidsMine(rules: Rule[], cell: number): boolean {
  return !new Search(rules).allows(cell, 1);
}

function nearestRules(rules: Rules, cell: number, count: number): Rule[] {
  const clues = new Set(rules.cluesOn(cell));
  const found: Rule[] = [];
  for (const clue of clues) {
    const rule = rules.at(clue);
    if (found.push(rule) === count) break;
    for (const other of rules.overlapping(rule)) clues.add(other);
  }
  return found;
}

/** Nearby rules that cannot all hold with a mine in this cell, if a short search finds any. */
export function refutation(rules: Rules, cell: number): Rule[] | undefined {
  for (const count of CIRCLES) {
    const circle = nearestRules(rules, cell, count);
    if (forbidsMine(circle, cell)) return circle;
    if (circle.length < count) break;
  }
  return undefined;
}

/** Drops every rule that a refutation can do without, the furthest first. */
export function trimmed(refuting: Rule[], cell: number): Rule[] {
  return refuting.reduceRight((kept, rule) => {
    const rest = kept.filter((other) => other !== rule);
    return forbidsMine(rest, cell) ? rest : kept;
  }, refuting);
}
