// Paints a menu's table: as many rows and columns as fit around the focused cell.

import { clamp } from '../../engine/geometry.ts';
import type { Text } from '../../engine/messages.ts';
import { translate } from '../language.ts';
import { textWidth, truncate } from '../text-width.ts';
import type { Table, TableHeading, TableRow } from '../widgets/figures.ts';
import type { Style } from './cells.ts';
import { focusStyle, type MenuFrame, paintScrollMarks } from './menu-items.ts';
import { scrollTo } from './painter.ts';
import type { Surface } from './surface.ts';
import { HEADINGS } from './table-cursor.ts';

const NARROWEST_COLUMN = 6;
const WIDEST_COLUMN = 10;
const LEAST_ROWS_WITH_FOOTER = 4;
const TONE_COLOURS = { good: 'good', middling: 'accent', bad: 'bad' } as const;

interface Layout {
  headingWidth: number;
  /** With the space before it. */
  columnWidth: number;
  /** The indexes of the columns in sight. */
  shown: number[];
}

function widest(texts: readonly (Text | undefined)[]): number {
  return Math.max(0, ...texts.map((text = '') => textWidth(translate(text))));
}

function headingWidthOf({ label, note }: TableHeading): number {
  return widest([label]) + (note ? widest([note]) + 1 : 0);
}

/** Columns turn a screenful at a time, so that the eye keeps its place. */
function layOut(table: Table, width: number, focused: number): Layout {
  const { corner, columns, rows, footer } = table;
  const headings = [{ label: corner }, ...rows, ...(footer ? [footer] : [])];
  const headingWidth = Math.min(
    Math.max(...headings.map(headingWidthOf)) + 2,
    Math.ceil(width / 3),
  );
  const room = width - headingWidth - 2;
  const labels = columns.flatMap(({ label, note }) => [label, note]);
  const samples = [rows[0], footer].flatMap((row) => row?.cells.map(({ text }) => text) ?? []);
  const most = Math.max(WIDEST_COLUMN, Math.floor(room / columns.length) - 2);
  const columnWidth = clamp(widest([...labels, ...samples]), NARROWEST_COLUMN, most) + 2;
  const count = Math.max(1, Math.floor(room / columnWidth));
  const first = Math.max(0, Math.min(focused - (focused % count), columns.length - count));
  return { headingWidth, columnWidth, shown: [...columns.keys()].slice(first, first + count) };
}

function paintCell(cell: Surface, text: Text, style: Style): void {
  const shown = truncate(translate(text), cell.width - 2);
  cell.fill(style);
  cell.text(cell.width - 1 - textWidth(shown), 0, shown, style);
}

class TablePainter {
  private readonly layout: Layout;
  private readonly place: { row: number; column: number };

  constructor(
    private readonly surface: Surface,
    private readonly frame: MenuFrame,
    private readonly table: Table,
  ) {
    this.place = frame.cursor.table.placeIn(table);
    this.layout = layOut(table, surface.width, this.place.column);
  }

  paint(): number {
    const { surface, table } = this;
    const { rows } = table;
    const top = this.paintHeadings();
    const footer = surface.height - top > LEAST_ROWS_WITH_FOOTER ? table.footer : undefined;
    const visible = Math.min(rows.length, surface.height - top - (footer ? 2 : 0));
    const offset = this.frame.cursor.scroll;
    const focus = Math.max(0, this.place.row);
    const scroll = scrollTo({ offset, focus, visible, total: rows.length, margin: 1 });
    const body = surface.part({ x: 0, y: top, width: surface.width, height: visible });
    for (let y = 0; y < visible; y++) this.paintRow(body.row(y), rows[scroll + y], scroll + y);
    paintScrollMarks(body, scroll, rows.length);
    if (footer) {
      surface.row(top + visible).fill({ fg: 'faint' }, '─');
      this.paintRow(surface.row(top + visible + 1), footer);
    }
    return scroll;
  }

  /** Returns the first row under them. */
  private paintHeadings(): number {
    const { surface, table, layout } = this;
    const lines = table.columns.some(({ note }) => note) ? 2 : 1;
    const corner = truncate(translate(table.corner), layout.headingWidth - 2);
    surface.text(1, 0, corner, { bold: true });
    for (const column of layout.shown) {
      const { label, note = '' } = table.columns[column];
      const focus = this.focusAt(HEADINGS, column);
      paintCell(this.cell(surface.row(0), column, HEADINGS), label, focus ?? { bold: true });
      paintCell(this.cell(surface.row(1), column, HEADINGS), note, focus ?? { fg: 'muted' });
    }
    const rule = surface.row(lines);
    rule.fill({ fg: 'faint' }, '─');
    this.paintArrow(rule, layout.headingWidth, '◀', layout.shown[0] - 1);
    this.paintArrow(rule, rule.width - 1, '▶', layout.shown[0] + layout.shown.length);
    return lines + 1;
  }

  private paintArrow(rule: Surface, x: number, glyph: string, column: number): void {
    if (!this.table.columns[column]) return;
    rule.put(x, 0, glyph, { fg: 'accent' });
    const click = (): void => this.frame.cursor.table.moveTo({ ...this.place, column });
    this.frame.hotspots.add(rule.part({ x: x - 1, y: 0, width: 3, height: 1 }), { click });
  }

  /** The footer has no index, and takes no focus. */
  private paintRow(line: Surface, { label, note = '', cells }: TableRow, row?: number): void {
    const heading = line.part({ x: 0, y: 0, width: this.layout.headingWidth, height: 1 });
    const focus = this.focusAt(row, this.place.column);
    const bold = row === undefined;
    const aside = translate(note);
    const name = truncate(translate(label), heading.width - 2 - (aside ? textWidth(aside) + 1 : 0));
    heading.fill(focus ?? {});
    const end = heading.text(1, 0, name, focus ?? { bold });
    heading.text(end + 1, 0, aside, focus ?? { fg: 'muted' });
    this.addHotspot(heading, row, this.place.column);
    for (const column of this.layout.shown) {
      const { text, tone } = cells[column];
      const style = this.focusAt(row, column) ?? { fg: tone && TONE_COLOURS[tone], bold };
      paintCell(this.cell(line, column, row), text, style);
    }
  }

  private cell(line: Surface, column: number, row?: number): Surface {
    const { headingWidth, columnWidth, shown } = this.layout;
    const x = headingWidth + (column - shown[0]) * columnWidth;
    const cell = line.part({ x, y: 0, width: columnWidth, height: 1 });
    this.addHotspot(cell, row, column);
    return cell;
  }

  private addHotspot(area: Surface, row: number | undefined, column: number): void {
    if (row === undefined) return;
    const { cursor, hotspots } = this.frame;
    const click = (): void => {
      cursor.table.moveTo({ row, column });
      cursor.openHeading(this.table);
    };
    hotspots.add(area, { click });
  }

  private focusAt(row: number | undefined, column: number): Style | undefined {
    const isHere = row === this.place.row && column === this.place.column;
    return isHere && this.frame.cursor.table.hasFocus ? focusStyle(this.surface) : undefined;
  }
}

/** Returns the first row shown. */
export function paintTable(surface: Surface, frame: MenuFrame, table: Table): number {
  return new TablePainter(surface, frame, table).paint();
}
