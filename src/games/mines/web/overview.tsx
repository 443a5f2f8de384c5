// The whole board at a pixel to a cell, and the controls that show where you are on it.

import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../../ui/language.ts';
import { type Colour, hexOf, type Theme } from '../../../ui/palette.ts';
import { middleOf } from '../../../ui/web/camera.ts';
import { currentTheme } from '../../../ui/web/canvas.ts';
import type { Scene } from '../presenter/scene.ts';
import type { View } from '../rules/types.ts';
import { Geometry } from './geometry.ts';
import type { Viewport } from './viewport.ts';

/** In pixels. */
const OVERVIEW = { width: 96, height: 44 };
const FIT_ICON = 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5';
const ZOOM_ICON = 'M3 10a7 7 0 1 0 14 0a7 7 0 1 0-14 0M15 15l6 6M7 10h6M10 7v6';

function imageOf({ width, height, clues, marks }: View, theme: Theme): ImageData {
  const bytesOf = (role: Colour): number[] =>
    [1, 3, 5].map((at) => Number.parseInt(hexOf(role, theme).slice(at, at + 2), 16)).concat(255);
  const [covered, open, marked] = [bytesOf('faint'), bytesOf('panel'), bytesOf('red')];
  const image = new ImageData(width, height);
  clues.forEach((clue, cell) => {
    const closed = marks[cell] ? marked : covered;
    image.data.set(clue === null ? closed : open, 4 * cell);
  });
  return image;
}

/** Fills its parent, which has the board's shape. A honeycomb is the same picture, leaning. */
export function Miniature({ view }: { view: View }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const theme = currentTheme();
  useLayoutEffect(() => {
    canvas.current?.getContext('2d')?.putImageData(imageOf(view, theme), 0, 0);
  }, [view, theme]);
  const { width, hex } = new Geometry(view);
  const style = { width: `${(100 * view.width) / width}%`, transform: hex ? 'skewX(-30deg)' : '' };
  return (
    <canvas
      ref={canvas}
      class="mines-miniature"
      width={view.width}
      height={view.height}
      style={style}
    />
  );
}

interface Props {
  scene: Scene;
  viewport: Viewport;
}

/** A press or a drag on it moves the camera. Keys do that through the cursor. */
function Overview({ scene, viewport }: Props): VNode {
  const { board, area } = viewport;
  const scale = Math.min(OVERVIEW.width / board.width, OVERVIEW.height / board.height);
  const go = (event: PointerEvent): void => {
    if (event.buttons) viewport.centreOn({ x: event.offsetX / scale, y: event.offsetY / scale });
  };
  const [left, top] = [Math.max(0, area.x), Math.max(0, area.y)];
  const frame = {
    left: `${left * scale}px`,
    top: `${top * scale}px`,
    right: `${Math.max(0, board.width - area.x - area.width) * scale}px`,
    bottom: `${Math.max(0, board.height - area.y - area.height) * scale}px`,
  };
  return (
    <div
      class="mines-overview"
      role="img"
      aria-label={t('mines.board.overview', 'Overview of the board')}
      style={{ width: `${board.width * scale}px`, height: `${board.height * scale}px` }}
      onPointerDown={go}
      onPointerMove={go}
    >
      <Miniature view={scene.view} />
      <div style={frame} />
    </div>
  );
}

export function ZoomControls({ scene, viewport }: Props): VNode | null {
  const { showsAll, isRoomy } = viewport;
  if (showsAll && isRoomy) return null;
  const label = showsAll
    ? t('mines.board.zoomIn', 'Zoom in')
    : t('mines.board.fitAll', 'Show the whole board');
  const toggle = (): void => {
    if (showsAll) viewport.zoomIn(middleOf(new Geometry(scene.view).cornerOf(scene.cursor)));
    else viewport.fitAll();
  };
  return (
    <div class="mines-zoom">
      <Overview scene={scene} viewport={viewport} />
      <button
        type="button"
        class="button"
        aria-label={label}
        title={label}
        // A click must not take the focus, or Space would press this button again.
        onMouseDown={(event) => event.preventDefault()}
        onClick={toggle}
      >
        <svg class="mines-icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d={showsAll ? ZOOM_ICON : FIT_ICON} stroke="currentColor" />
        </svg>
      </button>
    </div>
  );
}
