// The course of a game: how it starts, what an action does and what happens on each tick. Lives,
// levels and the pauses between them are here too.

import type { Emit, Move } from '../../../engine/game.ts';
import { msg, type Text } from '../../../engine/messages.ts';
import { Random } from '../../../engine/random.ts';
import { graphOf, type MazeGraph } from '../mazes/graph.ts';
import { foodOf, terrainOf } from '../mazes/tiles.ts';
import { GHOST_NAMES, type GhostIntent, isWaiting, ROLL_RANGE } from './ghosts/actors.ts';
import { forgiveLateTurn } from './ghosts/late-turn.ts';
import { moveGhost, turnGhost, updateHouse, updateWaves } from './ghosts/update.ts';
import { areFarApart, distanceBetween, moverAt, TILE } from './movement.ts';
import { movePlayer } from './player.ts';
import { aged, collect, eatGhost } from './scoring.ts';
import type { Action, Ghost, Pause, Phase, Setup, State, View } from './types.ts';

/** Nearer than this is a touch. It is more than anyone moves in a tick, so nobody can slip through. */
export const TOUCH_DISTANCE = (TILE * 2) / 3;

const ONLY_GHOSTS = msg('appman.refusal.release', 'Only a ghost can be left to steer itself.');

type LastingGhostFields = Pick<Ghost, 'name' | 'roll' | 'steered' | 'catches'>;
type LevelState = Pick<State, 'maze' | 'coins' | 'coinsLeft'>;
type LifeState = Omit<
  State,
  keyof LevelState | 'setup' | 'tick' | 'level' | 'lives' | 'score' | 'random'
>;

function freshLevel({ maze }: Setup): LevelState {
  return { maze: terrainOf(maze), coins: 0, coinsLeft: foodOf(maze).length };
}

function ghostAtStart(graph: MazeGraph, lasting: LastingGhostFields, index: number): Ghost {
  const { name, roll, steered, catches } = lasting;
  const tile = graph.ghostStarts[index];
  return {
    // A spread in first place would give each ghost a hidden class of its own in V8, which is slow.
    name,
    ...moverAt(tile),
    stage: graph.isInHouse(tile) ? 'house' : 'roaming',
    frightened: false,
    reversing: false,
    reviveTicks: 0,
    steered,
    wanted: null,
    passed: null,
    catches,
    roll,
  };
}

function freshLife(setup: Setup, ghosts: LastingGhostFields[], afterDeath: boolean): LifeState {
  const graph = graphOf(setup.maze);
  return {
    phase: setup.pauses.ready > 0 ? 'ready' : 'playing',
    phaseTick: 0,
    player: moverAt(graph.playerStart),
    haltTicks: 0,
    wanted: null,
    ghosts: ghosts.map((ghost, index) => ghostAtStart(graph, ghost, index)),
    wave: 0,
    waveTick: 0,
    frightTicks: 0,
    ghostsEaten: 0,
    house: { coins: 0, afterDeath, idleTicks: 0 },
    bonus: null,
    popups: [],
    caughtBy: null,
  };
}

export function start(setup: Setup, seed: string): State {
  const random = new Random(seed);
  const ghosts = graphOf(setup.maze).ghostStarts.map((_, index) => ({
    name: GHOST_NAMES[index],
    roll: random.below(ROLL_RANGE),
    steered: false,
    catches: 0,
  }));
  return {
    setup,
    tick: 0,
    level: 1,
    lives: setup.lives,
    score: 0,
    random: random.save(),
    ...freshLevel(setup),
    ...freshLife(setup, ghosts, false),
  };
}

export function isOver({ phase }: State | View): boolean {
  return phase === 'won' || phase === 'lost';
}

/** App-Man wins by clearing the first maze, however the game goes on. */
export function hasCleared({ level, coinsLeft }: State | View): boolean {
  return level > 1 || coinsLeft === 0;
}

export function isPause(phase: Phase): phase is Pause {
  return phase !== 'playing' && phase !== 'won' && phase !== 'lost';
}

