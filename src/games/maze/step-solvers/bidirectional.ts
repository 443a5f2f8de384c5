import { BreadthFirstSearch } from './flood.ts';
import type { Problem, Solver, SolverSteps } from './solver.ts';

// The waves take turns by whole rings, so the first cell that they share is on a shortest path.
function* solve({ grid, start, goal }: Problem): SolverSteps {
  const [outward, inward] = [
    new BreadthFirstSearch(grid, start),
    new BreadthFirstSearch(grid, goal),
  ];
  yield outward.firstStep;
  yield inward.firstStep;
  for (let [wave, other] = [outward, inward]; wave.ring.length > 0; [wave, other] = [other, wave]) {
    const meeting = yield* wave.spread((cell) => other.reached[cell] === 1);
    if (meeting === undefined) continue;
    return outward.pathTo(meeting).concat(inward.pathTo(meeting).reverse().slice(1));
  }
  return undefined;
}

export const bidirectional: Solver = {
  id: 'bidirectional',
  label: 'Bidirectional',
  help: 'Spreads from both ends until the two waves meet',
  container: 'queue',
  guarantee: 'fewest-moves',
  solve,
};
