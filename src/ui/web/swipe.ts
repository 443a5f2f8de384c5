import { useRef } from 'preact/hooks';
import type { Direction, Point } from '../../engine/geometry.ts';

const SWIPE_PIXELS = 18;

interface SwipeHandlers {
  onPointerDown(event: PointerEvent): void;
  onPointerMove(event: PointerEvent): void;
  onTouchMove(event: TouchEvent): void;
}

function mainDirection(dx: number, dy: number): Direction {
  if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? 'right' : 'left';
  return dy > 0 ? 'down' : 'up';
}

/** Chromium starts an unseen fling after a flick, and spends the next tap on stopping it. */
export function preventFling(event: TouchEvent): void {
  event.preventDefault();
}

/** Handlers for an element with `touch-action: none`. One drag can steer many times. */
export function useSwipe(steer: (direction: Direction) => void): SwipeHandlers {
  const from = useRef<Point>({ x: 0, y: 0 });
  return {
    onPointerDown(event): void {
      from.current = { x: event.clientX, y: event.clientY };
    },
    onPointerMove(event): void {
      const [dx, dy] = [event.clientX - from.current.x, event.clientY - from.current.y];
      if (event.buttons === 0 || Math.hypot(dx, dy) < SWIPE_PIXELS) return;
      from.current = { x: event.clientX, y: event.clientY };
      steer(mainDirection(dx, dy));
    },
    onTouchMove: preventFling,
  };
}
