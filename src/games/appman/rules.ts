import { type Direction, OPPOSITE } from '../../engine/direction.ts';
import type { Emit } from '../../engine/game.ts';
import { Random, withRandom } from '../../engine/random.ts';
import { GHOST_NAMES, type GhostIntent, LUCK_RANGE } from './ghosts.ts';
import { COIN, canGo, neighbour, terrainOf, tilesOf, withFloorAt } from './maze.ts';
import { gapBetween, moverAt, stride, TILE, turnBack } from './movement.ts';
import type { Ghost, Phase, Setup, State } from './types.ts';

/** Nearer than this is caught. It is far more than a stride, so nobody can slip through. */
export const REACH = (TILE * 2) / 3;

/** How far past an opening, in tiles, a turn into it is still taken. */
export const LATE_TURN = 1 / 3;

export function start(setup: Setup, seed: string): State {
  const random = new Random(seed);
  const maze = terrainOf(setup.maze);
  const ghosts = tilesOf(setup.maze, 'G').map((tile, index) => ({
    ...moverAt(tile),
    name: GHOST_NAMES[index],
    luck: random.below(LUCK_RANGE),
  }));
  return {
    setup,
    maze,
    tick: 0 - setup.readyTicks,
    coins: 0,
    coinsLeft: tilesOf(maze, COIN).length,
    player: moverAt(tilesOf(setup.maze, 'P')[0]),
    wanted: null,
    ghosts,
    caughtBy: null,
    random: random.save(),
  };
}

export function phaseOf(state: State): Phase {
  if (state.caughtBy) return 'lost';
  if (state.coinsLeft === 0) return 'won';
  return state.tick < 0 ? 'ready' : 'playing';
}

export function isOver(state: State): boolean {
  return state.caughtBy !== null || state.coinsLeft === 0;
}

/** A turn wanted during the ready pause is kept until play begins. */
export function steer(state: State, direction: Direction): void {
  state.wanted = { direction, untilTick: Math.max(0, state.tick) + state.setup.turnTicks };
}

function hasJustMissed({ maze, player }: State, direction: Direction): boolean {
  if (!player.heading || player.progress > LATE_TURN * TILE) return false;
  const ahead = neighbour(player, player.heading);
  return canGo(maze, player, direction) && !canGo(maze, ahead, direction);
}

function takeWantedTurn(state: State): void {
  if (state.wanted && state.tick >= state.wanted.untilTick) state.wanted = null;
  if (!state.wanted) return;
  const { player, maze } = state;
  const { direction } = state.wanted;
  if (player.progress === 0) {
    if (!canGo(maze, player, direction)) return;
    player.heading = direction;
  } else if (direction !== player.heading) {
    if (OPPOSITE[direction] === player.heading || hasJustMissed(state, direction)) turnBack(player);
  }
  if (player.heading === direction) state.wanted = null;
}

function collectCoin(state: State, emit: Emit): void {
  const { x, y } = state.player;
  if (state.maze[y][x] !== COIN) return;
  state.maze = withFloorAt(state.maze, state.player);
  state.coins++;
  state.coinsLeft--;
  emit('coin', `App-Man takes the coin at ${x},${y}: ${state.coinsLeft} left`);
  if (state.coinsLeft === 0) emit('won', 'App-Man has cleared the maze');
}

function movePlayer(state: State, emit: Emit): void {
  takeWantedTurn(state);
  const { player, maze, setup } = state;
  if (!player.heading || !canGo(maze, player, player.heading)) return;
  if (stride(player, setup.pace.player)) collectCoin(state, emit);
}

function turnGhost(state: State, ghost: Ghost, intent: GhostIntent, emit: Emit): void {
  ghost.heading = intent.direction;
  ghost.luck = withRandom(state, (random) => random.below(LUCK_RANGE));
  emit('ghost', `${ghost.name} at ${ghost.x},${ghost.y} goes ${intent.direction}: ${intent.why}`);
}

function checkCatch(state: State, ghost: Ghost, emit: Emit): void {
  if (isOver(state) || gapBetween(state.player, ghost) >= REACH) return;
  state.caughtBy = ghost.name;
  emit('caught', `${ghost.name} catches App-Man near ${state.player.x},${state.player.y}`);
}

/** The player moves first, then each ghost, with a check for a catch after every one of them. */
export function tick(state: State, intents: readonly unknown[], emit: Emit): void {
  if (state.tick < 0) {
    if (state.tick === -state.setup.readyTicks) emit('ready', 'Ready');
    if (++state.tick === 0) emit('go', 'The chase begins');
    return;
  }
  movePlayer(state, emit);
  for (const ghost of state.ghosts) checkCatch(state, ghost, emit);
  state.ghosts.forEach((ghost, index) => {
    if (isOver(state)) return;
    const intent = intents[index] as GhostIntent | undefined;
    if (intent) turnGhost(state, ghost, intent, emit);
    stride(ghost, state.setup.pace.ghost);
    checkCatch(state, ghost, emit);
  });
  state.tick++;
}
