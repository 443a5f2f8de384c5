// What a seat or a spectator sees. Only the coming random numbers and the other side's wanted turns
// are hidden.

import type { Viewer } from '../../../engine/game.ts';
import { type Direction, OPPOSITE } from '../../../engine/geometry.ts';
import { graphOf } from '../mazes/graph.ts';
import { hurryOf, modeOf, targetOf, waveOf } from './ghosts/actors.ts';
import { levelOf, ticksIn } from './levels.ts';
import { nextTile, TILE } from './movement.ts';
import { isPause } from './play.ts';
import type { Action, Counters, GhostView, State, View } from './types.ts';

/** Ghosts flash for the last of their fright, but for no more than half of it. */
const FLASH_TICKS = ticksIn(2);

function ghostView(state: State, index: number, seat: number | null): GhostView {
  const { name, x, y, heading, progress, frightened, reversing, steered, wanted, catches } =
    state.ghosts[index];
  const mode = modeOf(state, index);
  const flashTicks = Math.min(FLASH_TICKS, levelOf(state).frightTicks / 2);
  return {
    name,
    x,
    y,
    heading,
    progress: progress / TILE,
    mode,
    target: steered && mode !== 'eaten' ? null : targetOf(state, index, mode),
    frightened,
    flashing: frightened && state.frightTicks <= flashTicks,
    hurry: hurryOf(state, index),
    reversing,
    steered,
    wanted: seat === index + 1 && wanted ? wanted.direction : null,
    catches,
  };
}

function countersOf(state: State, seat: number | null): Counters {
  const { player, ghosts, haltTicks, wave, ghostsEaten } = state;
  const wanted = seat ? ghosts[seat - 1]?.wanted : state.wanted;
  return {
    carry: [player, ...ghosts].map(({ carry }) => carry),
    reviveTicks: ghosts.map(({ reviveTicks }) => reviveTicks),
    haltTicks,
    wantedTicks: wanted?.ticksLeft ?? 0,
    wave,
    ghostsEaten,
    house: { ...state.house },
  };
}

export function observe(state: State, viewer: Viewer): View {
  const { setup, phase, wave } = state;
  const { x, y, heading, progress } = state.player;
  const { waves, speeds, frightTicks } = levelOf(state);
  const seat = viewer === 'spectator' ? null : viewer;
  return {
    mode: setup.mode,
    seat,
    phase,
    phaseTick: state.phaseTick,
    phaseTicks: isPause(phase) ? setup.pauses[phase] : 0,
    tick: state.tick,
    layout: setup.maze,
    maze: state.maze,
    level: state.level,
    lives: state.lives,
    score: state.score,
    coins: state.coins,
    coinsLeft: state.coinsLeft,
    player: { x, y, heading, progress: progress / TILE },
    wanted: seat ? null : (state.wanted?.direction ?? null),
    ghosts: state.ghosts.map((_, index) => ghostView(state, index, seat)),
    wave: waveOf(state),
    waveTicksLeft: wave < waves.length ? waves[wave] - state.waveTick : null,
    frightTicksLeft: state.frightTicks,
    frightTicks,
    speeds,
    upQuirk: setup.upQuirk,
    bonus: state.bonus,
    popups: state.popups,
    caughtBy: state.caughtBy,
    counters: countersOf(state, seat),
  };
}

/** Any direction is accepted, but only these lead somewhere from the mover's next tile. */
export function actions({ seat, layout, player, ghosts }: View): Action[] {
  if (seat === null) return [];
  const graph = graphOf(layout);
  const steer = (direction: Direction): Action => ({ type: 'steer', direction });
  if (seat === 0) return graph.exits(nextTile(graph, player)).map(steer);
  const ghost = ghosts[seat - 1];
  const back = ghost.heading && OPPOSITE[ghost.heading];
  const onward = graph.exits(nextTile(graph, ghost)).filter((exit) => exit !== back);
  return [...onward.map(steer), { type: 'release' }];
}
