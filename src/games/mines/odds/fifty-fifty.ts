// Finds 50/50s: cells, or chains of them, that no clue can ever tell apart.
// Such a guess must be made some time, so it is best made now.
import type { BoardCount } from './board-count.ts';
import type { Constraint } from './known-cells.ts';

/** By cell. All zeros between calls, and kept so that a call costs nothing for untouched cells. */
let balance = new Int32Array(0);

function addLinks(links: number[][], side: number[], amount: number): void {
  for (const cell of side) {
    for (const linked of links[cell]) balance[linked] += amount;
  }
}

/** The cells beyond two sides that `links` joins more often to one side than to the other. */
export function unevenLinks(links: number[][], one: number[], other: number[]): number[] {
  if (balance.length < links.length) balance = new Int32Array(links.length);
  addLinks(links, one, 1);
  addLinks(links, other, -1);
  const both = [...one, ...other];
  for (const cell of both) balance[cell] = 0;
  const uneven: number[] = [];
  for (const cell of both) {
    for (const linked of links[cell]) {
      if (balance[linked] !== 0) uneven.push(linked);
      balance[linked] = 0;
    }
  }
  return uneven;
}

/** Whether nothing tells the sides apart, and neither would reveal more than the other. */
function areInterchangeable(count: BoardCount, one: number[], other: number[]): boolean {
  if (one.length !== other.length) return false;
  const witnesses = unevenLinks(count.known.topology.countedBy, one, other);
  if (witnesses.some((cell) => count.risks[cell] < 1)) return false;
  const seenByOneSide = unevenLinks(count.known.topology.counts, one, other);
  return seenByOneSide.every((cell) => Number.isInteger(count.risks[cell]));
}

/**
 * One of two cells that hold at most one mine, and that nothing can tell apart. Swapping them
 * turns one layout into another, and no strategy wins both, so opening one now costs nothing.
 */
function inFiftyFiftyPair(count: BoardCount): number | undefined {
  for (const { region } of count.regionCounts) {
    for (const { cells, links } of region.groups) {
      if (!links.some(({ constraint }) => constraint.mines === 1)) continue;
      const found = cells.find((cell, at) =>
        cells.slice(at + 1).some((other) => areInterchangeable(count, [cell], [other])),
      );
      if (found !== undefined) return found;
    }
  }
  return undefined;
}

/** By cell, the cells that are mined exactly when it is not. */
function opposites(constraints: Constraint[]): Map<number, number[]> {
  const found = new Map<number, number[]>();
  for (const { cells } of constraints) {
    if (cells.length !== 2) continue;
    found.set(cells[0], [...(found.get(cells[0]) ?? []), cells[1]]);
    found.set(cells[1], [...(found.get(cells[1]) ?? []), cells[0]]);
  }
  return found;
}

/** Takes the chain through `start` out of `links`, as its two alternating sides. */
function takeChain(links: Map<number, number[]>, start: number): number[][] {
  const sides: number[][] = [[], []];
  const queue = [{ cell: start, side: 0 }];
  for (const { cell, side } of queue) {
    const next = links.get(cell);
    if (!next) continue;
    links.delete(cell);
    sides[side].push(cell);
    for (const other of next) queue.push({ cell: other, side: 1 - side });
  }
  return sides;
}

/** A cell of a chain of either-or pairs whose two arrangements nothing can tell apart. */
function inFiftyFiftyChain(count: BoardCount): number | undefined {
  for (const { region } of count.regionCounts) {
    const links = opposites(region.constraints);
    for (const start of links.keys()) {
      const [one, other] = takeChain(links, start);
      if (areInterchangeable(count, one, other)) return start;
    }
  }
  return undefined;
}

/** A guess that no later clue can spare. Taking it now costs nothing, and its clue may help. */
export function unavoidableGuess(count: BoardCount): number | undefined {
  return inFiftyFiftyPair(count) ?? inFiftyFiftyChain(count);
}
