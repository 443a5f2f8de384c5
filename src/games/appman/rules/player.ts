// Moves App-Man for one tick. A turn that is a little early or late still counts.
import { type Direction, OPPOSITE } from '../../../engine/geometry.ts';
import type { MazeGraph } from '../mazes/graph.ts';
import { levelOf, paceAt } from './levels.ts';
import { moveForward, TILE, turnBack } from './movement.ts';
import type { State } from './types.ts';

function opensAhead({ player }: State, graph: MazeGraph, direction: Direction): boolean {
  return player.heading !== null && graph.canGo(graph.beside(player, player.heading), direction);
}

function hasJustMissed(state: State, graph: MazeGraph, direction: Direction): boolean {
  if (state.player.progress > state.setup.turns.late) return false;
  return graph.canGo(state.player, direction) && !opensAhead(state, graph, direction);
}

function takeWantedTurn(state: State, graph: MazeGraph): void {
  const { player, wanted } = state;
  if (wanted && wanted.ticksLeft-- <= 0) state.wanted = null;
  if (!state.wanted) return;
  const { direction } = state.wanted;
  if (player.progress === 0) {
    if (!graph.canGo(player, direction)) return;
    player.heading = direction;
  } else if (direction !== player.heading) {
    const isBack = OPPOSITE[direction] === player.heading;
    if (isBack || hasJustMissed(state, graph, direction)) turnBack(graph, player);
  }
  if (player.heading === direction) state.wanted = null;
}

/** An early turn cuts the corner: the last pixels before it are covered at twice the pace. */
function isCornering(state: State, graph: MazeGraph): boolean {
  const { player, wanted, setup } = state;
  if (!wanted || TILE - player.progress > setup.turns.early) return false;
  return opensAhead(state, graph, wanted.direction);
}

/** Returns whether the player has reached a tile. */
export function movePlayer(state: State, graph: MazeGraph): boolean {
  if (state.haltTicks > 0) {
    state.haltTicks--;
    return false;
  }
  takeWantedTurn(state, graph);
  const { player, setup } = state;
  if (!player.heading || !graph.canGo(player, player.heading)) return false;
  const { speeds } = levelOf(state);
  const pace = paceAt(setup, state.frightTicks > 0 ? speeds.playerInFright : speeds.player);
  return moveForward(graph, player, isCornering(state, graph) ? 2 * pace : pace);
}
