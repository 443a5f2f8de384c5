// Lets a game go on after a guess that would have lost it, on a layout in which the cell is safe.
// That layout is drawn fairly from all that fit, yet differs little from the old one, so that two
// guesses can be compared on nearly the same board.
import { solver } from './solver.js';

function weightedIndex(weights, random) {
  let left = (random.below(2 ** 30) / 2 ** 30) * weights.reduce((sum, weight) => sum + weight);
  const index = weights.findIndex((weight) => {
    left -= weight;
    return left < 0;
  });
  return index < 0 ? weights.findLastIndex((weight) => weight > 0) : index;
}

/** Walks the region's diagram backwards, taking each edge as often as layouts do. */
function drawRegion(counted, mines, layout, random) {
  let node = counted.end;
  let left = mines;
  for (let depth = counted.edges.length - 1; depth >= 0; depth--) {
    const { cells } = counted.region.groups[depth];
    const choices = solver.binomials(cells.length);
    const edges = counted.edges[depth].filter(({ to }) => to === node);
    const weights = edges.map(
      (edge) => solver.waysTo(counted, edge.from, left - edge.mines) * choices[edge.mines],
    );
    const edge = edges[weightedIndex(weights, random)];
    for (const [at, cell] of random.shuffled(cells).entries()) layout[cell] = at < edge.mines;
    node = edge.from;
    left -= edge.mines;
  }
}

/** Draws the regions in `layout` again, and gives the number of mines left for the outside. */
function drawRegions({ regionCounts, outside, known }, guess, layout, random) {
  let left = known.minesLeft;
  for (const [index, counted] of regionCounts.entries()) {
    const { chances } = solver.weighByMineTotal(regionCounts.slice(index), outside, left);
    const mines = counted.end.fewest + weightedIndex(chances[0], random);
    const cells = counted.region.groups.flatMap((group) => group.cells);
    const held = cells.filter((cell) => layout[cell]).length;
    if (mines !== held || cells.includes(guess)) drawRegion(counted, mines, layout, random);
    left -= mines;
  }
  return left;
}

/** The cells that no clue counts are mined in `order`, as they were when the board was dealt. */
export function layoutWithSafe(guess, count, { layout: old, order, random }) {
  const regionAt = solver.regionsByCell(count);
  const outside = order.filter(
    (cell) => count.known.states[cell] === solver.UNKNOWN && !regionAt[cell] && cell !== guess,
  );
  while (true) {
    const layout = old.slice();
    const left = drawRegions(count, guess, layout, random);
    if (!regionAt[guess]) layout[guess] = random.below(count.outside) < left;
    if (layout[guess]) continue;
    for (const [at, cell] of outside.entries()) layout[cell] = at < left;
    return layout;
  }
}
