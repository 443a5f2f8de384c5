import { type Direction, OPPOSITE, type Point } from '../../../engine/geometry.ts';
import type { Random } from '../../../engine/random.ts';
import { type Board, boardOf } from '../mazes/graph.ts';
import { foodOf } from '../mazes/tiles.ts';
import { type Walker, waysFor } from '../rules/ghosts/steering.ts';
import type { MoverView, View } from '../rules/types.ts';

/** A move is safe if some walk that starts with it lasts this many steps. */
export const HORIZON = 24;

/** Positions tried for each first move, which bounds the time that a trap can cost. */
const BUDGET = 600;

export interface Prospect {
  direction: Direction;
  /** Steps from here to the nearest coin that way. */
  toCoin: number;
  /** Steps that the player is sure to last, up to `HORIZON`. */
  lasts: number;
}

/** The tile on which someone will next choose a way. */
function nextStop(board: Board, mover: MoverView): Walker {
  const { heading, progress } = mover;
  const { x, y } = heading && progress > 0 ? board.beside(mover, heading) : mover;
  return { x, y, heading };
}

function isAt(one: Point, other: Point): boolean {
  return one.x === other.x && one.y === other.y;
}

function walked(board: Board, from: Point, heading: Direction): Walker {
  const { x, y } = board.beside(from, heading);
  return { x, y, heading };
}

/** Plays the classic ghosts' rule forward. Where one would trust to luck, it takes every way at once. */
export class Lookahead {
  private readonly board: Board;
  private readonly toCoin: Int16Array;
  private budget = 0;

  constructor(private readonly view: View) {
    this.board = boardOf(view.layout);
    this.toCoin = this.board.distances(foodOf(view.maze).map((coin) => this.board.tileAt(coin)));
  }

  /** Moves from the nearest coin to the farthest, ending with the first that is safe. */
  prospects(random: Random): Prospect[] {
    const player = nextStop(this.board, this.view.player);
    const ghosts = this.view.ghosts.map((ghost) => nextStop(this.board, ghost));
    const moved = this.advance(ghosts, player);
    const prospects: Prospect[] = [];
    for (const direction of this.ranked(player, random.shuffled(this.board.exits(player)))) {
      this.budget = BUDGET;
      const next = walked(this.board, player, direction);
      const lasts = this.survival(next, ghosts, moved, HORIZON);
      prospects.push({ direction, lasts, toCoin: this.toCoin[this.board.tileAt(next)] + 1 });
      if (lasts === HORIZON) break;
    }
    return prospects;
  }

  /** Towards coins first; between equals, onwards before back. */
  private ranked(player: Walker, exits: Direction[]): Direction[] {
    const cost = (direction: Direction): number => {
      const tile = this.board.tileAt(this.board.beside(player, direction));
      return this.toCoin[tile] + (OPPOSITE[direction] === player.heading ? 0.5 : 0);
    };
    return exits.sort((one, other) => cost(one) - cost(other));
  }

  private advance(ghosts: Walker[], player: Point): Walker[] {
    const moved: Walker[] = [];
    for (const ghost of ghosts) {
      const { x, y, heading } = ghost;
      const sight = { x, y, heading, mode: 'chase', target: player, reversing: false } as const;
      for (const way of waysFor(this.board, 'classic', sight).ways) {
        const next = walked(this.board, ghost, way);
        if (!moved.some((other) => isAt(other, next) && other.heading === way)) moved.push(next);
      }
    }
    return moved;
  }

  /** How many of `steps` can be lasted, the first being the one that has led to `player`. */
  private survival(player: Walker, before: Walker[], ghosts: Walker[], steps: number): number {
    const meets = (ghost: Walker): boolean => isAt(ghost, player);
    if (before.some(meets) || ghosts.some(meets)) return 0;
    const wins = this.view.coinsLeft === 1 && this.toCoin[this.board.tileAt(player)] === 0;
    if (wins || steps === 1) return steps;
    const moved = this.advance(ghosts, player);
    const isBack = (way: Direction): number => Number(OPPOSITE[way] === player.heading);
    const onwardsFirst = this.board.exits(player).sort((one, other) => isBack(one) - isBack(other));
    let best = 0;
    for (const direction of onwardsFirst) {
      if (best === steps - 1 || this.budget-- <= 0) break;
      const next = walked(this.board, player, direction);
      best = Math.max(best, this.survival(next, ghosts, moved, steps - 1));
    }
    return best + 1;
  }
}
