// What App-Man eats and what it earns him: coins, pellets, bonus items, ghosts and the extra life.
import type { Emit } from '../../../engine/game.ts';
import type { Point } from '../../../engine/geometry.ts';
import { withRandom } from '../../../engine/random.ts';
import type { MazeGraph } from '../mazes/graph.ts';
import { COIN, PELLET, withFloorAt } from '../mazes/tiles.ts';
import { frighten } from './ghosts/update.ts';
import { bonusKind, levelOf, ticksIn } from './levels.ts';
import { nearestTile } from './movement.ts';
import type { Ghost, State } from './types.ts';

export const POPUP_TICKS = ticksIn(1.5);

function award(state: State, points: number, emit: Emit): void {
  const { extraLife } = state.setup.points;
  const wasShort = state.score < extraLife;
  state.score += points;
  if (!wasShort || state.score < extraLife) return;
  state.lives++;
  emit('life', `An extra life at ${extraLife} points`);
}

function awardAt(state: State, { x, y }: Point, points: number, emit: Emit): void {
  state.popups = [...state.popups, { x, y, points, ticksLeft: POPUP_TICKS }];
  award(state, points, emit);
}

function showBonus(state: State, graph: MazeGraph, emit: Emit): void {
  const { leastTicks, mostTicks } = state.setup.bonus;
  const ticksLeft = withRandom(state, (random) => random.between(leastTicks, mostTicks));
  const { x, y } = graph.bonusTile;
  const points = levelOf(state).bonusPoints;
  state.bonus = { x, y, points, kind: bonusKind(state.level), ticksLeft };
  emit('bonus-shown', `A bonus of ${points} appears at ${x},${y}`);
}

/** Takes whatever lies on the tile that the player has reached. */
export function collect(state: State, graph: MazeGraph, emit: Emit): void {
  const { player, bonus, setup } = state;
  const { x, y } = player;
  if (bonus?.x === x && bonus.y === y) {
    state.bonus = null;
    emit('bonus', `App-Man takes the bonus of ${bonus.points}`);
    awardAt(state, bonus, bonus.points, emit);
  }
  const mark = state.maze[y][x];
  if (mark !== COIN && mark !== PELLET) return;
  const food = mark === COIN ? 'coin' : 'pellet';
  state.maze = withFloorAt(state.maze, player);
  state.coins++;
  state.coinsLeft--;
  state.house.coins++;
  state.house.idleTicks = 0;
  state.haltTicks = setup.halts[food];
  emit(food, `App-Man takes the ${food} at ${x},${y}: ${state.coinsLeft} left`);
  award(state, setup.points[food], emit);
  if (food === 'pellet') frighten(state);
  if (setup.bonus.after.includes(state.coins)) showBonus(state, graph, emit);
}

export function eatGhost(state: State, graph: MazeGraph, ghost: Ghost, emit: Emit): void {
  const points = state.setup.points.ghost * 2 ** state.ghostsEaten++;
  Object.assign(ghost, { stage: 'eaten', frightened: false, reversing: false });
  emit('eat', `App-Man eats ${ghost.name} for ${points}`);
  awardAt(state, nearestTile(graph, ghost), points, emit);
}

/** The bonus and popups are replaced, never edited, so views can share them. */
export function aged<T extends { ticksLeft: number }>(item: T): T | null {
  return item.ticksLeft > 1 ? { ...item, ticksLeft: item.ticksLeft - 1 } : null;
}
