// The arcade rules played forward a tile at a time, on flat numbers, for the autopilot's search.
import { DIRECTIONS, STEP } from '../../../engine/geometry.ts';
import { type Board, NOWHERE, WAY } from '../mazes/graph.ts';
import { chaseTarget, cornerOf, type Hunt } from '../rules/ghosts/targets.ts';
import { TILE } from '../rules/movement.ts';
import { FULL_PACE } from '../rules/setup.ts';
import type { GhostView, View } from '../rules/types.ts';

const STEPS = DIRECTIONS.map((direction) => STEP[direction]);

/** In tiles. It is more than the rules' reach, to allow for the forecast's errors. */
const TOUCH = 0.85;

/** Ticks that a tile takes at a speed in percent. */
function ticksPerTile(percent: number): number {
  return (100 * TILE) / (FULL_PACE * percent);
}

/** A ghost on its way from one tile to the next. Times are in ticks from now. */
class Phantom {
  from = 0;
  to = 0;
  way = 0;
  arrives = 0;
  frightenedUntil = 0;
  reversing = false;
  /** Eaten, in the house or too far off to matter. */
  absent = false;

  copy(other: Phantom): void {
    this.absent = other.absent;
    this.from = other.from;
    this.to = other.to;
    this.way = other.way;
    this.arrives = other.arrives;
    this.frightenedUntil = other.frightenedUntil;
    this.reversing = other.reversing;
  }
}

/** One imagined moment, with the player exactly on a tile. */
export class Moment {
  time = 0;
  tile = 0;
  way = 0;
  frightEnds = 0;
  waveEnds = 0;
  scatter = false;
  readonly ghosts: Phantom[];

  constructor(ghosts: number) {
    this.ghosts = Array.from({ length: ghosts }, () => new Phantom());
  }

