import type { Point } from '../../../engine/geometry.ts';
import { translate } from '../../../ui/language.ts';
import { muddyCells, pointOf } from '../grid/grid.ts';
import { describeMaze } from '../rules/labels.ts';
import { type MazeDrawing, rowOf, Square, type Squares, squaresWithDoors } from './drawing.ts';

const A4_MM = [210, 297];
/** Wide enough that the drawing also fits US Letter. */
const MARGIN_MM = 18;

/** The first and last index of each stretch of wall. */
function stretches(length: number, isWall: (index: number) => boolean): [number, number][] {
  const found: [number, number][] = [];
  for (let index = 0; index < length; index++) {
    if (!isWall(index)) continue;
    const first = index;
    while (index + 1 < length && isWall(index + 1)) index++;
    found.push([first, index]);
  }
  return found;
}

function rowStretches(all: Squares, y: number): [number, number][] {
  const row = rowOf(all, y);
  return stretches(all.width, (x) => row[x] === Square.wall);
}

function eachLine(count: number, draw: (index: number) => string[]): string {
  return Array.from({ length: count }, (_, index) => draw(index).join('')).join('');
}

function blockWalls(all: Squares): string {
  const outline = eachLine(all.height, (y) =>
    rowStretches(all, y).map(
      ([first, last]) => `M${first - 0.5} ${y - 0.5}H${last + 0.5}v1H${first - 0.5}z`,
    ),
  );
  return `<path d="${outline}"/>`;
}

function thinWalls(all: Squares, { grid }: MazeDrawing): string {
  const isLong = ([first, last]: [number, number]): boolean => last > first;
  const isWall = (x: number, y: number): boolean => all.squares[y * all.width + x] === Square.wall;
  const across = eachLine(grid.height + 1, (y) =>
    rowStretches(all, 2 * y)
      .filter(isLong)
      .map(([first, last]) => `M${first} ${2 * y}H${last}`),
  );
  const down = eachLine(grid.width + 1, (x) =>
    stretches(all.height, (y) => isWall(2 * x, y))
      .filter(isLong)
      .map(([first, last]) => `M${2 * x} ${first}V${last}`),
  );
  const filled = eachLine(grid.height, (y) =>
    stretches(grid.width, (x) => isWall(2 * x + 1, 2 * y + 1)).map(
      ([first, last]) => `M${2 * first} ${2 * y}H${2 * last + 2}v2H${2 * first}z`,
    ),
  );
  return `<path d="${across}${down}${filled}" stroke="#000" stroke-width="0.3" stroke-linecap="square"/>`;
}

function mud({ grid }: MazeDrawing, isThin: boolean): string[] {
  const side = isThin ? 2 : 1;
  const corner = (place: number): number => (isThin ? 2 * place : place - 0.5);
  return muddyCells(grid).map((cell) => {
    const { x, y } = pointOf(grid, cell);
    return `<rect x="${corner(x)}" y="${corner(y)}" width="${side}" height="${side}" fill="#d6be96"/>`;
  });
}

/** A disc starts and a diamond ends, so that they differ in black and white too. */
function marks({ grid, start, goals, path }: MazeDrawing, isThin: boolean): string[] {
  const size = Math.max(isThin ? 0.55 : 0.4, Math.max(grid.width, grid.height) / 150);
  const place = ({ x, y }: Point): string => (isThin ? `${2 * x + 1} ${2 * y + 1}` : `${x} ${y}`);
  const at = (end: Point): string =>
    `transform="translate(${place(end)}) scale(${size.toFixed(2)})"`;
  const points = path?.map((cell) => place(pointOf(grid, cell))).join(' ');
  const stroke = `stroke="#e8590c" stroke-width="${(0.8 * size).toFixed(2)}" stroke-linejoin="round"`;
  return [
    ...(points ? [`<polyline points="${points}" fill="none" ${stroke}/>`] : []),
    ...(start ? [`<circle r="1" fill="#2b8a3e" ${at(start)}/>`] : []),
    ...goals.map((goal) => `<path d="M0-1.2 1.2 0 0 1.2-1.2 0z" fill="#c2255c" ${at(goal)}/>`),
  ];
}

/** One A4 page, turned to suit the maze. */
export function writeSvg(drawing: MazeDrawing): string {
  const all = squaresWithDoors(drawing);
  const [width, height] = all.width > all.height ? [...A4_MM].reverse() : A4_MM;
  const scale = Math.min(
    (width - 2 * MARGIN_MM) / all.width,
    (height - 2 * MARGIN_MM) / all.height,
  );
  const left = (width - scale * (all.width - 1)) / 2;
  const top = (height - scale * (all.height - 1)) / 2;
  const title = translate(describeMaze(drawing.grid));
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}mm" height="${height}mm" viewBox="0 0 ${width} ${height}">`,
    `<title>${title.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</title>`,
    `<style>@page { size: ${width}mm ${height}mm; margin: 0 }</style>`,
    `<rect width="${width}" height="${height}" fill="#fff"/>`,
    `<g transform="translate(${left.toFixed(2)} ${top.toFixed(2)}) scale(${scale.toPrecision(5)})">`,
    ...mud(drawing, all.isThin),
    all.isThin ? thinWalls(all, drawing) : blockWalls(all),
    ...marks(drawing, all.isThin),
    '</g>\n</svg>\n',
  ].join('\n');
}
