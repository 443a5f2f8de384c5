// The `lookahead` bot's search in classic mode. It plays the ghosts' rule forward, and where a
// ghost would pick at random, it assumes that the ghost takes every exit.

import { type Direction, OPPOSITE, type Point } from '../../../engine/geometry.ts';
import type { Random } from '../../../engine/random.ts';
import { graphOf, type MazeGraph } from '../mazes/graph.ts';
import { foodOf } from '../mazes/tiles.ts';
import { chooseExits } from '../rules/ghosts/steering.ts';
import { nextTile } from '../rules/movement.ts';
import type { Placement, View } from '../rules/types.ts';

/** A move is safe if some walk that starts with it lasts this many steps. */
export const HORIZON = 24;

/** Positions tried for each first move, which bounds the time that a trap can cost. */
const BUDGET = 600;

export interface RatedMove {
  direction: Direction;
  /** Steps from here to the nearest coin that way. */
  toCoin: number;
  /** Steps that the player is sure to last, up to `HORIZON`. */
  lasts: number;
}

function isAt(one: Point, other: Point): boolean {
  return one.x === other.x && one.y === other.y;
}

function afterStep(graph: MazeGraph, from: Point, heading: Direction): Placement {
  const { x, y } = graph.beside(from, heading);
  return { x, y, heading };
}

export class ClassicSearch {
  private readonly graph: MazeGraph;
  private readonly toCoin: Int16Array;
  private budget = 0;

  constructor(private readonly view: View) {
    this.graph = graphOf(view.layout);
    this.toCoin = this.graph.distances(foodOf(view.maze).map((coin) => this.graph.tileAt(coin)));
  }

  /** Moves from the nearest coin to the farthest, ending with the first that is safe. */
  rateMoves(random: Random): RatedMove[] {
    const player = nextTile(this.graph, this.view.player);
    const ghosts = this.view.ghosts.map((ghost) => nextTile(this.graph, ghost));
    const moved = this.moveGhosts(ghosts, player);
    const moves: RatedMove[] = [];
    for (const direction of this.ranked(player, random.shuffled(this.graph.exits(player)))) {
      this.budget = BUDGET;
      const next = afterStep(this.graph, player, direction);
      const lasts = this.survival(next, ghosts, moved, HORIZON);
      moves.push({ direction, lasts, toCoin: this.toCoin[this.graph.tileAt(next)] + 1 });
      if (lasts === HORIZON) break;
    }
    return moves;
  }

  /** Towards coins first; between equals, onwards before back. */
  private ranked(player: Placement, exits: Direction[]): Direction[] {
    const cost = (direction: Direction): number => {
      const tile = this.graph.tileAt(this.graph.beside(player, direction));
      return this.toCoin[tile] + (OPPOSITE[direction] === player.heading ? 0.5 : 0);
    };
    return exits.sort((one, other) => cost(one) - cost(other));
  }

  private moveGhosts(ghosts: Placement[], player: Point): Placement[] {
    const moved: Placement[] = [];
    for (const ghost of ghosts) {
      const { x, y, heading } = ghost;
      const input = { x, y, heading, mode: 'chase', target: player, reversing: false } as const;
      for (const exit of chooseExits(this.graph, 'classic', input).exits) {
        const next = afterStep(this.graph, ghost, exit);
        if (!moved.some((other) => isAt(other, next) && other.heading === exit)) moved.push(next);
      }
    }
    return moved;
  }

  /** How many of `steps` can be lasted, the first being the one that has led to `player`. */
  private survival(
    player: Placement,
    before: Placement[],
    ghosts: Placement[],
    steps: number,
  ): number {
    const meets = (ghost: Placement): boolean => isAt(ghost, player);
    if (before.some(meets) || ghosts.some(meets)) return 0;
    const wins = this.view.coinsLeft === 1 && this.toCoin[this.graph.tileAt(player)] === 0;
    if (wins || steps === 1) return steps;
    const moved = this.moveGhosts(ghosts, player);
    const isBack = (exit: Direction): number => Number(OPPOSITE[exit] === player.heading);
    const onwardsFirst = this.graph.exits(player).sort((one, other) => isBack(one) - isBack(other));
    let best = 0;
    for (const direction of onwardsFirst) {
      if (best === steps - 1 || this.budget-- <= 0) break;
      const next = afterStep(this.graph, player, direction);
      best = Math.max(best, this.survival(next, ghosts, moved, steps - 1));
    }
    return best + 1;
  }
}
