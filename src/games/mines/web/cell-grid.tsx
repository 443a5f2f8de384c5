// The scrolling grid of cells, which follows the cursor and holds the focus.
// Only the cells near the viewport are in the page.

import type { RefObject, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { clamp } from '../../../engine/geometry.ts';
import { t } from '../../../ui/language.ts';
import { truncate } from '../../../ui/text-width.ts';
import type { BoardProps } from '../../../ui/web/board.ts';
import type { Scene, Target } from '../presenter/scene.ts';
import type { OtherCursor } from '../presenter/shared-cursors.ts';
import { boardName } from '../presenter/wording.ts';
import { cellId, drawCell } from './cell.tsx';
import { Geometry, type Viewport } from './geometry.ts';
import { usePointing } from './pointing.ts';

const SMALLEST_CELL = { finger: 36, mouse: 24 };

function useViewport(scroller: RefObject<HTMLDivElement | null>): Viewport {
  const [viewport, setViewport] = useState<Viewport>({ x: 0, y: 0, width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element) return undefined;
    const measure = (): void => {
      const { scrollLeft: x, scrollTop: y, offsetWidth: width, offsetHeight: height } = element;
      setViewport({ x, y, width, height });
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    element.addEventListener('scroll', measure, { passive: true });
    measure();
    return () => {
      observer.disconnect();
      element.removeEventListener('scroll', measure);
    };
  }, [scroller]);
  return viewport;
}

/** Shows the cell with two more on every side, or in the middle if it was out of sight. */
function reveal(scroller: HTMLElement, geometry: Geometry, cell: number): void {
  const { x, y } = geometry.cornerOf(cell);
  const size = geometry.cellWidth;
  const nearest = (offset: number, start: number, visible: number): number => {
    const lost = start + size < offset || start > offset + visible;
    const margin = clamp((visible - size) / 2, 0, lost ? visible : 2 * size);
    return clamp(offset, start + size + margin - visible, start - margin);
  };
  scroller.scrollLeft = nearest(scroller.scrollLeft, x, scroller.clientWidth);
  scroller.scrollTop = nearest(scroller.scrollTop, y, scroller.clientHeight);
}

const CURSOR_NAME_WIDTH = 16;

function drawOtherCursor({ cell, name, colour }: OtherCursor, geometry: Geometry): VNode {
  const { x, y } = geometry.cornerOf(cell);
  const style = { left: `${x}px`, top: `${y}px`, '--mines-ink': `var(--${colour})` };
  const classes = y < geometry.cellHeight ? 'mines-other mines-top' : 'mines-other';
  return (
    <div key={name} class={classes} style={style} aria-hidden="true">
      <span>{truncate(name, CURSOR_NAME_WIDTH)}</span>
    </div>
  );
}

function drawGrid(scene: Scene, geometry: Geometry, label: string): VNode {
  const { view, cursor } = scene;
  const rows = geometry.visibleRows();
  const cursorDrawn = rows.some(({ cells }) => cells.includes(cursor));
  return (
    // biome-ignore lint/a11y/useSemanticElements: a table cannot be a honeycomb.
    <div
      role="grid"
      tabIndex={0}
      aria-label={label}
      aria-rowcount={view.height}
      aria-colcount={view.width}
      aria-activedescendant={cursorDrawn ? cellId(cursor) : undefined}
      class={geometry.hex ? 'mines-grid mines-hex' : 'mines-grid'}
      style={{
        width: `${geometry.width}px`,
        height: `${geometry.height}px`,
        '--mines-width': `${geometry.cellWidth}px`,
        '--mines-height': `${geometry.cellHeight}px`,
      }}
    >
      {rows.map(({ y, cells }) => (
        // biome-ignore lint/a11y/useSemanticElements lint/a11y/useFocusableInteractive: as the grid.
        <div key={y} role="row" aria-rowindex={y + 1}>
          {cells.map((cell) => drawCell(scene, geometry, cell))}
        </div>
      ))}
      {scene.others.map((other) => drawOtherCursor(other, geometry))}
    </div>
  );
}

export function CellGrid({ scene, point }: Omit<BoardProps<Scene, Target>, 'run'>): VNode {
  const scroller = useRef<HTMLDivElement>(null);
  const viewport = useViewport(scroller);
  const label =
    scene.title ?? t('mines.board.label', 'Minefield, {name}', { name: boardName(scene.view) });
  const { geometry, grid } = useMemo(() => {
    const smallest = SMALLEST_CELL[matchMedia('(pointer: coarse)').matches ? 'finger' : 'mouse'];
    const geometry = new Geometry(scene.view, viewport, smallest);
    return { geometry, grid: drawGrid(scene, geometry, label) };
  }, [scene, viewport, label]);

  // On a shared board most moves are someone else's, and must not undo our scrolling.
  const ownMoves = scene.view.seats ? 0 : scene.view.moves;
  useLayoutEffect(() => {
    if (scene.movedBy === 'mouse' || !scroller.current) return;
    reveal(scroller.current, geometry, scene.cursor);
  }, [scene.cursor, ownMoves, geometry.cellWidth]);
  // With the focus here a screen reader follows the cursor, and Space presses no button.
  useLayoutEffect(() => {
    const element = scroller.current?.querySelector<HTMLElement>('[role=grid]');
    if (scene.movedBy === 'key') element?.focus({ preventScroll: true });
  }, [scene.cursor]);

  return (
    <div class="mines-field" ref={scroller} {...usePointing(point)}>
      {grid}
    </div>
  );
}
