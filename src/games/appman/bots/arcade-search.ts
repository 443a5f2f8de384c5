import { DIRECTIONS, type Direction } from '../../../engine/geometry.ts';
import { type Board, boardOf, NOWHERE } from '../mazes/graph.ts';
import { COIN, PELLET } from '../mazes/tiles.ts';
import type { Maze, View } from '../rules/types.ts';
import { Forecast, Moment } from './forecast.ts';

/** Tiles that the search looks ahead. */
const DEPTH = 13;

/** Steps tried for each first move, which bounds the time that an open hall can cost. */
const BUDGET = 400;

/** What each thing is worth to the search, and how much of that is left a step later. */
const WORTH = { coin: 10, pellet: 5, ghost: 60, bonus: 80, closeCall: -8, turnBack: -3, step: -1 };
const DECAY = 0.92;
const CAUGHT = -100_000;

const NO_FOOD = 0;
const FOOD: Readonly<Record<string, number>> = { [COIN]: 1, [PELLET]: 2 };

/** Ticks for which the food, by its code, halts the player. */
const HALTS = [0, 1, 3];

interface Course {
  direction: Direction;
  /** Some walk that starts this way outlasts the search. */
  safe: boolean;
  /** Steps from here to the nearest coin that way. */
  toCoin: number;
}

/** Tries every walk that does not turn back after its first step, against the forecast ghosts. */
export class Autopilot {
  private readonly board: Board;
  /** By depth. They are reused, so a search makes no garbage. */
  private readonly moments: Moment[];
  private readonly food: Uint8Array;
  private maze: Maze = [];
  private toCoin: Int16Array = new Int16Array();
  private forecast: Forecast;
  private budget = 0;
  private coinsLeft = 0;
  private bonusTile = NOWHERE;

  constructor(view: View) {
    this.board = boardOf(view.layout);
    this.moments = Array.from({ length: DEPTH + 1 }, () => new Moment(view.ghosts.length));
    this.food = new Uint8Array(this.board.width * this.board.height);
    this.forecast = new Forecast(this.board, view);
  }

  course(view: View): Course {
    this.see(view);
    const { tile, way: heading } = this.moments[0];
    let best = { way: heading, worth: -Infinity, next: tile };
    for (let way = 0; way < 4; way++) {
      const next = this.board.links[tile * 4 + way];
      if (next === NOWHERE) continue;
      this.budget = BUDGET;
      const worth = this.worthOf(0, way, 0) + (way === (heading ^ 2) ? WORTH.turnBack : 0);
      if (worth > best.worth) best = { way, worth, next };
    }
    const safe = best.worth > CAUGHT * DECAY ** DEPTH * 0.5;
    return { direction: DIRECTIONS[best.way], safe, toCoin: this.toCoin[best.next] + 1 };
  }

  private see(view: View): void {
    const { board, food } = this;
    this.forecast = new Forecast(board, view);
    this.forecast.begin(this.moments[0]);
    this.coinsLeft = view.coinsLeft;
    this.bonusTile = view.bonus ? board.tileAt(view.bonus) : NOWHERE;
    if (view.maze === this.maze) return;
    view.maze.forEach((row, y) => {
      if (row === this.maze[y]) return;
      for (let x = 0; x < row.length; x++) food[y * board.width + x] = FOOD[row[x]] ?? NO_FOOD;
    });
    this.maze = view.maze;
    const coins: number[] = [];
    for (let tile = 0; tile < food.length; tile++) if (food[tile] !== NO_FOOD) coins.push(tile);
    this.toCoin = board.distances(coins);
  }

  /** The worth of the best walk that goes `way` from the moment at `depth`. */
  private worthOf(depth: number, way: number, haltTicks: number): number {
    const { forecast, food } = this;
    const moment = this.moments[depth + 1];
    this.budget--;
    if (!forecast.step(this.moments[depth], moment, way, haltTicks, DEPTH - depth)) return CAUGHT;
    const { tile } = moment;
    const found = food[tile];
    if (found !== NO_FOOD && this.coinsLeft === 1) return WORTH.bonus;
    let worth = forecast.eaten * WORTH.ghost + forecast.closeCalls * WORTH.closeCall;
    if (tile === this.bonusTile) worth += WORTH.bonus;
    if (found === FOOD[COIN]) worth += WORTH.coin;
    else if (found === NO_FOOD) worth += (WORTH.step * this.toCoin[tile]) / 4;
    else {
      worth += WORTH.pellet;
      forecast.eatPellet(moment);
    }
    if (depth + 1 === DEPTH) return worth;
    food[tile] = NO_FOOD;
    this.coinsLeft -= Math.sign(found);
    worth += DECAY * this.bestOnward(depth + 1, HALTS[found]);
    this.coinsLeft += Math.sign(found);
    food[tile] = found;
    return worth;
  }

  private bestOnward(depth: number, haltTicks: number): number {
    const { tile, way: heading } = this.moments[depth];
    const back = heading ^ 2;
    let best = -Infinity;
    for (let way = 0; way < 4; way++) {
      if (way === back || this.board.links[tile * 4 + way] === NOWHERE) continue;
      best = Math.max(best, this.worthOf(depth, way, haltTicks));
      if (this.budget <= 0) break;
    }
    return best === -Infinity ? this.worthOf(depth, back, haltTicks) : best;
  }
}
