import { type BoardCount, cellsIn } from './board-count.ts';
import { regionsByCell } from './conditional-count.ts';
import { UNKNOWN } from './known-cells.ts';
import { boardLayouts, type Layout, regionLayouts } from './layouts.ts';
import { type Column, MINED } from './lookalikes.ts';
import type { RegionCount } from './region-count.ts';
import { searchTree } from './tree-search.ts';

const MOST_LAYOUTS = 20_000;
const MOST_CELLS = 200;
/** Layouts times cells. */
const LARGEST_TABLE = 1_000_000;

interface SearchedMove {
  cell: number;
  /** Of clearing all the cells that were searched. */
  winChance: number;
}

export function isSearchable(layouts: number, cells: number): boolean {
  return layouts <= MOST_LAYOUTS && cells <= MOST_CELLS && layouts * cells <= LARGEST_TABLE;
}

function searchedMove(
  count: BoardCount,
  cells: number[],
  layouts: Layout[],
): SearchedMove | undefined {
  const { countedBy } = count.known.topology;
  const columns: Column[] = cells.map(() => new Uint8Array(layouts.length).fill(1));
  const seenFrom = new Map(
    cells.map((cell, at) => {
      const around = countedBy[cell].map((clue) => columns[cells.indexOf(clue)]);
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
  const result = searchTree(layouts.length, columns);
  if (!result) return undefined;
  const { risks } = count;
  const cell = result.column
    ? cells[columns.indexOf(result.column)]
    : cells.reduce((one, other) => (risks[other] < risks[one] ? other : one));
  return { cell, winChance: result.wins / layouts.length };
}

/** The best move by a search to the end of the game, if few enough layouts are left. */
export function solveEndgame(count: BoardCount): SearchedMove | undefined {
  const { known, risks, regionCounts } = count;
  if (!isSearchable(Math.exp(count.logLayouts), known.unknownCells)) return undefined;
  const regionAt = regionsByCell(count);
  const unknown = [...risks.keys()].filter((cell) => known.states[cell] === UNKNOWN);
  const outside = unknown.filter((cell) => !regionAt[cell]);
  const layouts = boardLayouts(regionCounts, outside, known.minesLeft);
  return searchedMove(count, unknown, layouts);
}

/** The region's cells, if no doubtful cell beyond it counts one of them or is counted by one. */
function sealedCells({ known, risks }: BoardCount, { region }: RegionCount): number[] | undefined {
  const { counts, countedBy } = known.topology;
  const cells = region.groups.flatMap((group) => group.cells).filter((cell) => risks[cell] < 1);
  if (cells.length === 0) return undefined;
  const isSettledOrInside = (cell: number): boolean =>
    risks[cell] === 0 || risks[cell] === 1 || cells.includes(cell);
  const sealed = cells.every(
    (cell) => counts[cell].every(isSettledOrInside) && countedBy[cell].every(isSettledOrInside),
  );
  return sealed ? cells : undefined;
}

/** A sealed region with a known number of mines is a game of its own, since no later clue bears on it. */
export function solveSealedRegion(count: BoardCount): SearchedMove | undefined {
  for (const counted of count.regionCounts) {
    const { end, ways } = counted;
    if (end.fewest !== end.most || !isSearchable(ways[0], cellsIn(counted.region))) continue;
    const cells = sealedCells(count, counted);
    if (cells) return searchedMove(count, cells, regionLayouts(counted, end.fewest));
  }
  return undefined;
}