  copy(other: Moment): void {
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
  private readonly hunt: Hunt;

  constructor(
    private readonly board: Board,
    private readonly view: View,
  ) {
    const start = board.playerStart;
    this.hunt = { player: start, facing: null, leader: start, upQuirk: view.upQuirk };
  }

  /** Sets `moment` to the present. */
  begin(moment: Moment): void {
    const { board, view } = this;
    const { player } = view;
    const stop = player.heading && player.progress > 0 && board.beside(player, player.heading);
    moment.time = stop ? (1 - player.progress) * ticksPerTile(view.speeds.player) : 0;
    moment.tile = board.tileAt(stop || player);
    moment.way = WAY[player.heading ?? 'left'];
    moment.frightEnds = view.frightTicksLeft;
    moment.waveEnds = (view.waveTicksLeft ?? Infinity) + view.frightTicksLeft;
    moment.scatter = view.wave === 'scatter';
    view.ghosts.forEach((ghost, index) => {
      this.place(moment.ghosts[index], ghost, index);
    });
  }

  /** Takes the player one tile on from `before`. Returns false if a ghost catches him. */
  step(before: Moment, after: Moment, way: number, haltTicks: number, stepsLeft: number): boolean {
    const { speeds } = this.view;
    const speed = before.time < before.frightEnds ? speeds.playerInFright : speeds.player;
    after.copy(before);
    after.way = way;
    after.tile = this.board.links[before.tile * 4 + way];
    after.time += ticksPerTile(speed) + haltTicks;
    if (after.time >= after.waveEnds) this.swapWaves(after);
    this.eaten = 0;
    this.closeCalls = 0;
    const steps = this.board.stepsTo(after.tile);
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

  eatPellet(moment: Moment): void {
    const ends = moment.time + this.view.frightTicks;
    moment.waveEnds += ends - Math.max(moment.time, moment.frightEnds);
    moment.frightEnds = ends;
    for (const ghost of moment.ghosts) {
      ghost.reversing = true;
      ghost.frightenedUntil = ends;
    }
  }

  private swapWaves(moment: Moment): void {
    moment.scatter = !moment.scatter;
    moment.waveEnds = Infinity;
    for (const ghost of moment.ghosts) ghost.reversing = true;
  }

  private place(phantom: Phantom, ghost: GhostView, index: number): void {
    const { board, view } = this;
    const { heading, progress, mode } = ghost;
    phantom.absent = mode === 'house' || mode === 'eaten';
    phantom.frightenedUntil = ghost.frightened ? view.frightTicksLeft : 0;
    phantom.reversing = ghost.reversing;
    phantom.way = heading ? WAY[heading] : NOWHERE;
    phantom.from = board.tileAt(ghost);
    const isBetween = heading && progress > 0;
    phantom.to = isBetween ? board.tileAt(board.beside(ghost, heading)) : phantom.from;
    phantom.arrives = isBetween ? (1 - progress) * this.tileTicks(phantom, index, 0) : 0;
  }

  private tileTicks(ghost: Phantom, index: number, time: number): number {
    const { board, view } = this;
    const { speeds } = view;
    if (board.tunnel[ghost.from] || board.depth[ghost.from] > 0) return ticksPerTile(speeds.tunnel);
    if (time < ghost.frightenedUntil) return ticksPerTile(speeds.frightened);
    return ticksPerTile(speeds.ghost + view.ghosts[index].hurry);
  }

  /** Moves a ghost up to the time of `after`, and says whether it has touched the player. */
  private meets(before: Moment, after: Moment, index: number): boolean {
    const ghost = after.ghosts[index];
    let crossed = false;
    while (ghost.arrives <= after.time) {
      crossed ||=
        ghost.to === after.tile || (ghost.to === before.tile && ghost.from === after.tile);
      ghost.way = this.wayOf(after, index);
      ghost.reversing = false;
      ghost.from = ghost.to;
      ghost.to = this.board.doorLinks[ghost.from * 4 + ghost.way];
      ghost.arrives += this.tileTicks(ghost, index, ghost.arrives);
    }
    if (ghost.from !== after.tile && ghost.to !== after.tile) return crossed;
    const left = (ghost.arrives - after.time) / this.tileTicks(ghost, index, after.time);
    if (crossed || (ghost.to === after.tile ? left : 1 - left) < TOUCH) return true;
    if (ghost.frightenedUntil <= after.time) this.closeCalls++;
    return false;
  }

  private wayOf(moment: Moment, index: number): number {
    const { links, doorLinks, depth } = this.board;
    const { to: tile, way: heading, reversing } = moment.ghosts[index];
    const back = heading ^ 2;
    if (reversing && depth[tile] === 0 && back >= 0 && links[tile * 4 + back] !== NOWHERE) {
      return back;
    }
    let open = 0;
    for (let way = 0; way < 4; way++) {
      const next = doorLinks[tile * 4 + way];
      if (next === NOWHERE) continue;
      if (depth[next] < depth[tile]) return way;
      if (depth[next] === 0 && way !== back) open |= 1 << way;
    }
    if (open === 0) return back;
    const hasOneWay = (open & (open - 1)) === 0;
    return hasOneWay ? 31 - Math.clz32(open) : this.nearestWay(moment, index, open);
  }

  /** `open` has a bit for each way. A ghost whose mind cannot be read is taken to hunt. */
  private nearestWay(moment: Moment, index: number, open: number): number {
    const { board, view, hunt } = this;
    const ghost = moment.ghosts[index];
    const { hurry, steered } = view.ghosts[index];
    const at = board.pointAt(ghost.to);
    hunt.player = board.pointAt(moment.tile);
    hunt.facing = DIRECTIONS[moment.way];
    hunt.leader = board.pointAt(moment.ghosts[0].to);
    let target = hunt.player;
    if (!steered && ghost.arrives >= ghost.frightenedUntil) {
      const scatters = moment.scatter && hurry === 0;
      target = scatters ? cornerOf(board, index) : chaseTarget(board, index, at, hunt);
    }
    let best = 0;
    let least = Infinity;
    for (let way = 0; way < 4; way++) {
      if (!(open & (1 << way))) continue;
      const dx = at.x + STEPS[way].x - target.x;
      const dy = at.y + STEPS[way].y - target.y;
      if (dx * dx + dy * dy >= least) continue;
      least = dx * dx + dy * dy;
      best = way;
    }
    return best;
  }
}
