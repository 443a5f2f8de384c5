import type { Actor } from '../../../../engine/actors.ts';
import type { Direction, Point } from '../../../../engine/geometry.ts';
import { boardOf } from '../../mazes/graph.ts';
import { levelOf } from '../levels.ts';
import { nearestTile } from '../movement.ts';
import type { Ghost, GhostMode, Setup, State } from '../types.ts';
import { type Sight, waysFor } from './steering.ts';
import { chaseTarget, cornerOf } from './targets.ts';

/** Red, pink, cyan and orange. */
export const GHOST_NAMES = ['Crash', 'Spam', 'Glitch', 'Lag'];

/** Luck is drawn below this, which any number of exits divides. */
export const LUCK_RANGE = 12;

/** Percent of speed gained at each of the two stages of hurry. */
const HURRY_STEP = 5;

export interface GhostIntent {
  direction: Direction;
  why: string;
  sawReversal?: true;
}

export function isResting({ session }: Ghost): boolean {
  return session === 'house' || session === 'reviving';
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
  const { session, frightened } = state.ghosts[index];
  if (session === 'reviving') return 'house';
  if (session !== 'roaming') return session;
  if (frightened) return 'frightened';
  return hurryOf(state, index) > 0 ? 'chase' : waveOf(state);
}

export function targetOf(state: State, index: number, mode: GhostMode): Point | null {
  const { setup, ghosts } = state;
  const board = boardOf(setup.maze);
  if (mode === 'eaten') return board.homeOf(index);
  if (mode === 'scatter') return cornerOf(board, index);
  if (mode !== 'chase') return null;
  const player = nearestTile(board, state.player);
  if (setup.mode === 'classic') return player;
  const leader = nearestTile(board, ghosts[0]);
  const hunt = { player, facing: state.player.heading, leader, upQuirk: setup.upQuirk };
  return chaseTarget(board, index, nearestTile(board, ghosts[index]), hunt);
}

/** A ghost chooses its way whenever it is exactly on a tile. */
export function isChoosing(state: State, ghost: Ghost): boolean {
  return ghost.progress === 0 && state.phase === 'playing' && !isResting(ghost);
}

type LuckySight = Sight & { luck: number };

function ghostActor(setup: Setup, index: number): Actor<State, LuckySight, GhostIntent> {
  const board = boardOf(setup.maze);
  return {
    name: GHOST_NAMES[index],
    view(state): LuckySight | undefined {
      const ghost = state.ghosts[index];
      if (!isChoosing(state, ghost)) return undefined;
      const { x, y, heading, reversing, luck } = ghost;
      const mode = modeOf(state, index);
      const sight = { x, y, heading, mode, target: targetOf(state, index, mode), reversing, luck };
      return ghost.steered ? { ...sight, wanted: ghost.wanted?.direction ?? null } : sight;
    },
    decide(sight): GhostIntent {
      const { ways, why } = waysFor(board, setup.mode, sight);
      const intent = { direction: ways[sight.luck % ways.length], why };
      return sight.reversing ? { ...intent, sawReversal: true } : intent;
    },
  };
}

export function ghostActors(setup: Setup): Actor<State>[] {
  return boardOf(setup.maze).ghostStarts.map((_, index) => ghostActor(setup, index));
}
