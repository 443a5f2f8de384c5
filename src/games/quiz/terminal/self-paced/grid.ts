// The host's grid in a terminal. It scrolls both ways, under its numbers and beside its names.

import { clamp } from '../../../../engine/geometry.ts';
import { t, translate } from '../../../../ui/language.ts';
import type { Style } from '../../../../ui/terminal/cells.ts';
import { type Locator, scrollTo } from '../../../../ui/terminal/painter.ts';
import type { Surface } from '../../../../ui/terminal/surface.ts';
import { textWidth, truncate } from '../../../../ui/text-width.ts';
import {
  CELL_NAMES,
  CELL_SIGNS,
  type Cell,
  type GridPlace,
  type GridRow,
  type GridScene,
} from '../../presenter/self-paced/grid.ts';

const MOST_NAME_WIDTH = 18;
/** For "100/100", with a gap on either side. */
const TOTAL_WIDTH = 9;
const CELL_WIDTH = 4;
/** The percentages, and two lines of detail. */
const FOOT_ROWS = 3;

export const CELL_STYLES: Record<Cell, Style> = {
  right: { fg: 'good', bold: true },
  wrong: { fg: 'bad', bold: true },
  silent: { fg: 'orange', bold: true },
  sent: { fg: 'purple' },
  open: { fg: 'accent', bold: true },
  ahead: { fg: 'muted' },
};

function paintDetail(foot: Surface, { detail, legend }: GridScene, range: string): void {
  const width = foot.width - textWidth(range) - 2;
  foot.text(width + 2, 1, range, { fg: 'muted' });
  if (detail) {
    foot.text(0, 0, truncate(detail[0], foot.width), { bold: true });
    foot.text(0, 1, truncate(detail[1], width));
    return;
  }
  const entries = legend.map((cell) => `${CELL_SIGNS[cell]} ${translate(CELL_NAMES[cell])}`);
  foot.text(0, 1, truncate(entries.join('   '), width), { fg: 'muted' });
}

export class GridPainter {
  private top = 0;
  private first = 0;

  paint(surface: Surface, grid: GridScene): Locator<GridPlace> {
    const percentLabel = t('quiz.grid.percentRight', '% right');
    const widths = grid.rows.map(({ name }) => textWidth(name));
    const left = clamp(Math.max(...widths), textWidth(percentLabel), MOST_NAME_WIDTH) + TOTAL_WIDTH;
    const height = surface.height - 1 - FOOT_ROWS;
    const columns = this.scroll(grid, Math.floor((surface.width - left) / CELL_WIDTH), height);
    const rows = grid.rows.slice(this.top, this.top + height);
    const bottom = rows.length + 1;
    for (const [at, column] of columns.entries()) {
      const x = left + at * CELL_WIDTH;
      const style: Style = column === grid.cursor?.column ? CELL_STYLES.open : { fg: 'muted' };
      surface.text(x, 0, `${column + 1}`.padStart(2), style);
      surface.text(x, bottom, `${grid.percents[column] ?? ''}`.padStart(2), style);
    }
    if (grid.percents[0] !== undefined) surface.text(0, bottom, percentLabel, { fg: 'muted' });
    for (const [y, row] of rows.entries()) {
      this.paintRow(surface.row(y + 1), row, { left, columns, cursor: grid.cursor });
    }
    const foot = surface.part({ x: 0, y: surface.height - 2, width: surface.width, height: 2 });
    const isWhole = rows.length === grid.rows.length && columns.length === grid.percents.length;
    paintDetail(foot, grid, isWhole ? '' : this.range(grid, rows.length, columns.length));
    return ({ x, y }) => {
      const column = columns[Math.max(0, Math.floor((x - left) / CELL_WIDTH))];
      return rows[y - 1] && column !== undefined ? { seat: rows[y - 1].seat, column } : undefined;
    };
  }

  /** Gives the columns that are in sight. */
  private scroll({ rows, percents, cursor }: GridScene, width: number, height: number): number[] {
    const follow = (offset: number, focus: number, visible: number, total: number): number =>
      scrollTo({ offset, focus, visible, total, margin: 1 });
    const row = rows.findIndex(({ seat }) => seat === cursor?.seat);
    this.top = follow(this.top, row, height, rows.length);
    this.first = follow(this.first, cursor?.column ?? 0, width, percents.length);
    return [...percents.keys()].slice(this.first, this.first + width);
  }

  private range({ rows, percents }: GridScene, height: number, width: number): string {
    const down = `${this.top + 1}–${this.top + height}/${rows.length}`;
    return `↓ ${down}  → ${this.first + 1}–${this.first + width}/${percents.length}`;
  }

  private paintRow(
    line: Surface,
    { seat, name, total, cells }: GridRow,
    { left, columns, cursor }: { left: number; columns: number[]; cursor?: GridPlace },
  ): void {
    const isCurrent = seat === cursor?.seat;
    line.text(0, 0, truncate(name, left - TOTAL_WIDTH), isCurrent ? CELL_STYLES.open : {});
    line.text(left - 1 - total.length, 0, total, { fg: 'muted' });
    for (const [at, column] of columns.entries()) {
      const cell = cells[column];
      const inverse = isCurrent && column === cursor.column;
      line.text(left + at * CELL_WIDTH, 0, ` ${CELL_SIGNS[cell]} `, {
        ...CELL_STYLES[cell],
        inverse,
      });
    }
  }
}