export function act(state: State, { seat, action }: Move<Action>): Text | undefined {
  const { turns, ghostSeats } = state.setup;
  if (seat === 0) {
    if (action.type !== 'steer') return ONLY_GHOSTS;
    state.wanted = { direction: action.direction, ticksLeft: turns.playerTicks };
    return undefined;
  }
  const ghost = seat <= ghostSeats ? state.ghosts[seat - 1] : undefined;
  if (!ghost) return msg('appman.refusal.noGhost', 'This seat has no ghost to steer.');
  ghost.steered = action.type === 'steer';
  ghost.wanted = null;
  if (action.type === 'steer') {
    ghost.wanted = { direction: action.direction, ticksLeft: turns.ghostTicks };
    forgiveLateTurn(state, ghost, action.direction);
  }
  return undefined;
}

function enter(state: State, phase: Phase, emit: Emit): void {
  state.phase = phase;
  state.phaseTick = 0;
  if (isPause(phase) && state.setup.pauses[phase] === 0) endPause(state, emit);
}

function endPause(state: State, emit: Emit): void {
  const { phase, setup, ghosts } = state;
  if (phase === 'cleared') {
    state.level++;
    Object.assign(state, freshLevel(setup), freshLife(setup, ghosts, false));
  } else if (phase !== 'dying') {
    if (phase === 'ready') emit('go', 'The chase begins');
    enter(state, 'playing', emit);
  } else if (--state.lives > 0) {
    Object.assign(state, freshLife(setup, ghosts, true));
  } else {
    if (setup.mode === 'arcade') emit('over', `Game over, with ${state.score} points`);
    enter(state, 'lost', emit);
  }
}

function clearMaze(state: State, emit: Emit): void {
  const outcome = state.setup.mode === 'classic' ? 'won' : 'cleared';
  emit(outcome, 'App-Man has cleared the maze');
  enter(state, outcome, emit);
}

/** Returns whether play has stopped for this tick. */
function resolveTouch(state: State, graph: MazeGraph, ghost: Ghost, emit: Emit): boolean {
  if (areFarApart(graph, state.player, ghost)) return false;
  if (ghost.stage === 'eaten' || isWaiting(ghost)) return false;
  if (distanceBetween(graph, state.player, ghost) >= TOUCH_DISTANCE) return false;
  if (ghost.frightened) {
    eatGhost(state, graph, ghost, emit);
    enter(state, 'eating', emit);
    return true;
  }
  state.caughtBy = ghost.name;
  ghost.catches++;
  emit('caught', `${ghost.name} catches App-Man near ${state.player.x},${state.player.y}`);
  enter(state, 'dying', emit);
  return true;
}

function anyTouch(state: State, graph: MazeGraph, emit: Emit): boolean {
  for (const ghost of state.ghosts) if (resolveTouch(state, graph, ghost, emit)) return true;
  return false;
}

/** The player moves first, then each ghost, with a check for a touch after every one of them. */
function play(state: State, intents: readonly unknown[], emit: Emit): void {
  const graph = graphOf(state.setup.maze);
  const { ghosts } = state;
  // Two ghosts may be in reach at once, and the second must be met before anyone moves on.
  if (state.phaseTick === 1 && anyTouch(state, graph, emit)) return;
  if (movePlayer(state, graph)) collect(state, graph, emit);
  if (state.coinsLeft === 0) {
    clearMaze(state, emit);
    return;
  }
  if (anyTouch(state, graph, emit)) return;
  for (let index = 0; index < ghosts.length; index++) {
    const intent = intents[index] as GhostIntent | undefined;
    if (intent) turnGhost(state, ghosts[index], intent, emit);
    moveGhost(state, graph, index, emit);
    if (resolveTouch(state, graph, ghosts[index], emit)) return;
  }
  updateWaves(state, emit);
  updateHouse(state);
  state.bonus &&= aged(state.bonus);
}

export function tick(state: State, intents: readonly unknown[], emit: Emit): void {
  const { phase } = state;
  if (phase === 'ready' && state.phaseTick === 0) emit('ready', 'Ready');
  state.tick++;
  state.phaseTick++;
  if (state.popups.length > 0) state.popups = state.popups.flatMap((popup) => aged(popup) ?? []);
  if (!isPause(phase)) play(state, intents, emit);
  else if (state.phaseTick >= state.setup.pauses[phase]) endPause(state, emit);
}
