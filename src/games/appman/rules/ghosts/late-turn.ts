// A ghost cannot turn back, so a turn that a slow link delivers just after its junction would be
// lost. Instead the ghost is put back on the junction, where it chooses again.
import { type Direction, OPPOSITE } from '../../../../engine/geometry.ts';
import { graphOf, type MazeGraph } from '../../mazes/graph.ts';
import { distanceBetween, moverAt, nextTile, TILE } from '../movement.ts';
import type { Ghost, Junction, State } from '../types.ts';

function isJustPast(state: State, graph: MazeGraph, ghost: Ghost, junction: Junction): boolean {
  return distanceBetween(graph, ghost, moverAt(junction)) <= state.setup.turns.ghostLate;
}

/** To be called as a ghost leaves a tile by `taken`, before its heading changes. */
export function rememberJunction(state: State, ghost: Ghost, taken: Direction): void {
  if (state.setup.turns.ghostLate === 0) return;
  const graph = graphOf(state.setup.maze);
  const { x, y, heading, passed } = ghost;
  const back = heading && OPPOSITE[heading];
  const turnedAsAsked = taken !== heading && taken === ghost.wanted?.direction;
  const others = graph.exits(ghost).filter((exit) => exit !== taken && exit !== back);
  if (ghost.stage !== 'roaming' || taken === back || turnedAsAsked) ghost.passed = null;
  else if (others.length > 0) ghost.passed = { x, y, heading, others };
  else if (passed && !isJustPast(state, graph, ghost, passed)) ghost.passed = null;
}

function canTurnAhead(graph: MazeGraph, ghost: Ghost, direction: Direction): boolean {
  const { heading } = ghost;
  if (!heading || direction === heading) return true;
  return direction !== OPPOSITE[heading] && graph.canGo(nextTile(graph, ghost), direction);
}

/** Puts a ghost back on the junction that it has just passed, if `direction` was meant for it. */
export function forgiveLateTurn(state: State, ghost: Ghost, direction: Direction): void {
  const { passed } = ghost;
  if (!passed?.others.includes(direction) || state.phase !== 'playing') return;
  if (ghost.stage !== 'roaming' || ghost.reversing) return;
  const graph = graphOf(state.setup.maze);
  if (!isJustPast(state, graph, ghost, passed) || canTurnAhead(graph, ghost, direction)) return;
  const junction = moverAt(passed);
  // It must not land on App-Man, nor jump over him.
  if (distanceBetween(graph, state.player, junction) < TILE) return;
  Object.assign(ghost, junction, { heading: passed.heading, passed: null });
}
