// The board in a browser: a canvas for each pane, and a panel that comes forward only with the
// tools, a search or a crowded race.

import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { t, translate } from '../../../ui/language.ts';
import type { BoardProps } from '../../../ui/web/board.ts';
import { useCanvas } from '../../../ui/web/canvas.ts';
import { useRedraw } from '../../../ui/web/redraw.ts';
import { useSwipe } from '../../../ui/web/swipe.ts';
import { formatPoint } from '../grid/grid.ts';
import type { Pane, Scene, Target } from '../presenter/scene.ts';
import { describeMaze } from '../rules/labels.ts';
import { Gestures } from './gestures.ts';
import { PaneRenderer } from './pane-renderer.ts';
import { Heading, Panel, ZoomButtons } from './panel.tsx';
import './board.css';

/** A finger needs no cursor, so a touch screen shows it only once keys have moved it. */
function isCursorWanted({ focus }: Pane): boolean {
  return focus.x > 0 || focus.y > 0 || !matchMedia('(hover: none)').matches;
}

function PaneCanvas(props: BoardProps<Scene, Target> & { pane: Pane }): VNode {
  const { scene, pane } = props;
  const latest = useRef(props);
  latest.current = props;
  const redraw = useRedraw();
  const renderer = useMemo(() => new PaneRenderer(), []);
  const gestures = useMemo(() => new Gestures(renderer.camera, () => latest.current, redraw), []);
  const swipe = useSwipe((direction) => gestures.swipe(direction));
  const cursor = isCursorWanted(pane) ? scene.cursor : undefined;
  const canvas = useCanvas((drawing) => {
    const isGliding = renderer.draw(drawing, { ...scene, ...pane, cursor }, gestures.isPanning);
    if (isGliding) redraw();
  });
  return (
    <canvas
      ref={canvas}
      class={`maze-canvas maze-${scene.activity}`}
      role="img"
      aria-label={translate(describeMaze(scene.grid))}
      onPointerDown={(event) => {
        gestures.down(event);
        swipe.onPointerDown(event);
      }}
      onPointerMove={(event) => {
        gestures.move(event);
        swipe.onPointerMove(event);
      }}
      onTouchMove={swipe.onTouchMove}
      onPointerUp={(event) => gestures.up(event)}
      onPointerCancel={(event) => gestures.cancel(event)}
      onWheel={(event) => gestures.wheel(event)}
    />
  );
}

export function Board(props: BoardProps<Scene, Target>): VNode {
  const { scene, run } = props;
  const count = scene.panes.length;
  const isTall = scene.grid.height > scene.grid.width;
  return (
    <div class="maze">
      <div
        class={count > 1 ? 'maze-panes maze-several' : 'maze-panes'}
        style={{
          '--count': count,
          '--wide': Math.ceil(Math.sqrt(count)),
          '--tall': count > 3 || (count > 1 && isTall) ? 2 : 1,
        }}
      >
        {scene.panes.map((pane, index) => (
          <figure key={index} class="maze-pane">
            {pane.caption && <Heading caption={pane.caption} />}
            <div class="maze-picture">
              <PaneCanvas {...props} pane={pane} />
              {index === count - 1 && <ZoomButtons scene={scene} run={run} />}
            </div>
          </figure>
        ))}
      </div>
      <Panel scene={scene} run={run} />
      <p class="sr-only" aria-live="polite">
        {scene.cursor &&
          t('maze.edit.cursor', 'Cursor on {at}', { at: formatPoint(scene.panes[0].focus) })}
      </p>
    </div>
  );
}
