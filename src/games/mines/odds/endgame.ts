import type { Census } from './board-count.ts';
import { talliesByCell } from './conditional-count.ts';
import { UNKNOWN } from './known-cells.ts';
import { boardLayouts, type Layout, regionLayouts } from './layouts.ts';
import type { Tally } from './region-count.ts';
import { type Column, MINED, searchTree } from './tree-search.ts';

const MOST_LAYOUTS = 2500;
const MOST_CELLS = 200;
/** In cells of layouts looked at. */
const BUDGET = 3_000_000;

interface PerfectMove {
  cell: number;
  /** Of clearing all the cells that were searched. */
  winChance: number;
}

function perfectMove(census: Census, cells: number[], layouts: Layout[]): PerfectMove | undefined {
  const { watchers } = census.knowledge.topology;
  const columns: Column[] = cells.map(() => new Uint8Array(layouts.length).fill(1));
  const seenFrom = new Map(
    cells.map((cell, at) => {
      const around = watchers[cell].map((watcher) => columns[cells.indexOf(watcher)]);
      return [cell, { own: columns[at], around: around.filter(Boolean) }];
    }),
  );
  for (const [layout, mines] of layouts.entries()) {
    for (const mine of mines) {
      const seen = seenFrom.get(mine);
      if (!seen) continue;
      seen.own[layout] = MINED;
      for (const column of seen.around) {
        if (column[layout] !== MINED) column[layout]++;
      }
    }
  }
  const verdict = searchTree(layouts.length, columns, { steps: BUDGET });
  if (!verdict) return undefined;
  const { risks } = census;
  const cell = verdict.column
    ? cells[columns.indexOf(verdict.column)]
    : cells.reduce((one, other) => (risks[other] < risks[one] ? other : one));
  return { cell, winChance: verdict.wins / layouts.length };
}

/** The best move by a search of every way that the game can go, if there are few enough. */
export function solveEndgame(census: Census): PerfectMove | undefined {
  const { knowledge, risks, tallies } = census;
  if (census.logLayouts > Math.log(MOST_LAYOUTS) || knowledge.unknownCells > MOST_CELLS) {
    return undefined;
  }
  const tallyAt = talliesByCell(census);
  const unknown = [...risks.keys()].filter((cell) => knowledge.states[cell] === UNKNOWN);
  const outside = unknown.filter((cell) => !tallyAt[cell]);
  const layouts = boardLayouts(tallies, outside, knowledge.minesLeft);
  return perfectMove(census, unknown, layouts);
}

/** The region's cells, if no doubtful cell beyond it counts one of them or is counted by one. */
function sealedCells({ knowledge, risks }: Census, { region }: Tally): number[] | undefined {
  const { counts, watchers } = knowledge.topology;
  const cells = region.groups.flatMap((group) => group.cells).filter((cell) => risks[cell] < 1);
  if (cells.length === 0 || cells.length > MOST_CELLS) return undefined;
  const isInert = (cell: number): boolean =>
    risks[cell] === 0 || risks[cell] === 1 || cells.includes(cell);
  const sealed = cells.every(
    (cell) => counts[cell].every(isInert) && watchers[cell].every(isInert),
  );
  return sealed ? cells : undefined;
}

/** A sealed region with a known number of mines is a game of its own, which nothing can help. */
export function solvePocket(census: Census): PerfectMove | undefined {
  for (const tally of census.tallies) {
    const { end, ways } = tally;
    if (end.fewest !== end.most || ways[0] > MOST_LAYOUTS) continue;
    const cells = sealedCells(census, tally);
    if (cells) return perfectMove(census, cells, regionLayouts(tally, end.fewest));
  }
  return undefined;
}
