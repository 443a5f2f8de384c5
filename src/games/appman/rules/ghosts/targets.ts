import { type Direction, type Point, STEP } from '../../../../engine/geometry.ts';
import type { Board } from '../../mazes/graph.ts';

/** Who is where, by nearest tile. */
export interface Hunt {
  player: Point;
  facing: Direction | null;
  /** The first ghost. */
  leader: Point;
  upQuirk: boolean;
}

type Size = Pick<Board, 'width' | 'height'>;

/** The fourth ghost loses its nerve nearer than this, in tiles. */
const SHY_TILES = 8;

export function squaredGap(one: Point, other: Point): number {
  return (one.x - other.x) ** 2 + (one.y - other.y) ** 2;
}

/** Top right, top left, bottom right and bottom left, by ghost. */
export function cornerOf({ width, height }: Size, ghost: number): Point {
  return { x: ghost % 2 === 0 ? width - 1 : 0, y: ghost < 2 ? 0 : height - 1 };
}

function ahead({ player, facing, upQuirk }: Hunt, tiles: number): Point {
  if (!facing) return player;
  const step = STEP[facing];
  const across = upQuirk && facing === 'up' ? -1 : step.x;
  return { x: player.x + across * tiles, y: player.y + step.y * tiles };
}

/** The four personalities. `at` is the ghost's own tile. */
export function chaseTarget(size: Size, ghost: number, at: Point, hunt: Hunt): Point {
  switch (ghost) {
    case 0:
      return hunt.player;
    case 1:
      return ahead(hunt, 4);
    case 2: {
      const pivot = ahead(hunt, 2);
      return { x: 2 * pivot.x - hunt.leader.x, y: 2 * pivot.y - hunt.leader.y };
    }
    default:
      return squaredGap(at, hunt.player) >= SHY_TILES ** 2 ? hunt.player : cornerOf(size, ghost);
  }
}
