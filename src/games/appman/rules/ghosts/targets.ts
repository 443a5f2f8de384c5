// The tile that each arcade ghost aims at, which is what makes the four behave differently.
import { type Direction, type Point, STEP } from '../../../../engine/geometry.ts';
import type { MazeGraph } from '../../mazes/graph.ts';

/** Who is where, by nearest tile. */
export interface ChasePositions {
  player: Point;
  facing: Direction | null;
  /** The first ghost. */
  leader: Point;
  upQuirk: boolean;
}

type Size = Pick<MazeGraph, 'width' | 'height'>;

/** The fourth ghost heads for its corner when it is nearer to App-Man than this. */
const SHY_TILES = 8;

export function squaredDistance(one: Point, other: Point): number {
  return (one.x - other.x) ** 2 + (one.y - other.y) ** 2;
}

/** Top right, top left, bottom right and bottom left, by ghost. */
export function cornerOf({ width, height }: Size, ghost: number): Point {
  return { x: ghost % 2 === 0 ? width - 1 : 0, y: ghost < 2 ? 0 : height - 1 };
}

function ahead({ player, facing, upQuirk }: ChasePositions, tiles: number): Point {
  if (!facing) return player;
  const step = STEP[facing];
  const across = upQuirk && facing === 'up' ? -1 : step.x;
  return { x: player.x + across * tiles, y: player.y + step.y * tiles };
}

/** The four personalities. `at` is the ghost's own tile. */
export function chaseTarget(size: Size, ghost: number, at: Point, chase: ChasePositions): Point {
  const { player, leader } = chase;
  if (ghost === 0) return player;
  if (ghost === 1) return ahead(chase, 4);
  if (ghost === 2) {
    const pivot = ahead(chase, 2);
    return { x: 2 * pivot.x - leader.x, y: 2 * pivot.y - leader.y };
  }
  return squaredDistance(at, player) >= SHY_TILES ** 2 ? player : cornerOf(size, ghost);
}
