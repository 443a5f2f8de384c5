import type { HTMLAttributes } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Pointer } from '../../../ui/presenter.ts';
import { buttonOf } from '../../../ui/web/board.ts';
import type { Target } from '../presenter/scene.ts';

const LONG_PRESS_MS = 350;
const SLIP_PIXELS = 10;

interface TouchState {
  x: number;
  y: number;
  timer?: ReturnType<typeof setTimeout>;
  /** Then its end is no tap. */
  wasLongPress: boolean;
}

type Handlers = HTMLAttributes<HTMLDivElement>;

function targetOf(event: Event): Target | undefined {
  const element = event.target instanceof Element ? event.target.closest('[data-cell]') : null;
  return element ? { cell: Number(element.getAttribute('data-cell')) } : undefined;
}

/**
 * Buttons come from mouse events, because pointer events do not report a second button. A tap
 * arrives as those too, and a scroll does not. A long press is a right click.
 */
export function usePointing(point: (pointer: Pointer<Target>) => void): Handlers {
  const touch = useRef<TouchState | undefined>(undefined);
  const stopTimer = (): void => clearTimeout(touch.current?.timer);
  useEffect(() => stopTimer, []);

  const report = (phase: 'press' | 'release', event: MouseEvent): void => {
    // Otherwise the middle button starts the browser's own scrolling.
    if (event.button === 1) event.preventDefault();
    if (!touch.current?.wasLongPress)
      point({ phase, button: buttonOf(event), target: targetOf(event) });
  };
  const longPress = (target: Target | undefined): void => {
    if (touch.current) touch.current.wasLongPress = true;
    point({ phase: 'press', button: 'right', target });
    point({ phase: 'release', button: 'right', target });
  };
  return {
    onMouseDown: (event) => report('press', event),
    onMouseUp: (event) => report('release', event),
    onMouseMove: (event) =>
      point({ phase: 'move', button: event.buttons ? 'left' : undefined, target: targetOf(event) }),
    onMouseLeave: () => point({ phase: 'move', button: undefined, target: undefined }),
    onContextMenu: (event) => event.preventDefault(),
    onPointerDown(event): void {
      stopTimer();
      touch.current = undefined;
      if (event.pointerType === 'mouse' || !event.isPrimary) return;
      const timer = setTimeout(longPress, LONG_PRESS_MS, targetOf(event));
      touch.current = { x: event.clientX, y: event.clientY, timer, wasLongPress: false };
    },
    onPointerMove({ clientX, clientY }): void {
      const from = touch.current;
      if (from && Math.hypot(clientX - from.x, clientY - from.y) > SLIP_PIXELS) stopTimer();
    },
    onPointerUp: stopTimer,
    onPointerCancel: stopTimer,
  };
}
