// Splits constraints into independent regions, and their cells into groups.
// It orders each region's groups so that counting them is cheap.
import type { Constraint } from './known-cells.ts';

/** Cells that the same clues count. They are interchangeable, so only their total matters. */
export interface Group {
  cells: number[];
  links: Link[];
}

/** How a group bears on one constraint. */
export interface Link {
  constraint: Constraint;
  /** Where the constraint's running total is kept while it is partly filled. */
  slot: number;
  /** Its cells in later groups. */
  cellsAfter: number;
}

/** Constraints that share cells with each other and with no others. */
export interface Region {
  constraints: Constraint[];
  /** In an order that leaves few constraints partly filled at any time. */
  groups: Group[];
  slots: number;
}

interface Vertex {
  constraint: Constraint;
  blocks: Block[];
  /** Its blocks and cells that are not yet in the order. */
  blocksLeft: number;
  cellsLeft: number;
  slot: number;
  reached: boolean;
}

/** A group in the making: cells counted by `vertex` and by the vertices of its ancestors. */
interface Block {
  vertex: Vertex;
  parent: Block | undefined;
  child: Block | undefined;
  cells: number[];
  placed: boolean;
}

/** By cell. Empty between calls, and kept so that a call costs nothing for untouched cells. */
const blockOf: (Block | undefined)[] = [];

/** Each constraint in turn splits every block that it cuts across. */
function splitBlocks(vertex: Vertex, touched: number[]): void {
  let fresh: Block | undefined;
  for (const cell of vertex.constraint.cells) {
    while (blockOf.length <= cell) blockOf.push(undefined);
    const parent = blockOf[cell];
    if (!parent) {
      touched.push(cell);
      fresh ??= { vertex, parent, child: undefined, cells: [], placed: false };
    } else if (parent.child?.vertex !== vertex) {
      parent.child = { vertex, parent, child: undefined, cells: [], placed: false };
    }
    blockOf[cell] = parent ? parent.child : fresh;
  }
}

function verticesOf(constraints: Constraint[]): Vertex[] {
  const touched: number[] = [];
  const vertices: Vertex[] = [];
  for (const constraint of constraints) {
    const cellsLeft = constraint.cells.length;
    const vertex = { constraint, blocks: [], blocksLeft: 0, cellsLeft, slot: -1, reached: false };
    vertices.push(vertex);
    splitBlocks(vertex, touched);
  }
  for (const cell of touched) {
    const block = blockOf[cell];
    blockOf[cell] = undefined;
    if (block?.cells.push(cell) !== 1) continue;
    for (let at: Block | undefined = block; at; at = at.parent) {
      at.vertex.blocksLeft = at.vertex.blocks.push(block);
    }
  }
  return vertices;
}

/** The last vertex of a breadth-first walk: an end of the region, and so a good place to start. */
function farEnd(start: Vertex): Vertex {
  const queue = [start];
  start.reached = true;
  for (const vertex of queue) {
    for (const block of vertex.blocks) {
      for (let at: Block | undefined = block; at; at = at.parent) {
        if (!at.vertex.reached) queue.push(at.vertex);
        at.vertex.reached = true;
      }
    }
  }
  return queue[queue.length - 1];
}

/** Orders a region's groups by always finishing the constraint that is nearest to full. */
class GroupOrder {
  readonly region: Region = { constraints: [], groups: [], slots: 0 };
  private readonly partial: Vertex[] = [];
  private readonly freeSlots: number[] = [];

  constructor(start: Vertex) {
    for (let next: Vertex | undefined = start; next; next = this.nearestToFull()) {
      for (const block of next.blocks) {
        if (!block.placed) this.place(block);
      }
    }
  }

  private nearestToFull(): Vertex | undefined {
    let best: Vertex | undefined;
    for (const vertex of this.partial) {
      if (!best || vertex.blocksLeft < best.blocksLeft) best = vertex;
    }
    return best;
  }

  private place(block: Block): void {
    block.placed = true;
    const links: Link[] = [];
    for (let at: Block | undefined = block; at; at = at.parent) {
      const { vertex } = at;
      if (vertex.slot < 0) this.begin(vertex);
      vertex.cellsLeft -= block.cells.length;
      vertex.blocksLeft--;
      const { constraint, slot, cellsLeft } = vertex;
      links.push({ constraint, slot, cellsAfter: cellsLeft });
    }
    this.region.groups.push({ cells: block.cells, links });
    this.releaseFull();
  }

  private begin(vertex: Vertex): void {
    vertex.slot = this.freeSlots.pop() ?? this.region.slots++;
    this.partial.push(vertex);
    this.region.constraints.push(vertex.constraint);
  }

  private releaseFull(): void {
    let kept = 0;
    for (const vertex of this.partial) {
      if (vertex.cellsLeft === 0) this.freeSlots.push(vertex.slot);
      else this.partial[kept++] = vertex;
    }
    while (this.partial.length > kept) this.partial.pop();
  }
}

/** Every constraint must have a cell. */
export function regionsOf(constraints: Constraint[]): Region[] {
  const regions: Region[] = [];
  for (const vertex of verticesOf(constraints)) {
    if (!vertex.reached) regions.push(new GroupOrder(farEnd(vertex)).region);
  }
  return regions;
}
