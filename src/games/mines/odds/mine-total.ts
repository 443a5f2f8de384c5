// Regions are independent but for the number of mines on the board.
// This file weights each region's mine counts by the ways to place the rest.
import { type RegionCount, riskOf } from './region-count.ts';

const NEVER = Number.NEGATIVE_INFINITY;
/** What can happen at all gets at least this chance, so underflow never passes for a proof. */
export const LEAST_CHANCE = 1e-30;
const logFactorials = [0];

/** What the mine total makes of regions that are otherwise independent. */
export interface Weights {
  /** The logarithm of the number of layouts of the whole board. */
  logLayouts: number;
  /** By region, the chance that it holds its fewest mines, one more, and so on. */
  chances: number[][];
  /** The chance of a mine in a cell that no clue counts. */
  outsideRisk: number;
}

/** Regions merged in pairs. All counts here are logarithms: a large board has 10^12000 layouts. */
interface Tree {
  logLayouts: number[];
  halves: [Tree, Tree] | undefined;
}

function logBinomial(count: number, chosen: number): number {
  if (chosen < 0 || chosen > count) return NEVER;
  for (let next = logFactorials.length; next <= count; next++) {
    logFactorials.push(logFactorials[next - 1] + Math.log(next));
  }
  return logFactorials[count] - logFactorials[chosen] - logFactorials[count - chosen];
}

function logSum(one: number, other: number): number {
  if (one === NEVER) return other;
  return Math.max(one, other) + Math.log(1 + Math.exp(-Math.abs(one - other)));
}

function merged(regions: RegionCount[], from: number, to: number): Tree {
  if (to - from <= 1) return { logLayouts: regions[from]?.logLayouts ?? [0], halves: undefined };
  const left = merged(regions, from, (from + to) >> 1);
  const right = merged(regions, (from + to) >> 1, to);
  const logLayouts: number[] = [];
  for (let i = 0; i < left.logLayouts.length; i++) {
    for (let j = 0; j < right.logLayouts.length; j++) {
      const both = left.logLayouts[i] + right.logLayouts[j];
      if (i + j === logLayouts.length) logLayouts.push(both);
      else logLayouts[i + j] = logSum(logLayouts[i + j], both);
    }
  }
  return { logLayouts, halves: [left, right] };
}

function chanceOf(log: number): number {
  return log === NEVER ? 0 : Math.max(LEAST_CHANCE, Math.exp(log));
}

/** The chance of each mine count in one half, from the chances for the two together. */
function shareOf(half: Tree, other: Tree, whole: Tree, chances: number[]): number[] {
  const shares: number[] = [];
  for (let i = 0; i < half.logLayouts.length; i++) {
    let share = 0;
    for (let j = 0; j < other.logLayouts.length; j++) {
      if (chances[i + j] === 0) continue;
      const split = half.logLayouts[i] + other.logLayouts[j] - whole.logLayouts[i + j];
      share += chances[i + j] * chanceOf(split);
    }
    shares.push(share === 0 ? 0 : Math.max(LEAST_CHANCE, share));
  }
  return shares;
}

function splitChances(tree: Tree, chances: number[], byRegion: number[][]): void {
  if (!tree.halves) {
    byRegion.push(chances);
    return;
  }
  const [left, right] = tree.halves;
  splitChances(left, shareOf(left, right, tree, chances), byRegion);
  splitChances(right, shareOf(right, left, tree, chances), byRegion);
}

/** Shares `mines` among the regions and `outside` other cells. Gives nothing if they cannot fit. */
export function weighByMineTotal(
  regions: RegionCount[],
  outside: number,
  mines: number,
): Weights | undefined {
  const tree = merged(regions, 0, regions.length);
  let spare = mines;
  for (const { end } of regions) spare -= end.fewest;
  const logs: number[] = [];
  let logLayouts = NEVER;
  for (let extra = 0; extra < tree.logLayouts.length; extra++) {
    logs.push(tree.logLayouts[extra] + logBinomial(outside, spare - extra));
    logLayouts = logSum(logLayouts, logs[extra]);
  }
  if (logLayouts === NEVER) return undefined;

  const overall: number[] = [];
  let mined = 0;
  let clear = 0;
  for (let extra = 0; extra < logs.length; extra++) {
    overall.push(chanceOf(logs[extra] - logLayouts));
    mined += overall[extra] * (spare - extra);
    clear += overall[extra] * (outside - spare + extra);
  }
  const chances: number[][] = [];
  splitChances(tree, overall, chances);
  return { logLayouts, chances, outsideRisk: riskOf(mined, clear) };
}
