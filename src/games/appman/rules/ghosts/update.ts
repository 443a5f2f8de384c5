// What the rules do to the ghosts: waves, fright, the house, and moving them as they have decided.
import type { Emit } from '../../../../engine/game.ts';
import { withRandom } from '../../../../engine/random.ts';
import { graphOf, type MazeGraph } from '../../mazes/graph.ts';
import { levelOf, paceAt, ticksIn } from '../levels.ts';
import { moveForward } from '../movement.ts';
import type { Ghost, State } from '../types.ts';
import { type GhostIntent, hurryOf, isWaiting, ROLL_RANGE, waveOf } from './actors.ts';
import { rememberJunction } from './late-turn.ts';

/** Percent of full pace. */
const EATEN_SPEED = 150;
const REVIVE_TICKS = ticksIn(1);

function reverseAll(state: State): void {
  for (const ghost of state.ghosts) ghost.reversing = ghost.stage === 'roaming';
}

export function frighten(state: State): void {
  reverseAll(state);
  state.frightTicks = levelOf(state).frightTicks;
  state.ghostsEaten = 0;
  for (const ghost of state.ghosts) {
    ghost.frightened = state.frightTicks > 0 && ghost.stage !== 'eaten';
  }
}

/** The waves stand still during fright. */
export function updateWaves(state: State, emit: Emit): void {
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
export function updateHouse(state: State): void {
  const { house, ghosts, setup } = state;
  const next = ghosts.findIndex(({ stage }) => stage === 'house');
  if (next < 0 || graphOf(setup.maze).isPenned(ghosts[next])) return;
  const level = levelOf(state);
  const limits = house.afterDeath ? setup.leaveAfterDeath : level.leaveAfter;
  if (++house.idleTicks < level.idleTicks && house.coins < limits[next]) return;
  ghosts[next].stage = 'leaving';
  house.idleTicks = 0;
  if (!house.afterDeath) house.coins = 0;
}

function speedOf(state: State, graph: MazeGraph, index: number): number {
  const ghost = state.ghosts[index];
  const { speeds } = levelOf(state);
  if (ghost.stage === 'eaten') return EATEN_SPEED;
  if (ghost.stage === 'leaving' || graph.tunnel[graph.tileAt(ghost)]) return speeds.tunnel;
  return ghost.frightened ? speeds.frightened : speeds.ghost + hurryOf(state, index);
}

export function turnGhost(state: State, ghost: Ghost, intent: GhostIntent, emit: Emit): void {
  rememberJunction(state, ghost, intent.direction);
  ghost.heading = intent.direction;
  // A pellet eaten since the ghost decided still turns it back, on the next tile.
  if (intent.sawReversal) ghost.reversing = false;
  if (ghost.wanted?.direction === intent.direction) ghost.wanted = null;
  ghost.roll = withRandom(state, (random) => random.below(ROLL_RANGE));
  emit('ghost', `${ghost.name} at ${ghost.x},${ghost.y} goes ${intent.direction}: ${intent.why}`);
}

function revive(graph: MazeGraph, ghost: Ghost, emit: Emit): void {
  ghost.stage = graph.isInHouse(ghost) ? 'leaving' : 'roaming';
  emit('revive', `${ghost.name} revives at ${ghost.x},${ghost.y}`);
}

export function moveGhost(state: State, graph: MazeGraph, index: number, emit: Emit): void {
  const ghost = state.ghosts[index];
  if (ghost.wanted && --ghost.wanted.ticksLeft <= 0) ghost.wanted = null;
  if (isWaiting(ghost)) {
    if (ghost.stage === 'reviving' && --ghost.reviveTicks <= 0) revive(graph, ghost, emit);
    return;
  }
  if (!moveForward(graph, ghost, paceAt(state.setup, speedOf(state, graph, index)))) return;
  if (ghost.stage === 'leaving' && !graph.isInHouse(ghost)) ghost.stage = 'roaming';
  if (ghost.stage === 'eaten' && graph.tileAt(ghost) === graph.tileAt(graph.homeOf(index))) {
    ghost.stage = 'reviving';
    ghost.reviveTicks = REVIVE_TICKS;
    ghost.heading = null;
    ghost.carry = 0;
  }
}
