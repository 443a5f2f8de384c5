// The host's grid in a browser. Only the rows in sight are drawn, since a class can have 20,000 cells.

import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { t, translate } from '../../../../ui/language.ts';
import {
  CELL_NAMES,
  CELL_SIGNS,
  type GridPlace,
  type GridRow,
  type GridScene,
} from '../../presenter/self-paced/grid.ts';

const ROW_PX = 32;
/** Drawn beyond either edge, so that a quick scroll shows no gap. */
const SPARE_ROWS = 6;
/** The heading and the percentages, which stay in place. */
const FIXED_ROWS = 2;

interface GridProps {
  grid: GridScene;
  select(place: GridPlace): void;
}

function Row({ row, place, grid, select }: GridProps & { row: GridRow; place: number }): VNode {
  const { seat, name, total, cells } = row;
  const current = grid.cursor?.seat === seat ? grid.cursor.column : undefined;
  const onPointerDown = ({ target }: PointerEvent): void => {
    const column = (target as HTMLTableCellElement).cellIndex - 2;
    if (column >= 0) select({ seat, column });
  };
  return (
    <tr
      aria-rowindex={place + 2}
      aria-current={current !== undefined}
      onPointerDown={onPointerDown}
    >
      <th scope="row" dir="auto">
        {name}
      </th>
      <td class="paced-total">{total}</td>
      {cells.map((cell, column) => (
        <td key={column} data-cell={cell} aria-current={column === current || undefined}>
          {CELL_SIGNS[cell]}
        </td>
      ))}
    </tr>
  );
}

function Detail({ grid: { detail, legend } }: { grid: GridScene }): VNode {
  if (detail) {
    return (
      <p class="paced-detail" aria-live="polite">
        <strong dir="auto">{detail[0]}</strong> <span dir="auto">{detail[1]}</span>
      </p>
    );
  }
  return (
    <p class="paced-detail paced-legend">
      {legend.map((cell) => (
        <span key={cell}>
          <i data-cell={cell}>{CELL_SIGNS[cell]}</i> {translate(CELL_NAMES[cell])}
        </span>
      ))}
    </p>
  );
}

function keepInSight(box: HTMLElement, row: number): void {
  const least = (row + 1 + FIXED_ROWS) * ROW_PX - box.clientHeight;
  box.scrollTop = Math.min(Math.max(box.scrollTop, least), row * ROW_PX);
}

export function ClassGrid(props: GridProps): VNode {
  const { rows, percents, cursor } = props.grid;
  const box = useRef<HTMLDivElement>(null);
  const [topRow, setTopRow] = useState(0);
  useEffect(() => {
    if (!box.current || !cursor) return;
    const column = box.current.querySelector('thead [aria-current=true]');
    column?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    const row = rows.findIndex(({ seat }) => seat === cursor.seat);
    keepInSight(box.current, row);
  }, [cursor]);
  const first = Math.max(0, topRow - SPARE_ROWS);
  const shown = rows.slice(first, topRow + Math.ceil(innerHeight / ROW_PX) + SPARE_ROWS);
  return (
    <section class="paced-class" style={{ '--row': `${ROW_PX}px` }}>
      <div
        class="paced-grid"
        ref={box}
        onScroll={({ currentTarget }) => setTopRow(Math.floor(currentTarget.scrollTop / ROW_PX))}
      >
        <table aria-rowcount={rows.length + FIXED_ROWS} style={{ '--columns': percents.length }}>
          <thead>
            <tr>
              <th scope="col">{t('quiz.grid.pupil', 'Pupil')}</th>
              <td class="paced-total" />
              {percents.map((_, column) => (
                <th key={column} scope="col" aria-current={column === cursor?.column}>
                  {column + 1}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            <tr style={{ height: `${first * ROW_PX}px` }} />
            {shown.map((row, at) => (
              <Row key={row.seat} row={row} place={first + at} {...props} />
            ))}
            <tr style={{ height: `${(rows.length - first - shown.length) * ROW_PX}px` }} />
          </tbody>
          <tfoot hidden={percents[0] === undefined}>
            <tr>
              <th scope="row">{t('quiz.grid.percentRight', '% right')}</th>
              <td class="paced-total" />
              {percents.map((percent, column) => (
                <td key={column} style={{ '--percent': `${percent ?? 0}%` }}>
                  {percent}
                </td>
              ))}
            </tr>
          </tfoot>
        </table>
      </div>
      <Detail grid={props.grid} />
    </section>
  );
}
