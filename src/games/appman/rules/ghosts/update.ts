// What the rules do to the ghosts: waves, fright, the house, and moving them as they have decided.
import type { Emit } from '../../../../engine/game.ts';
import { withRandom } from '../../../../engine/random.ts';
import type { Board } from '../../mazes/graph.ts';
import { levelOf, paceAt, ticksIn } from '../levels.ts';
import { stride } from '../movement.ts';
import type { Ghost, State } from '../types.ts';
import { type GhostIntent, hurryOf, isResting, LUCK_RANGE, waveOf } from './actors.ts';
import { noteJunction } from './late-turn.ts';

/** Percent of full pace. */
const EATEN_SPEED = 150;
const REVIVE_TICKS = ticksIn(1);

function reverseAll(state: State): void {
  for (const ghost of state.ghosts) ghost.reversing = ghost.session === 'roaming';
}

export function frighten(state: State): void {
  reverseAll(state);
  state.frightTicks = levelOf(state).frightTicks;
  state.chain = 0;
  for (const ghost of state.ghosts) {
    ghost.frightened = state.frightTicks > 0 && ghost.session !== 'eaten';
  }
}

/** The waves stand still during fright. */
export function runWaves(state: State, emit: Emit): void {
  if (state.frightTicks > 0) {
    if (--state.frightTicks > 0) return;
    for (const ghost of state.ghosts) ghost.frightened = false;
    return;
  }
  const { waves } = levelOf(state);
  if (state.wave >= waves.length || ++state.waveTick < waves[state.wave]) return;
  state.wave++;
  state.waveTick = 0;
  reverseAll(state);
  emit('wave', `The ghosts ${waveOf(state)}`);
}

/** Lets the first ghost in line out, once enough coins are eaten or none has been for a while. */
export function runHouse(state: State): void {
  const { house, ghosts, setup } = state;
  const next = ghosts.findIndex(({ session }) => session === 'house');
  if (next < 0) return;
  const level = levelOf(state);
  const limits = house.afterDeath ? setup.leaveAfterDeath : level.leaveAfter;
  if (++house.idleTicks < level.idleTicks && house.coins < limits[next]) return;
  ghosts[next].session = 'leaving';
  house.idleTicks = 0;
  if (!house.afterDeath) house.coins = 0;
}

function speedOf(state: State, board: Board, index: number): number {
  const ghost = state.ghosts[index];
  const { speeds } = levelOf(state);
  if (ghost.session === 'eaten') return EATEN_SPEED;
  if (ghost.session === 'leaving' || board.tunnel[board.tileAt(ghost)]) return speeds.tunnel;
  return ghost.frightened ? speeds.frightened : speeds.ghost + hurryOf(state, index);
}

export function turnGhost(state: State, ghost: Ghost, intent: GhostIntent, emit: Emit): void {
  noteJunction(state, ghost, intent.direction);
  ghost.heading = intent.direction;
  // A pellet eaten since the ghost decided still turns it back, on the next tile.
  if (intent.sawReversal) ghost.reversing = false;
  if (ghost.wanted?.direction === intent.direction) ghost.wanted = null;
  ghost.luck = withRandom(state, (random) => random.below(LUCK_RANGE));
  emit('ghost', `${ghost.name} at ${ghost.x},${ghost.y} goes ${intent.direction}: ${intent.why}`);
}

function revive(board: Board, ghost: Ghost, emit: Emit): void {
  ghost.session = board.isIndoors(ghost) ? 'leaving' : 'roaming';
  emit('revive', `${ghost.name} revives at ${ghost.x},${ghost.y}`);
}

export function moveGhost(state: State, board: Board, index: number, emit: Emit): void {
  const ghost = state.ghosts[index];
  if (ghost.wanted && --ghost.wanted.ticksLeft <= 0) ghost.wanted = null;
  if (isResting(ghost)) {
    if (ghost.session === 'reviving' && --ghost.reviveTicks <= 0) revive(board, ghost, emit);
    return;
  }
  if (!stride(board, ghost, paceAt(state.setup, speedOf(state, board, index)))) return;
  if (ghost.session === 'leaving' && !board.isIndoors(ghost)) ghost.session = 'roaming';
  if (ghost.session === 'eaten' && board.tileAt(ghost) === board.tileAt(board.homeOf(index))) {
    Object.assign(ghost, {
      session: 'reviving',
      reviveTicks: REVIVE_TICKS,
      heading: null,
      carry: 0,
    });
  }
}
