// Each ghost as an actor, which may run on its own thread. It is shown its mode and its target, and
// answers with a direction.
import type { Actor } from '../../../../engine/actors.ts';
import type { Direction, Point } from '../../../../engine/geometry.ts';
import { graphOf } from '../../mazes/graph.ts';
import { levelOf } from '../levels.ts';
import { nearestTile } from '../movement.ts';
import type { Ghost, GhostMode, Setup, State } from '../types.ts';
import { chooseExits, type GhostInput } from './steering.ts';
import { chaseTarget, cornerOf } from './targets.ts';

/** Red, pink, cyan and orange. */
export const GHOST_NAMES = ['Crash', 'Spam', 'Glitch', 'Lag'];

/** A roll is drawn below this, which any number of exits divides. */
export const ROLL_RANGE = 12;

/** Percent of speed gained at each of the two stages of hurry. */
const HURRY_STEP = 5;

export interface GhostIntent {
  direction: Direction;
  why: string;
  sawReversal?: true;
}

export function isWaiting({ stage }: Ghost): boolean {
  return stage === 'house' || stage === 'reviving';
}

export function waveOf(state: State): 'scatter' | 'chase' {
  return state.wave % 2 === 0 && state.wave < levelOf(state).waves.length ? 'scatter' : 'chase';
}

export function hurryOf(state: State, index: number): number {
  const { hurryAt } = levelOf(state);
  if (index > 0 || hurryAt === 0 || state.coinsLeft > hurryAt) return 0;
  return state.coinsLeft * 2 <= hurryAt ? 2 * HURRY_STEP : HURRY_STEP;
}

export function modeOf(state: State, index: number): GhostMode {
  const { stage, frightened } = state.ghosts[index];
  if (stage === 'reviving') return 'house';
  if (stage !== 'roaming') return stage;
  if (frightened) return 'frightened';
  return hurryOf(state, index) > 0 ? 'chase' : waveOf(state);
}

export function targetOf(state: State, index: number, mode: GhostMode): Point | null {
  const { setup, ghosts } = state;
  const graph = graphOf(setup.maze);
  if (mode === 'eaten') return graph.homeOf(index);
  if (mode === 'scatter') return cornerOf(graph, index);
  if (mode !== 'chase') return null;
  const player = nearestTile(graph, state.player);
  if (setup.mode === 'classic') return player;
  const leader = nearestTile(graph, ghosts[0]);
  const chase = { player, facing: state.player.heading, leader, upQuirk: setup.upQuirk };
  return chaseTarget(graph, index, nearestTile(graph, ghosts[index]), chase);
}

/** A ghost chooses an exit whenever it is exactly on a tile. */
export function isChoosing(state: State, ghost: Ghost): boolean {
  return ghost.progress === 0 && state.phase === 'playing' && !isWaiting(ghost);
}

type ActorView = GhostInput & { roll: number };

function ghostActor(setup: Setup, index: number): Actor<State, ActorView, GhostIntent> {
  const graph = graphOf(setup.maze);
  return {
    name: GHOST_NAMES[index],
    view(state): ActorView | undefined {
      const ghost = state.ghosts[index];
      if (!isChoosing(state, ghost)) return undefined;
      const { x, y, heading, reversing, roll } = ghost;
      const mode = modeOf(state, index);
      const input = { x, y, heading, mode, target: targetOf(state, index, mode), reversing, roll };
      return ghost.steered ? { ...input, wanted: ghost.wanted?.direction ?? null } : input;
    },
    decide(input): GhostIntent {
      const { exits, why } = chooseExits(graph, setup.mode, input);
      const intent = { direction: exits[input.roll % exits.length], why };
      return input.reversing ? { ...intent, sawReversal: true } : intent;
    },
  };
}

export function ghostActors(setup: Setup): Actor<State>[] {
  return graphOf(setup.maze).ghostStarts.map((_, index) => ghostActor(setup, index));
}
