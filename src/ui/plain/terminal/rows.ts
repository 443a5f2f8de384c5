// Lays the blocks of a view out as rows of styled text, which the painter then scrolls.
import type { Style } from '../../terminal/cells.ts';
import type { Size } from '../../terminal/surface.ts';
import { padded, textWidth, truncate, widest, wrap } from '../../text-width.ts';
import { cellKey, type Grid } from '../presenter/actions.ts';
import type { Block } from '../presenter/outline.ts';
import { cellColour, type Scene } from '../presenter/scene.ts';

export interface Span {
  text: string;
  style?: Style;
  /** The index of the action that a click on it plays. */
  action?: number;
}

export type TextRow = Span[];

const LABEL: Style = { fg: 'muted' };
const VALUE: Style = { bold: true };
const HEADING: Style = { fg: 'cyan' };
const SHADES = ['raised', 'panel'] as const;
const INDENT = 2;
const GAP = 2;
const LONGEST_LABEL = 20;
/** Beside a grid, the other values need this much. */
const LEAST_SIDE_WIDTH = 22;
/** Largest first. Their heights are odd, so that a value stands in the middle. */
const CELL_SIZES: readonly Size[] = [
  { width: 11, height: 5 },
  { width: 7, height: 3 },
  { width: 3, height: 1 },
  { width: 2, height: 1 },
];

export function widthOf(row: TextRow): number {
  return row.reduce((sum, { text }) => sum + textWidth(text), 0);
}

function blank(width: number): Span {
  return { text: ' '.repeat(Math.max(0, width)) };
}

function fitted(text: string, width: number): string {
  return padded(truncate(text, width), width);
}

function centred(text: string, width: number): string {
  return fitted(blank((width - textWidth(text)) >> 1).text + text, width);
}

function cellSize({ rows }: Grid, room: Size): Size {
  const least = widest(rows.flat()) + 1;
  const sizes = CELL_SIZES.map(({ width, height }) => ({ width: Math.max(width, least), height }));
  const fits = ({ width, height }: Size): boolean =>
    width * rows[0].length <= room.width && (height === 1 || height * rows.length <= room.height);
  return sizes.find(fits) ?? { width: least, height: 1 };
}

function tableRows(block: Extract<Block, { kind: 'table' }>, width: number): TextRow[] {
  const all = [block.headings, ...block.rows];
  const wanted = block.headings.map((_, column) => widest(all.map((row) => row[column])));
  const fits = wanted.reduce((sum, one) => sum + one + GAP, -GAP) <= width;
  const share = Math.floor(width / wanted.length) - GAP;
  const widths = wanted.map((one) => (fits ? one : Math.max(1, Math.min(one, share))));
  return all.flatMap((row, y) => {
    const cells = row.map((cell, x) => wrap(cell, widths[x]));
    const height = Math.max(...cells.map((lines) => lines.length));
    return Array.from({ length: height }, (_, line) =>
      cells.map((lines, x) => ({
        text: fitted(lines[line] ?? '', widths[x] + GAP),
        style: y === 0 ? LABEL : VALUE,
      })),
    );
  });
}

export class ViewLayout {
  constructor(
    private readonly scene: Scene,
    private readonly hasShades: boolean,
  ) {}

  /** The view's own grid is as large as fits, with the other values beside it or else below. */
  rows(room: Size): TextRow[] {
    const { blocks, grid } = this.scene;
    if (!grid) return this.blockRows(blocks, room.width);
    const others = blocks.filter((block) => block !== grid);
    const left = { ...room, width: room.width - LEAST_SIDE_WIDTH };
    const isBeside = cellSize(grid, left).width * grid.rows[0].length <= left.width;
    const board = this.gridRows(grid, isBeside ? left : room);
    if (others.length === 0) return board;
    if (!isBeside) return [...board, [], ...this.blockRows(others, room.width)];
    const used = widthOf(board[0]) + 2 * GAP;
    const side = this.blockRows(others, room.width - used);
    return Array.from({ length: Math.max(board.length, side.length) }, (_, y) => {
      const start = board[y] ?? [];
      return [...start, blank(used - widthOf(start)), ...(side[y] ?? [])];
    });
  }

  private blockRows(blocks: readonly Block[], width: number): TextRow[] {
    const labels = blocks.filter(({ kind }) => kind === 'value').map(({ label }) => label);
    const labelWidth = Math.min(widest(labels), LONGEST_LABEL, width >> 1);
    return blocks.flatMap((block) => {
      if (block.kind === 'value') {
        return wrap(block.text, Math.max(1, width - labelWidth - GAP)).map((text, y) => [
          { text: fitted(y === 0 ? block.label : '', labelWidth), style: LABEL },
          blank(GAP),
          { text, style: VALUE },
        ]);
      }
      const inside = this.innerRows(block, width - INDENT).map((row) => [blank(INDENT), ...row]);
      return [[{ text: truncate(block.label, width), style: HEADING }], ...inside];
    });
  }

  private innerRows(block: Exclude<Block, { kind: 'value' }>, width: number): TextRow[] {
    if (block.kind === 'group') return this.blockRows(block.blocks, width);
    return block.kind === 'table'
      ? tableRows(block, width)
      : this.gridRows(block, { width, height: 0 });
  }

  /** A grid that is too wide is cut into strips, one below the other. */
  private gridRows(grid: Grid, room: Size): TextRow[] {
    const size = cellSize(grid, room);
    const across = Math.max(1, Math.floor(room.width / size.width));
    const lines = grid.rows.flatMap((row, y) =>
      Array.from({ length: size.height }, (_, line) =>
        row.map((_text, x) => this.cellSpan(grid, x, y, size, line)),
      ),
    );
    const strips = Array.from({ length: Math.ceil(grid.rows[0].length / across) }, (_, strip) =>
      lines.map((line) => line.slice(strip * across, (strip + 1) * across)),
    );
    return strips.flatMap((strip, index) => (index === 0 ? strip : [[], ...strip]));
  }

  private cellSpan(grid: Grid, x: number, y: number, size: Size, line: number): Span {
    const { scene, hasShades } = this;
    const value = grid.rows[y][x];
    const action = grid === scene.grid ? scene.actionAt.get(cellKey({ x, y })) : undefined;
    const text = centred(line === size.height >> 1 ? value || '·' : '', size.width);
    if (action === scene.cursor) return { text, action, style: { fg: 'accent', inverse: true } };
    const shade = hasShades ? SHADES[(x + y) % 2] : undefined;
    const colour = cellColour(value);
    // One glyph is lost in a large cell, so the whole cell takes its colour.
    const isFilled = hasShades && size.height > 1 && colour !== 'muted';
    const style: Style = isFilled ? { fg: 'ground', bg: colour } : { fg: colour, bg: shade };
    return { text, action, style: { ...style, bold: value !== '' } };
  }
}
