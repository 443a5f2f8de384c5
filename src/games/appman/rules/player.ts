import { type Direction, OPPOSITE } from '../../../engine/geometry.ts';
import type { Board } from '../mazes/graph.ts';
import { levelOf, paceAt } from './levels.ts';
import { stride, TILE, turnBack } from './movement.ts';
import type { State } from './types.ts';

function opensAhead({ player }: State, board: Board, direction: Direction): boolean {
  return player.heading !== null && board.canGo(board.beside(player, player.heading), direction);
}

function hasJustMissed(state: State, board: Board, direction: Direction): boolean {
  if (state.player.progress > state.setup.turns.late) return false;
  return board.canGo(state.player, direction) && !opensAhead(state, board, direction);
}

function takeWantedTurn(state: State, board: Board): void {
  const { player, wanted } = state;
  if (wanted && wanted.ticksLeft-- <= 0) state.wanted = null;
  if (!state.wanted) return;
  const { direction } = state.wanted;
  if (player.progress === 0) {
    if (!board.canGo(player, direction)) return;
    player.heading = direction;
  } else if (direction !== player.heading) {
    const isBack = OPPOSITE[direction] === player.heading;
    if (isBack || hasJustMissed(state, board, direction)) turnBack(board, player);
  }
  if (player.heading === direction) state.wanted = null;
}

/** An early turn cuts the corner: the last pixels before it are covered at twice the pace. */
function isCornering(state: State, board: Board): boolean {
  const { player, wanted, setup } = state;
  if (!wanted || TILE - player.progress > setup.turns.early) return false;
  return opensAhead(state, board, wanted.direction);
}

/** Returns whether the player has reached a tile. */
export function movePlayer(state: State, board: Board): boolean {
  if (state.haltTicks > 0) {
    state.haltTicks--;
    return false;
  }
  takeWantedTurn(state, board);
  const { player, setup } = state;
  if (!player.heading || !board.canGo(player, player.heading)) return false;
  const { speeds } = levelOf(state);
  const pace = paceAt(setup, state.frightTicks > 0 ? speeds.playerInFright : speeds.player);
  return stride(board, player, isCornering(state, board) ? 2 * pace : pace);
}
