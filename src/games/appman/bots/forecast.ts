// The arcade rules played forward a tile at a time, on flat numbers, for the bot's search.
import { DIRECTIONS, STEP } from '../../../engine/geometry.ts';
import { DIR_INDEX, type MazeGraph, NOWHERE } from '../mazes/graph.ts';
import { type ChasePositions, chaseTarget, cornerOf } from '../rules/ghosts/targets.ts';
import { nextTile, TILE } from '../rules/movement.ts';
import { FULL_PACE } from '../rules/setup.ts';
import type { GhostView, View } from '../rules/types.ts';

const STEPS = DIRECTIONS.map((direction) => STEP[direction]);

/** In tiles. It is more than the rules' `TOUCH_DISTANCE`, to allow for the forecast's errors. */
const TOUCH = 0.85;

/** Ticks that a tile takes at a speed in percent. */
function ticksPerTile(percent: number): number {
  return (100 * TILE) / (FULL_PACE * percent);
}

/** A ghost on its way from one tile to the next. Times are in ticks from now. */
class FutureGhost {
  from = 0;
  to = 0;
  dir = 0;
  arrives = 0;
  frightenedUntil = 0;
  reversing = false;
  /** Eaten, in the house or too far off to matter. */
  absent = false;

  copy(other: FutureGhost): void {
    this.absent = other.absent;
    this.from = other.from;
    this.to = other.to;
    this.dir = other.dir;
    this.arrives = other.arrives;
    this.frightenedUntil = other.frightenedUntil;
    this.reversing = other.reversing;
  }
}

/** One moment of the forecast, with the player exactly on a tile. */
export class FutureState {
  time = 0;
  tile = 0;
  dir = 0;
  frightEnds = 0;
  waveEnds = 0;
  scatter = false;
  readonly ghosts: FutureGhost[];

  constructor(ghosts: number) {
    this.ghosts = Array.from({ length: ghosts }, () => new FutureGhost());
  }

  copy(other: FutureState): void {
    this.time = other.time;
    this.frightEnds = other.frightEnds;
    this.waveEnds = other.waveEnds;
    this.scatter = other.scatter;
    for (let index = 0; index < this.ghosts.length; index++) {
      this.ghosts[index].copy(other.ghosts[index]);
    }
  }
}

export class Forecast {
  /** Of the last step: the ghosts that it ate, and those that ended it within a tile. */
  eaten = 0;
  closeCalls = 0;
  private readonly chase: ChasePositions;

  constructor(
    private readonly graph: MazeGraph,
    private readonly view: View,
  ) {
    const start = graph.playerStart;
    this.chase = { player: start, facing: null, leader: start, upQuirk: view.upQuirk };
  }

  /** Sets `state` to the present. */
  begin(state: FutureState): void {
    const { graph, view } = this;
    const { player } = view;
    state.time = player.progress > 0 ? (1 - player.progress) * ticksPerTile(view.speeds.player) : 0;
    state.tile = graph.tileAt(nextTile(graph, player));
    state.dir = DIR_INDEX[player.heading ?? 'left'];
    state.frightEnds = view.frightTicksLeft;
    state.waveEnds = (view.waveTicksLeft ?? Infinity) + view.frightTicksLeft;
    state.scatter = view.wave === 'scatter';
    view.ghosts.forEach((ghost, index) => {
      this.place(state.ghosts[index], ghost, index);
    });
  }

  /** Takes the player one tile on from `before`. Returns false if a ghost catches him. */
  step(
    before: FutureState,
    after: FutureState,
    dir: number,
    haltTicks: number,
    stepsLeft: number,
  ): boolean {
    const { speeds } = this.view;
    const speed = before.time < before.frightEnds ? speeds.playerInFright : speeds.player;
    after.copy(before);
    after.dir = dir;
    after.tile = this.graph.links[before.tile * 4 + dir];
    after.time += ticksPerTile(speed) + haltTicks;
    if (after.time >= after.waveEnds) this.swapWaves(after);
    this.eaten = 0;
    this.closeCalls = 0;
    const steps = this.graph.stepsTo(after.tile);
    for (let index = 0; index < after.ghosts.length; index++) {
      const ghost = after.ghosts[index];
      // Both may run at each other, and still not meet before the search ends.
      if (steps[ghost.to] > 2 * stepsLeft) ghost.absent = true;
      if (ghost.absent || !this.meets(before, after, index)) continue;
      if (ghost.frightenedUntil <= after.time) return false;
      ghost.absent = true;
      this.eaten++;
    }
    return true;
  }

