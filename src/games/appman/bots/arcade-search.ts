// The `lookahead` bot's search in arcade mode. It tries every walk that does not turn back after
// its first step, against a forecast of the ghosts.
import { DIRECTIONS, type Direction } from '../../../engine/geometry.ts';
import { graphOf, type MazeGraph, NOWHERE } from '../mazes/graph.ts';
import { COIN, PELLET } from '../mazes/tiles.ts';
import type { Maze, View } from '../rules/types.ts';
import { Forecast, FutureState } from './forecast.ts';

/** Tiles that the search looks ahead. */
const DEPTH = 13;

/** Steps tried for each first move, which bounds the time that an open hall can cost. */
const BUDGET = 400;

/** What each thing is worth to the search, and how much of that is left a step later. */
const VALUE = { coin: 10, pellet: 5, ghost: 60, bonus: 80, closeCall: -8, turnBack: -3, step: -1 };
const DECAY = 0.92;
const CAUGHT = -100_000;

const NO_FOOD = 0;
const FOOD: Readonly<Record<string, number>> = { [COIN]: 1, [PELLET]: 2 };

/** Ticks for which the food, by its code, halts the player. */
const HALTS = [0, 1, 3];

interface BestMove {
  direction: Direction;
  /** Some walk that starts this way outlasts the search. */
  safe: boolean;
  /** Steps from here to the nearest coin that way. */
  toCoin: number;
}

export class ArcadeSearch {
  private readonly graph: MazeGraph;
  /** By depth. They are reused, so a search makes no garbage. */
  private readonly states: FutureState[];
  private readonly food: Uint8Array;
  private maze: Maze = [];
  private toCoin: Int16Array = new Int16Array();
  private forecast: Forecast;
  private budget = 0;
  private coinsLeft = 0;
  private bonusTile = NOWHERE;

  constructor(view: View) {
    this.graph = graphOf(view.layout);
    this.states = Array.from({ length: DEPTH + 1 }, () => new FutureState(view.ghosts.length));
    this.food = new Uint8Array(this.graph.width * this.graph.height);
    this.forecast = new Forecast(this.graph, view);
  }

  bestMove(view: View): BestMove {
    this.readView(view);
    const { tile, dir: heading } = this.states[0];
    let best = { dir: heading, value: -Infinity, next: tile };
    for (let dir = 0; dir < 4; dir++) {
      const next = this.graph.links[tile * 4 + dir];
      if (next === NOWHERE) continue;
      this.budget = BUDGET;
      const value = this.pathValue(0, dir, 0) + (dir === (heading ^ 2) ? VALUE.turnBack : 0);
      if (value > best.value) best = { dir, value, next };
    }
    const safe = best.value > CAUGHT * DECAY ** DEPTH * 0.5;
    return { direction: DIRECTIONS[best.dir], safe, toCoin: this.toCoin[best.next] + 1 };
  }

  private readView(view: View): void {
    const { graph, food } = this;
    this.forecast = new Forecast(graph, view);
    this.forecast.begin(this.states[0]);
    this.coinsLeft = view.coinsLeft;
    this.bonusTile = view.bonus ? graph.tileAt(view.bonus) : NOWHERE;
    if (view.maze === this.maze) return;
    view.maze.forEach((row, y) => {
      if (row === this.maze[y]) return;
      for (let x = 0; x < row.length; x++) food[y * graph.width + x] = FOOD[row[x]] ?? NO_FOOD;
    });
    this.maze = view.maze;
    const coins: number[] = [];
    for (let tile = 0; tile < food.length; tile++) if (food[tile] !== NO_FOOD) coins.push(tile);
    this.toCoin = graph.distances(coins);
  }

  /** The worth of the best walk that goes `dir` from the moment at `depth`. */
  private pathValue(depth: number, dir: number, haltTicks: number): number {
    const { forecast, food } = this;
    const state = this.states[depth + 1];
    this.budget--;
    if (!forecast.step(this.states[depth], state, dir, haltTicks, DEPTH - depth)) return CAUGHT;
    const { tile } = state;
    const found = food[tile];
    if (found !== NO_FOOD && this.coinsLeft === 1) return VALUE.bonus;
    let value = forecast.eaten * VALUE.ghost + forecast.closeCalls * VALUE.closeCall;
    if (tile === this.bonusTile) value += VALUE.bonus;
    if (found === FOOD[COIN]) value += VALUE.coin;
    else if (found === NO_FOOD) value += (VALUE.step * this.toCoin[tile]) / 4;
    else {
      value += VALUE.pellet;
      forecast.eatPellet(state);
    }
    if (depth + 1 === DEPTH) return value;
    food[tile] = NO_FOOD;
    this.coinsLeft -= Math.sign(found);
    value += DECAY * this.bestOnward(depth + 1, HALTS[found]);
    this.coinsLeft += Math.sign(found);
    food[tile] = found;
    return value;
  }

  private bestOnward(depth: number, haltTicks: number): number {
    const { tile, dir: heading } = this.states[depth];
    const back = heading ^ 2;
    let best = -Infinity;
    for (let dir = 0; dir < 4; dir++) {
      if (dir === back || this.graph.links[tile * 4 + dir] === NOWHERE) continue;
      best = Math.max(best, this.pathValue(depth, dir, haltTicks));
      if (this.budget <= 0) break;
    }
    return best === -Infinity ? this.pathValue(depth, back, haltTicks) : best;
  }
}
