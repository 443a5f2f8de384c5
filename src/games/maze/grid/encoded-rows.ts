import {
  BLOCKED,
  type Cell,
  EXITS,
  type Grid,
  hasNeighbour,
  isBlocked,
  isOpen,
  MUD,
  neighbour,
  opposite,
  pointOf,
  SIDES,
  UNSEEN,
  walledGrid,
} from './grid.ts';

/**
 * A maze as views carry it: a string a row and a character a cell. A digit in base 32 adds up the
 * cell's exits (1 up, 2 left, 4 down, 8 right) and 16 for mud, `#` is blocked and `?` is unseen.
 */
export type EncodedRows = readonly string[];

const DIGITS = '0123456789abcdefghijklmnopqrstuv';
const MUD_DIGIT = 16;

function symbolOf(grid: Grid, cell: Cell): string {
  const bits = grid.cells[cell];
  return isBlocked(grid, cell) ? '#' : DIGITS[(bits & EXITS) + (bits & MUD ? MUD_DIGIT : 0)];
}

function rowOf(grid: Grid, y: number): string {
  const codes = new Uint8Array(grid.width);
  for (let x = 0; x < grid.width; x++) codes[x] = symbolOf(grid, y * grid.width + x).charCodeAt(0);
  return String.fromCharCode(...codes);
}

export function encodeRows(grid: Grid): EncodedRows {
  return Array.from({ length: grid.height }, (_, y) => rowOf(grid, y));
}

/** A copy that follows a change to these cells. The other rows are shared. */
export function withChangedCells(
  rows: EncodedRows,
  grid: Grid,
  cells: readonly Cell[],
): EncodedRows {
  const stale = new Set(cells.map((cell) => pointOf(grid, cell).y));
  return stale.size === 0 ? rows : rows.map((row, y) => (stale.has(y) ? rowOf(grid, y) : row));
}

export function unseenRows({ width, height }: Grid): EncodedRows {
  return new Array<string>(height).fill('?'.repeat(width));
}

/** A copy that shows these cells too. Rows that stay the same are shared. */
export function withRevealedCells(
  rows: EncodedRows,
  grid: Grid,
  cells: readonly Cell[],
): EncodedRows {
  const copy = [...rows];
  for (const cell of cells) {
    const { x, y } = pointOf(grid, cell);
    if (copy[y][x] !== '?') continue;
    copy[y] = copy[y].slice(0, x) + symbolOf(grid, cell) + copy[y].slice(x + 1);
  }
  return copy;
}

function bitsOf(symbol: string): number {
  if (symbol === '?') return UNSEEN | EXITS;
  if (symbol === '#') return BLOCKED;
  const digit = Number.parseInt(symbol, DIGITS.length);
  return (digit & EXITS) | (digit & MUD_DIGIT ? MUD : 0);
}

/** Keeps a grid in step with one view after another, and reads only the rows that changed. */
export class RowsDecoder {
  private decoded: EncodedRows = [];
  private grid = walledGrid(0, 0);

  decode(rows: EncodedRows): Grid {
    if (rows === this.decoded) return this.grid;
    if (rows.length !== this.grid.height || rows[0].length !== this.grid.width) {
      this.grid = walledGrid(rows[0].length, rows.length);
      this.decoded = [];
    }
    const changed = (y: number): boolean => rows[y] !== this.decoded[y];
    const stale = [...rows.keys()].filter((y) => changed(y - 1) || changed(y) || changed(y + 1));
    for (const y of stale) this.decodeRow(rows[y], y);
    for (const y of stale) this.shutUnseenSides(y);
    this.decoded = rows;
    return this.grid;
  }

  private decodeRow(row: string, y: number): void {
    const { width, cells } = this.grid;
    for (let x = 0; x < width; x++) cells[y * width + x] = bitsOf(row[x]);
  }

  /** An unseen cell has the walls of the border and of its seen neighbours. */
  private shutUnseenSides(y: number): void {
    const { grid } = this;
    for (let cell = y * grid.width; cell < (y + 1) * grid.width; cell++) {
      if (!(grid.cells[cell] & UNSEEN)) continue;
      for (const side of SIDES) {
        const mayBeOpen =
          hasNeighbour(grid, cell, side) &&
          isOpen(grid, neighbour(grid, cell, side), opposite(side));
        if (!mayBeOpen) grid.cells[cell] &= ~(1 << side);
      }
    }
  }
}