  eatPellet(state: FutureState): void {
    const ends = state.time + this.view.frightTicks;
    state.waveEnds += ends - Math.max(state.time, state.frightEnds);
    state.frightEnds = ends;
    for (const ghost of state.ghosts) {
      ghost.reversing = true;
      ghost.frightenedUntil = ends;
    }
  }

  private swapWaves(state: FutureState): void {
    state.scatter = !state.scatter;
    state.waveEnds = Infinity;
    for (const ghost of state.ghosts) ghost.reversing = true;
  }

  private place(future: FutureGhost, ghost: GhostView, index: number): void {
    const { graph, view } = this;
    const { heading, progress, mode } = ghost;
    future.absent = mode === 'house' || mode === 'eaten';
    future.frightenedUntil = ghost.frightened ? view.frightTicksLeft : 0;
    future.reversing = ghost.reversing;
    future.dir = heading ? DIR_INDEX[heading] : NOWHERE;
    future.from = graph.tileAt(ghost);
    future.to = graph.tileAt(nextTile(graph, ghost));
    future.arrives = progress > 0 ? (1 - progress) * this.tileTicks(future, index, 0) : 0;
  }

  private tileTicks(ghost: FutureGhost, index: number, time: number): number {
    const { graph, view } = this;
    const { speeds } = view;
    if (graph.tunnel[ghost.from] || graph.depth[ghost.from] > 0) return ticksPerTile(speeds.tunnel);
    if (time < ghost.frightenedUntil) return ticksPerTile(speeds.frightened);
    return ticksPerTile(speeds.ghost + view.ghosts[index].hurry);
  }

  /** Moves a ghost up to the time of `after`, and says whether it has touched the player. */
  private meets(before: FutureState, after: FutureState, index: number): boolean {
    const ghost = after.ghosts[index];
    let crossed = false;
    while (ghost.arrives <= after.time) {
      crossed ||=
        ghost.to === after.tile || (ghost.to === before.tile && ghost.from === after.tile);
      ghost.dir = this.dirOf(after, index);
      ghost.reversing = false;
      ghost.from = ghost.to;
      ghost.to = this.graph.doorLinks[ghost.from * 4 + ghost.dir];
      ghost.arrives += this.tileTicks(ghost, index, ghost.arrives);
    }
    if (ghost.from !== after.tile && ghost.to !== after.tile) return crossed;
    const left = (ghost.arrives - after.time) / this.tileTicks(ghost, index, after.time);
    if (crossed || (ghost.to === after.tile ? left : 1 - left) < TOUCH) return true;
    if (ghost.frightenedUntil <= after.time) this.closeCalls++;
    return false;
  }

  private dirOf(state: FutureState, index: number): number {
    const { links, doorLinks, depth } = this.graph;
    const { to: tile, dir: heading, reversing } = state.ghosts[index];
    const back = heading ^ 2;
    if (reversing && depth[tile] === 0 && back >= 0 && links[tile * 4 + back] !== NOWHERE) {
      return back;
    }
    let open = 0;
    for (let dir = 0; dir < 4; dir++) {
      const next = doorLinks[tile * 4 + dir];
      if (next === NOWHERE) continue;
      if (depth[next] < depth[tile]) return dir;
      if (depth[next] === 0 && dir !== back) open |= 1 << dir;
    }
    if (open === 0) return back;
    const hasOneExit = (open & (open - 1)) === 0;
    return hasOneExit ? 31 - Math.clz32(open) : this.dirNearestTarget(state, index, open);
  }

  /** `open` has a bit for each exit. A steered or frightened ghost is assumed to aim at App-Man. */
  private dirNearestTarget(state: FutureState, index: number, open: number): number {
    const { graph, view, chase } = this;
    const ghost = state.ghosts[index];
    const { hurry, steered } = view.ghosts[index];
    const at = graph.pointAt(ghost.to);
    chase.player = graph.pointAt(state.tile);
    chase.facing = DIRECTIONS[state.dir];
    chase.leader = graph.pointAt(state.ghosts[0].to);
    let target = chase.player;
    if (!steered && ghost.arrives >= ghost.frightenedUntil) {
      const scatters = state.scatter && hurry === 0;
      target = scatters ? cornerOf(graph, index) : chaseTarget(graph, index, at, chase);
    }
    let best = 0;
    let least = Infinity;
    for (let dir = 0; dir < 4; dir++) {
      if (!(open & (1 << dir))) continue;
      const dx = at.x + STEPS[dir].x - target.x;
      const dy = at.y + STEPS[dir].y - target.y;
      if (dx * dx + dy * dy >= least) continue;
      least = dx * dx + dy * dy;
      best = dir;
    }
    return best;
  }
}
