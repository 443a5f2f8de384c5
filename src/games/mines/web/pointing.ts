// Tells clicks, taps and holds, which go to the presenter, from pans and pinches, which move the
// camera and never touch a cell.

import type { HTMLAttributes } from 'preact';
import type { Point } from '../../../engine/geometry.ts';
import type { Pointer } from '../../../ui/presenter.ts';
import { buttonOf } from '../../../ui/web/board.ts';
import { distance, wheelPixels } from '../../../ui/web/camera.ts';
import { preventFling } from '../../../ui/web/swipe.ts';
import type { Target } from '../presenter/scene.ts';
import type { Viewport } from './viewport.ts';

const LONG_PRESS_MS = 350;
const SLIP_PIXELS = 10;
/** The second tap of a double tap that zooms in must not open what has come under it. */
const DOUBLE_TAP_MS = 400;

function targetOf(event: Event): Target | undefined {
  const element = event.target instanceof Element ? event.target.closest('[data-cell]') : null;
  return element ? { cell: Number(element.getAttribute('data-cell')) } : undefined;
}

function positionOf({ currentTarget, clientX, clientY }: MouseEvent): Point {
  const { left, top } = (currentTarget as Element).getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

/**
 * Buttons come from mouse events, because pointer events do not report a second button. A tap
 * arrives as those too. A long press is a right click.
 */
export class Pointing {
  private readonly fingers = new Map<number, Point>();
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** The touch was a hold, a pan or a pinch, so its end is no tap. */
  private isSpent = false;
  private zoomedAt = -Infinity;

  readonly handlers: HTMLAttributes<HTMLDivElement> = {
    onMouseDown: (event) => this.report('press', event),
    onMouseUp: (event) => this.report('release', event),
    onMouseMove: (event) =>
      this.point({
        phase: 'move',
        button: event.buttons ? 'left' : undefined,
        target: targetOf(event),
      }),
    onMouseLeave: () => this.point({ phase: 'move', button: undefined, target: undefined }),
    onContextMenu: (event) => event.preventDefault(),
    onPointerDown: (event) => this.down(event),
    onPointerMove: (event) => this.move(event),
    onPointerUp: (event) => this.up(event),
    onPointerCancel: (event) => this.up(event),
    onTouchMove: (event) => this.viewport.isMoving && preventFling(event),
    onWheel: (event) => this.wheel(event),
    onScroll: (event) => this.scrolled(event.currentTarget),
  };

  constructor(
    private readonly viewport: Viewport,
    private readonly point: (pointer: Pointer<Target>) => void,
  ) {}

  stopTimer(): void {
    clearTimeout(this.timer);
  }

  private report(phase: 'press' | 'release', event: MouseEvent): void {
    const { viewport } = this;
    // Otherwise the middle button starts the browser's own scrolling.
    if (event.button === 1) event.preventDefault();
    if (this.isSpent) return;
    if (viewport.isPlayable)
      this.point({ phase, button: buttonOf(event), target: targetOf(event) });
    else if (phase === 'release') this.zoomIn(event);
  }

  private zoomIn(event: MouseEvent): void {
    this.zoomedAt = event.timeStamp;
    this.viewport.zoomIn(this.viewport.camera.toBoard(positionOf(event)));
  }

  private longPress(target: Target | undefined): void {
    this.isSpent = true;
    this.point({ phase: 'press', button: 'right', target });
    this.point({ phase: 'release', button: 'right', target });
  }

  private down(event: PointerEvent): void {
    this.stopTimer();
    if (event.isPrimary) this.fingers.clear();
    this.isSpent = !event.isPrimary || event.timeStamp - this.zoomedAt < DOUBLE_TAP_MS;
    if (event.pointerType === 'mouse') return;
    this.fingers.set(event.pointerId, positionOf(event));
    this.viewport.isMoving = !event.isPrimary;
    if (this.isSpent || !this.viewport.isPlayable) return;
    const target = targetOf(event);
    this.timer = setTimeout(() => this.longPress(target), LONG_PRESS_MS);
  }

  private move(event: PointerEvent): void {
    const { fingers, viewport } = this;
    const from = fingers.get(event.pointerId);
    if (!from) return;
    const to = positionOf(event);
    if (!viewport.isMoving && distance(from, to) < SLIP_PIXELS) return;
    this.stopTimer();
    this.isSpent = true;
    viewport.isMoving = true;
    // The cell under the finger may leave the page.
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, to);
    const other = [...fingers.values()].find((finger) => finger !== to);
    viewport.move((camera) => camera.drag(from, to, other));
  }

  private up(event: PointerEvent): void {
    this.stopTimer();
    this.fingers.delete(event.pointerId);
    if (this.fingers.size === 0) this.viewport.settle();
  }

  /** The browser scrolls the field to show a cell, as for a screen reader. That becomes a pan. */
  private scrolled(field: Element): void {
    this.viewport.move((camera) => camera.pan({ x: -field.scrollLeft, y: -field.scrollTop }));
    field.scrollTo(0, 0);
  }

  /** A pinch on a touchpad arrives as the wheel with Ctrl. */
  private wheel(event: WheelEvent): void {
    event.preventDefault();
    event.stopPropagation();
    const [x, y] = [event.deltaX, event.deltaY].map(
      (delta) => -wheelPixels(delta, event.deltaMode),
    );
    this.viewport.move((camera) => {
      if (event.ctrlKey) camera.zoomByWheel(event, positionOf(event));
      else camera.pan(event.shiftKey ? { x: x + y, y: 0 } : { x, y });
    });
  }
}
