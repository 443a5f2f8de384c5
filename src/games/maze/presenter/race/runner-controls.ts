// Moves the player in a race, without waiting for a server to confirm. A dash follows a corridor
// round its bends, one logged move at a time.

import { type Direction, OPPOSITE, type Point } from '../../../../engine/geometry.ts';
import { t } from '../../../../ui/language.ts';
import type { Session } from '../../../../ui/presenter.ts';
import { blip } from '../../../../ui/sound/tune.ts';
import { cellAt, type Grid, isSamePoint, openDirections, UNSEEN } from '../../grid/grid.ts';
import type { RaceTypes, Standing } from '../../rules/types.ts';
import { movedWithin } from '../scene.ts';

export const STRIDE_MS = 45;
const MOST_FOLLOWED_STEPS = 6;
const BUMP = blip('triangle', 'A2>E2');

/** The ways that lead towards a cell, the more direct one first. */
function waysTowards(from: Point, to: Point): Direction[] {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const across: Direction[] = dx === 0 ? [] : [dx > 0 ? 'right' : 'left'];
  const along: Direction[] = dy === 0 ? [] : [dy > 0 ? 'down' : 'up'];
  return Math.abs(dx) > Math.abs(dy) ? [...across, ...along] : [...along, ...across];
}

/** A few steps that each come closer, so that a finger which slips over a wall moves nobody. */
function directRoute(grid: Grid, from: Point, to: Point, most: number): Direction[] | undefined {
  if (isSamePoint(from, to)) return [];
  if (most === 0) return undefined;
  const exits = openDirections(grid, from);
  for (const way of waysTowards(from, to).filter((each) => exits.includes(each))) {
    const rest = directRoute(grid, movedWithin(from, way, grid), to, most - 1);
    if (rest) return [way, ...rest];
  }
  return undefined;
}

interface Dash {
  waitedMs: number;
  until?: Point;
  /** To be taken at the first opening. */
  turn?: Direction;
}

export class RunnerControls {
  private heading: Direction | undefined;
  private dash: Dash | undefined;
  /** Where the moves that a server has yet to confirm will lead. */
  private predicted: (Point & { moves: number }) | undefined;

  constructor(
    private readonly session: Session<RaceTypes>,
    private readonly grid: () => Grid,
  ) {}

  /** The player, or for a spectator, someone to follow. */
  get runner(): Standing {
    const { runners, you } = this.session.view();
    if (!you) return runners.find(({ status }) => status === 'running') ?? runners[0];
    const runner = runners[you.seat];
    const { predicted } = this;
    const isAhead = predicted && predicted.moves > runner.moves && runner.status === 'running';
    return isAhead ? { ...runner, ...predicted } : runner;
  }

  get canWalk(): boolean {
    const [runner, view] = [this.runner, this.session.view()];
    return view.you !== null && runner.status === 'running' && !isSamePoint(runner, view.goal);
  }

  get isDashing(): boolean {
    return this.dash !== undefined;
  }

  exits(): Direction[] {
    return openDirections(this.grid(), this.runner);
  }

  walk(direction: Direction): void {
    this.dash = undefined;
    this.step(direction);
  }

  /** Out of a dead end, the only way on is back. */
  dashOn(): void {
    const exits = this.exits();
    const way = exits.length === 1 ? exits[0] : this.onlyWayOn();
    if (!way)
      this.session.notify({
        text: t('maze.race.fork', 'This is a fork: step into a corridor, then dash.'),
      });
    else if (this.step(way)) this.dash = { waitedMs: 0 };
  }

  dashTowards(target: Point): void {
    const ways = waysTowards(this.runner, target);
    if (ways.length === 0) return;
    const moved = this.step(ways.find((way) => this.exits().includes(way)) ?? ways[0]);
    this.dash = moved ? { until: target, waitedMs: 0 } : undefined;
  }

  /** A turn that comes too early in a dash waits for its opening. */
  dashTo(direction: Direction): void {
    if (this.dash && !this.exits().includes(direction)) this.dash.turn = direction;
    else if (this.step(direction)) this.dash = { waitedMs: 0 };
  }

  /** Keeps up with a finger or a mouse that drags the runner. */
  follow(target: Point): void {
    this.dash = undefined;
    for (const way of directRoute(this.grid(), this.runner, target, MOST_FOLLOWED_STEPS) ?? []) {
      if (this.canWalk) this.step(way);
    }
  }

  advance(ms: number): void {
    if (this.dash) this.dash.waitedMs += ms;
    while (this.dash && this.dash.waitedMs >= STRIDE_MS) {
      this.dash.waitedMs -= STRIDE_MS;
      const [grid, runner] = [this.grid(), this.runner];
      // The server has yet to say what lies here.
      if (grid.cells[cellAt(grid, runner)] & UNSEEN) continue;
      const way = isSamePoint(this.dash.until, runner) ? undefined : this.onlyWayOn();
      if (way === this.dash.turn) this.dash.turn = undefined;
      if (way && this.canWalk) this.step(way);
      else this.dash = undefined;
    }
  }

  /** Goes back to where the rules have the player. */
  halt(): void {
    this.predicted = undefined;
    this.dash = undefined;
  }

  private onlyWayOn(): Direction | undefined {
    const back = this.heading && OPPOSITE[this.heading];
    const ways = this.exits().filter((way) => way !== back);
    return ways.length === 1 ? ways[0] : ways.find((way) => way === this.dash?.turn);
  }

  private step(direction: Direction): boolean {
    if (!this.exits().includes(direction)) {
      this.session.play(BUMP);
      return false;
    }
    const [runner, view] = [this.runner, this.session.view()];
    this.heading = direction;
    this.predicted = { ...movedWithin(runner, direction, view), moves: runner.moves + 1 };
    this.session.act({ type: 'move', direction });
    return true;
  }
}
