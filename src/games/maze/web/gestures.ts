// Tells taps, strokes, swipes, drags of a piece, pans and pinches apart. Pans and pinches move the camera,
// and the others go to the presenter.
import type { Direction, Point } from '../../../engine/geometry.ts';
import { type BoardProps, click } from '../../../ui/web/board.ts';
import { type Camera, distance, middleOf } from '../../../ui/web/camera.ts';
import { type Scene, type Target, targetAt } from '../presenter/scene.ts';
import { endAt } from '../rules/edit.ts';

const TAP_PIXELS = 8;
/** In cells from a cell's middle: how near a finger takes hold of the runner, and leads it there. */
const GRIP_REACH = 0.9;
const LEAD_REACH = 0.45;

function positionOf(event: MouseEvent): Point {
  return { x: event.offsetX, y: event.offsetY };
}

export class Gestures {
  private readonly fingers = new Map<number, Point>();
  private gesture: 'tap' | 'edit' | 'lead' | 'drag' | 'pinch' | undefined;
  private origin: Point = { x: 0, y: 0 };
  private swiped: Direction | undefined;

  constructor(
    private readonly camera: Camera,
    private readonly props: () => BoardProps<Scene, Target>,
    private readonly redraw: () => void,
  ) {}

  /** In a race one finger steers, and only two can pan. */
  private get isSteering(): boolean {
    return this.gesture === 'drag' && this.props().scene.activity === 'walk';
  }

  get isPanning(): boolean {
    return this.gesture === 'pinch' || (this.gesture === 'drag' && !this.isSteering);
  }

  private get isPressed(): boolean {
    return this.gesture === 'edit' || this.gesture === 'lead';
  }

  /** A long swipe is one dash, and each turn in it is another. */
  swipe(direction: Direction): void {
    if (!this.isSteering || direction === this.swiped) return;
    this.swiped = direction;
    this.props().run(`dash-${direction}`);
  }

  down(event: PointerEvent): void {
    if (event.button !== 0) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.origin = positionOf(event);
    this.swiped = undefined;
    this.fingers.set(event.pointerId, this.origin);
    const { scene, point } = this.props();
    const target = this.targetUnder(this.origin);
    const isOnEnd = target && endAt(scene, target);
    if (this.fingers.size > 1) this.abandon('pinch');
    else this.gesture = isOnEnd && scene.activity === 'place' ? 'edit' : 'tap';
    if (this.gesture === 'edit') point({ phase: 'press', button: 'left', target });
  }

  move(event: PointerEvent): void {
    const to = positionOf(event);
    const from = this.fingers.get(event.pointerId);
    if (from && this.gesture === 'tap' && distance(this.origin, to) >= TAP_PIXELS) this.beginDrag();
    if (!from || this.gesture === 'edit') {
      const button = from && 'left';
      this.props().point({ phase: 'move', button, target: this.targetUnder(to) });
      return;
    }
    if (this.gesture === 'tap') return;
    this.fingers.set(event.pointerId, to);
    if (this.gesture === 'lead') this.lead(to);
    if (!this.isPanning) return;
    const other = [...this.fingers.values()].find((finger) => finger !== to);
    this.camera.drag(from, to, other);
    this.redraw();
  }

  up(event: PointerEvent): void {
    if (!this.fingers.delete(event.pointerId)) return;
    const { point } = this.props();
    const target = this.targetUnder(positionOf(event));
    if (this.isPressed) point({ phase: 'release', button: 'left', target });
    if (this.gesture === 'tap' && target) click(point, target);
    if (this.fingers.size === 0) this.gesture = undefined;
  }

  cancel(event: PointerEvent): void {
    this.fingers.delete(event.pointerId);
    this.abandon(this.fingers.size > 0 ? 'pinch' : undefined);
  }

  wheel(event: WheelEvent): void {
    event.preventDefault();
    event.stopPropagation();
    this.camera.zoomByWheel(event, positionOf(event));
    this.redraw();
  }

  /** A stroke begins only once the finger moves, so that starting a pinch draws nothing. */
  private beginDrag(): void {
    const { scene, point } = this.props();
    const { head } = scene.panes[0];
    if (scene.activity === 'walk' && head && this.isNear(this.origin, head, GRIP_REACH)) {
      this.gesture = 'lead';
      point({ phase: 'press', button: 'left', target: { x: head.x, y: head.y, side: 'up' } });
      return;
    }
    const target = scene.activity === 'draw' ? this.targetUnder(this.origin) : undefined;
    this.gesture = target ? 'edit' : 'drag';
    if (target) point({ phase: 'press', button: 'left', target });
  }

  /** A finger that only brushes a side passage does not turn into it. */
  private lead(position: Point): void {
    const target = this.targetUnder(position);
    if (!target || !this.isNear(position, target, LEAD_REACH)) return;
    this.props().point({ phase: 'move', button: 'left', target });
  }

  private isNear(position: Point, cell: Point, reach: number): boolean {
    return distance(this.camera.toBoard(position), middleOf(cell)) <= reach;
  }

  private abandon(next: 'pinch' | undefined): void {
    if (this.isPressed) {
      this.props().point({ phase: 'release', button: 'left', target: undefined });
    }
    this.gesture = next;
  }

  private targetUnder(position: Point): Target | undefined {
    return targetAt(this.props().scene.grid, this.camera.toBoard(position));
  }
}
