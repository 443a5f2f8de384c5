// The grid of cells, which holds the focus. The camera moves it as a whole.
// Of a large board, only the cells near the viewport are in the page.

import './cell-grid.css';
import type { RefObject, VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { t } from '../../../ui/language.ts';
import { truncate } from '../../../ui/text-width.ts';
import type { BoardProps } from '../../../ui/web/board.ts';
import type { Scene, Target } from '../presenter/scene.ts';
import type { OtherCursor } from '../presenter/shared-cursors.ts';
import { boardName } from '../presenter/wording.ts';
import { cellId, drawCell } from './cell.tsx';
import { type Area, Geometry } from './geometry.ts';
import { Miniature } from './overview.tsx';
import { Pointing } from './pointing.ts';
import type { Viewport } from './viewport.ts';

/** A board of so many cells is in the page whole. */
const FEW_CELLS = 600;
/** In cells. A pan draws the cells again only after it has gone so far. */
const BLOCK = 4;

/** In cells. Nothing if they are too many and too small, and a miniature stands in. */
function areaToDraw({ view }: Scene, { board, area, isPlayable }: Viewport): Area | undefined {
  if (view.clues.length <= FEW_CELLS) return { x: 0, y: 0, ...board };
  if (!isPlayable) return undefined;
  const start = (cells: number): number => BLOCK * Math.floor((cells - 1) / BLOCK);
  const length = (cells: number): number => BLOCK * Math.ceil((cells + 1) / BLOCK + 1);
  return {
    x: start(area.x),
    y: start(area.y),
    width: length(area.width),
    height: length(area.height),
  };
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

function drawGrid(scene: Scene, geometry: Geometry, label: string, area?: Area): VNode {
  const { view, cursor } = scene;
  const rows = area ? new Geometry(view).rowsIn(area) : [];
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
      {!area && <Miniature view={view} />}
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

interface Props extends Omit<BoardProps<Scene, Target>, 'run'> {
  viewport: Viewport;
  field: RefObject<HTMLDivElement | null>;
}

export function CellGrid({ scene, point, viewport, field }: Props): VNode {
  const { camera } = viewport;
  const label =
    scene.title ?? t('mines.board.label', 'Minefield, {name}', { name: boardName(scene.view) });
  const cellWidth = useRef(camera.scale);
  if (!viewport.isMoving) cellWidth.current = camera.scale;
  const area = areaToDraw(scene, viewport);
  const grid = useMemo(
    () => drawGrid(scene, new Geometry(scene.view, cellWidth.current), label, area),
    [scene, label, cellWidth.current, area?.x, area?.y, area?.width, area?.height],
  );

  const latestPoint = useRef(point);
  latestPoint.current = point;
  const pointing = useMemo(
    () => new Pointing(viewport, (pointer) => latestPoint.current(pointer)),
    [viewport],
  );
  useEffect(() => () => pointing.stopTimer(), [pointing]);
  // With the focus here a screen reader follows the cursor, and Space presses no button.
  useLayoutEffect(() => {
    const element = field.current?.querySelector<HTMLElement>('[role=grid]');
    if (scene.movedBy === 'key') element?.focus({ preventScroll: true });
  }, [scene.cursor]);

  const { x, y } = camera.toScreen({ x: 0, y: 0 });
  const transform = `translate(${x}px, ${y}px) scale(${camera.scale / cellWidth.current})`;
  return (
    <div class="mines-field" ref={field} {...pointing.handlers}>
      <div class="mines-camera" style={{ transform }}>
        {grid}
      </div>
    </div>
  );
}
