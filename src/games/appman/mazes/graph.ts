// What never changes about a maze: which tiles are joined, the tunnels, the ghosts' house and the
// starting places. Tiles are numbered in reading order.
import { DIRECTIONS, type Direction, type Point, pointOf, STEP } from '../../../engine/geometry.ts';
import type { Maze } from '../rules/types.ts';
import { DOOR, terrainOf, tilesOf, WALL } from './tiles.ts';

/** Directions as indexes into `DIRECTIONS`. The opposite of such a `dir` is `dir ^ 2`. */
export const DIR_INDEX: Readonly<Record<Direction, number>> = { up: 0, left: 1, down: 2, right: 3 };

export const NOWHERE = -1;
const UNREACHED = 0x7fff;

export class MazeGraph {
  readonly width: number;
  readonly height: number;
  /** At `tile * 4 + dir`: the tile that a step leads to, through tunnels, or `NOWHERE`. */
  readonly links: Int16Array;
  /** The same, for those who may pass the door. */
  readonly doorLinks: Int16Array;
  /** Steps to the corridors: 0 wherever the player can go, and more in the house. */
  readonly depth: Int16Array;
  readonly tunnel: Uint8Array;
  readonly playerStart: Point;
  /** By ghost. Those that start outside the house come first, and penned ones last. */
  readonly ghostStarts: Point[];
  readonly bonusTile: Point;
  private readonly points: Point[];
  private readonly stepsByTile: (Int16Array | undefined)[];

  constructor(layout: Maze) {
    this.width = layout[0].length;
    this.height = layout.length;
    const marks = terrainOf(layout).join('');
    this.points = Array.from(marks, (_, tile) => pointOf(this, tile));
    this.stepsByTile = this.points.map(() => undefined);
    this.links = this.findLinks((tile) => marks[tile] !== WALL && marks[tile] !== DOOR);
    this.doorLinks = this.findLinks((tile) => marks[tile] !== WALL);
    [this.playerStart] = tilesOf(layout, 'P');
    const walked = this.distances([this.tileAt(this.playerStart)]);
    const corridors = [...walked.keys()].filter((tile) => walked[tile] !== UNREACHED);
    this.depth = this.distances(corridors, this.doorLinks);
    this.tunnel = this.findTunnels();
    const rank = (start: Point): number =>
      Number(this.isInHouse(start)) + Number(this.isPenned(start));
    this.ghostStarts = tilesOf(layout, 'G').sort((one, other) => rank(one) - rank(other));
    this.bonusTile = this.corridorUnder(tilesOf(layout, DOOR)[0]) ?? this.playerStart;
  }

  tileAt({ x, y }: Point): number {
    return y * this.width + x;
  }

  pointAt(tile: number): Point {
    return this.points[tile];
  }

  /** The next tile, wall or not. A step over an edge comes in at the opposite one. */
  beside({ x, y }: Point, direction: Direction): Point {
    const step = STEP[direction];
    return {
      x: (x + step.x + this.width) % this.width,
      y: (y + step.y + this.height) % this.height,
    };
  }

  canGo(from: Point, direction: Direction, links = this.links): boolean {
    return links[this.tileAt(from) * 4 + DIR_INDEX[direction]] !== NOWHERE;
  }

  exits(from: Point, links = this.links): Direction[] {
    return DIRECTIONS.filter((direction) => this.canGo(from, direction, links));
  }

  isInHouse(point: Point): boolean {
    return this.depth[this.tileAt(point)] > 0;
  }

  /** Walled in, with no door. That counts as a house which is never left. */
  isPenned(point: Point): boolean {
    return this.depth[this.tileAt(point)] === UNREACHED;
  }

  /** Of the ghosts that are not penned. */
  freeGhostStarts(): Point[] {
    return this.ghostStarts.filter((start) => !this.isPenned(start));
  }

  /** Where a ghost revives: in the house if any ghost starts there, else where it started. */
  homeOf(ghost: number): Point {
    const start = this.ghostStarts[ghost];
    if (this.isInHouse(start)) return start;
    const inHouse = this.freeGhostStarts().filter((other) => this.isInHouse(other));
    return inHouse[inHouse.length >> 1] ?? start;
  }

  /** Steps from each tile to this one, for those who may pass the door. */
  stepsTo(tile: number): Int16Array {
    this.stepsByTile[tile] ??= this.distances([tile], this.doorLinks);
    return this.stepsByTile[tile];
  }

  /** Steps from each tile to the nearest source, or `UNREACHED`. */
  distances(sources: readonly number[], links = this.links): Int16Array {
    const steps = new Int16Array(this.width * this.height).fill(UNREACHED);
    for (const tile of sources) steps[tile] = 0;
    const queue = [...sources];
    for (const tile of queue) {
      for (let dir = 0; dir < 4; dir++) {
        const next = links[tile * 4 + dir];
        if (next === NOWHERE || steps[next] !== UNREACHED) continue;
        steps[next] = steps[tile] + 1;
        queue.push(next);
      }
    }
    return steps;
  }

  private findLinks(isOpen: (tile: number) => boolean): Int16Array {
    return new Int16Array(this.width * this.height * 4).map((_, link) => {
      const tile = link >> 2;
      const next = this.tileAt(this.beside(this.pointAt(tile), DIRECTIONS[link & 3]));
      return next !== tile && isOpen(tile) && isOpen(next) ? next : NOWHERE;
    });
  }

  /** A tunnel runs straight in from the edge, as far as the first side opening. */
  private findTunnels(): Uint8Array {
    const tunnel = new Uint8Array(this.width * this.height);
    this.links.forEach((arrival, link) => {
      const dir = link & 3;
      const { x, y } = STEP[DIRECTIONS[dir]];
      if (arrival === NOWHERE || arrival === (link >> 2) + y * this.width + x) return;
      let tile = arrival;
      while (tile !== NOWHERE && !tunnel[tile] && this.exits(this.pointAt(tile)).length === 2) {
        tunnel[tile] = 1;
        tile = this.links[tile * 4 + dir];
      }
    });
    return tunnel;
  }

  private corridorUnder(door: Point | undefined): Point | undefined {
    if (!door) return undefined;
    for (let y = door.y + 1; y < this.height; y++) {
      if (!this.isInHouse({ x: door.x, y })) return { x: door.x, y };
    }
    return undefined;
  }
}

const graphs = new WeakMap<Maze, MazeGraph>();
let latest: { text: string; graph: MazeGraph } | undefined;

/** Every copy of a state, and every new classic game, brings a copy of the same layout. */
function latestOrNewGraph(layout: Maze): MazeGraph {
  const text = layout.join('\n');
  if (latest?.text !== text) latest = { text, graph: new MazeGraph(layout) };
  return latest.graph;
}

/** The layout must have a `P`. */
export function graphOf(layout: Maze): MazeGraph {
  let graph = graphs.get(layout);
  if (!graph) {
    graph = latestOrNewGraph(layout);
    graphs.set(layout, graph);
  }
  return graph;
}
