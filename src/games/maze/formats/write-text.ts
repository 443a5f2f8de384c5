import { isOpen } from '../grid/grid.ts';
import { type MazeDrawing, rowOf, Square, type Squares, squaresOf } from './drawing.ts';
import { COMPASS } from './num.ts';

/** Indexed by `Square`. */
const SYMBOLS = ' #*SG';

function textOf(all: Squares, symbol: (square: number, x: number, y: number) => string): string {
  const lineAt = (y: number): string =>
    Array.from(rowOf(all, y), (square, x) => symbol(square, x, y)).join('');
  return Array.from({ length: all.height }, (_, y) => `${lineAt(y)}\n`).join('');
}

export function plainText(all: Squares): string {
  return textOf(all, (square) => SYMBOLS[square]);
}

export function writeThinWall(drawing: MazeDrawing): string {
  return textOf(squaresOf(drawing, true), (square, x, y) => {
    const isWall = square === Square.wall;
    if (x % 2 === 0 && y % 2 === 0) return '+';
    if (x % 2 === 0) return isWall ? '|' : SYMBOLS[square];
    if (isWall) return y % 2 === 0 ? '---' : '###';
    return ` ${SYMBOLS[square]} `;
  });
}

/** Floor on the rim is a dot, which no editor trims. */
export function writeBlockText(drawing: MazeDrawing): string {
  const all = squaresOf(drawing);
  return textOf(all, (square, x, y) => {
    const isRim = x === 0 || y === 0 || x === all.width - 1 || y === all.height - 1;
    return isRim && square === Square.floor ? '.' : SYMBOLS[square];
  });
}

export function writeMovingAi(drawing: MazeDrawing): string {
  const all = squaresOf(drawing);
  const rows = textOf(all, (square) => (square === Square.wall ? '@' : '.'));
  return `type octile\nheight ${all.height}\nwidth ${all.width}\nmap\n${rows}`;
}

export function writeNum({ grid }: MazeDrawing): string {
  const lineOf = (x: number, y: number): string => {
    const cell = (grid.height - 1 - y) * grid.width + x;
    return `${x} ${y} ${COMPASS.map((side) => Number(!isOpen(grid, cell, side))).join(' ')}\n`;
  };
  const columnAt = (x: number): string =>
    Array.from({ length: grid.height }, (_, y) => lineOf(x, y)).join('');
  return Array.from({ length: grid.width }, (_, x) => columnAt(x)).join('');
}
