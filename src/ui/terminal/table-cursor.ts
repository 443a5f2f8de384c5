// The focused cell of a menu's table.
import { clamp } from '../../engine/geometry.ts';
import type { Text } from '../../engine/messages.ts';
import type { Table, TableHeading } from '../widgets/figures.ts';

/** The row of the columns' headings. */
export const HEADINGS = -1;

interface Place {
  row: number;
  column: number;
}

export class TableCursor {
  /** Otherwise one of the menu's items has the focus. */
  hasFocus = true;
  private place: Place = { row: 0, column: 0 };

  /** A table may have shrunk since the focus last moved. */
  placeIn({ rows, columns }: Table): Place {
    return {
      row: clamp(this.place.row, HEADINGS, rows.length - 1),
      column: clamp(this.place.column, 0, columns.length - 1),
    };
  }

  moveTo(place: Place): void {
    this.place = place;
    this.hasFocus = true;
  }

  move(table: Table, down: number, across: number): void {
    const { row, column } = this.placeIn(table);
    // Home and Page Up stop at the first row. One more step reaches the headings.
    const top = down < -1 ? 0 : HEADINGS;
    this.moveTo({ row: Math.max(top, row + down), column: column + across });
  }

  /** What Enter opens. */
  headingIn(table: Table): TableHeading {
    const { row, column } = this.placeIn(table);
    return row === HEADINGS ? table.columns[column] : table.rows[row];
  }

  helpIn(table: Table): Text {
    const { row, column } = this.placeIn(table);
    const heading = this.headingIn(table);
    return table.rows[row]?.cells[column].help ?? heading.help ?? heading.label;
  }
}
