// A ghost cannot turn back, so a turn that a slow link delivers just after its junction would be
// lost. Instead the ghost is put back on the junction, where it chooses again.
import { type Direction, OPPOSITE } from '../../../../engine/geometry.ts';
import { type Board, boardOf } from '../../mazes/graph.ts';
import { gapBetween, moverAt, TILE } from '../movement.ts';
import type { Ghost, Junction, State } from '../types.ts';

function isJustPast(state: State, board: Board, ghost: Ghost, junction: Junction): boolean {
  return gapBetween(board, ghost, moverAt(junction)) <= state.setup.turns.ghostLate;
}

/** To be called as a ghost leaves a tile by `taken`, before its heading changes. */
export function noteJunction(state: State, ghost: Ghost, taken: Direction): void {
  if (state.setup.turns.ghostLate === 0) return;
  const board = boardOf(state.setup.maze);
  const { x, y, heading, passed } = ghost;
  const back = heading && OPPOSITE[heading];
  const turnedAsAsked = taken !== heading && taken === ghost.wanted?.direction;
  const others = board.exits(ghost).filter((exit) => exit !== taken && exit !== back);
  if (ghost.session !== 'roaming' || taken === back || turnedAsAsked) ghost.passed = null;
  else if (others.length > 0) ghost.passed = { x, y, heading, others };
  else if (passed && !isJustPast(state, board, ghost, passed)) ghost.passed = null;
}

function canTurnAhead(board: Board, ghost: Ghost, direction: Direction): boolean {
  const { heading, progress } = ghost;
  if (!heading || direction === heading) return true;
  const nextStop = progress === 0 ? ghost : board.beside(ghost, heading);
  return direction !== OPPOSITE[heading] && board.canGo(nextStop, direction);
}

/** Puts a ghost back on the junction that it has just passed, if `direction` was meant for it. */
export function forgiveLateTurn(state: State, ghost: Ghost, direction: Direction): void {
  const { passed } = ghost;
  if (!passed?.others.includes(direction) || state.phase !== 'playing') return;
  if (ghost.session !== 'roaming' || ghost.reversing) return;
  const board = boardOf(state.setup.maze);
  if (!isJustPast(state, board, ghost, passed) || canTurnAhead(board, ghost, direction)) return;
  const junction = moverAt(passed);
  // It must not land on App-Man, nor jump over him.
  if (gapBetween(board, state.player, junction) < TILE) return;
  Object.assign(ghost, junction, { heading: passed.heading, passed: null });
}
