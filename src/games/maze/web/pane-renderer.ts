import type { Point } from '../../../engine/geometry.ts';
import { prefersReducedMotion } from '../../../ui/web/board.ts';
import { Camera, middleOf } from '../../../ui/web/camera.ts';
import type { Drawing } from '../../../ui/web/canvas.ts';
import { isSamePoint } from '../grid/grid.ts';
import type { PaneScene } from '../presenter/scene.ts';
import { drawScene } from './draw.ts';

const ZOOM_STEP = 1.5;
/** A race opens no smaller than this many pixels to a cell, so that it can be played. */
const SMALLEST_RACE_CELL = 16;
const GLIDE_HALF_LIFE_MS = 18;
const LONGEST_GLIDE_CELLS = 2;
const FRAME_MS = 17;

/** Aims the camera and glides the head from one drawing to the next. */
export class PaneRenderer {
  readonly camera = new Camera();
  private zoomSteps: number | undefined;
  private followed: { focus: Point; activity: PaneScene['activity'] } | undefined;
  private head: Point | undefined;
  private facing: Point = { x: 0.7, y: 0.7 };
  private drawnAt = 0;

  /** Returns whether another frame is needed. */
  draw(drawing: Drawing, scene: PaneScene, isPanning: boolean): boolean {
    const { camera } = this;
    camera.frame(drawing, scene.grid);
    this.head = this.glide(scene.head);
    const focus = this.head && isSamePoint(scene.head, scene.focus) ? this.head : scene.focus;
    this.zoom(drawing, scene, middleOf(focus));
    if (!isPanning && this.shouldFollow(focus, scene.activity)) camera.show(middleOf(focus));
    this.followed = { focus, activity: scene.activity };
    drawScene(drawing, scene, camera, this.head && { ...this.head, facing: this.facing });
    return this.head !== undefined && !isSamePoint(this.head, scene.head);
  }

  /** The player may pan away from a focus at rest, and from a search until it is in sight again. */
  private shouldFollow(focus: Point, activity: PaneScene['activity']): boolean {
    const { followed, camera } = this;
    if (followed?.activity !== activity) return activity === 'watch' || activity === 'walk';
    if (isSamePoint(followed.focus, focus)) return false;
    return activity !== 'watch' || camera.shows(middleOf(followed.focus));
  }

  /** Zooms about the focus if that is in sight, and otherwise about the middle. */
  private zoom({ width, height }: Drawing, scene: PaneScene, focus: Point): void {
    const { camera } = this;
    const anchor = camera.shows(focus) ? camera.toScreen(focus) : { x: width / 2, y: height / 2 };
    if (this.zoomSteps === undefined) {
      if (scene.activity === 'walk') camera.zoomBy(SMALLEST_RACE_CELL / camera.scale, anchor);
    } else if (scene.zoomSteps !== this.zoomSteps) {
      camera.zoomBy(ZOOM_STEP ** (scene.zoomSteps - this.zoomSteps), anchor);
    }
    this.zoomSteps = scene.zoomSteps;
  }

  private glide(to: Point | undefined): Point | undefined {
    const from = this.head;
    const now = performance.now();
    const ms = Math.min(now - this.drawnAt, 2 * FRAME_MS);
    this.drawnAt = now;
    if (!from || !to || prefersReducedMotion()) return to && { x: to.x, y: to.y };
    const gap = Math.hypot(to.x - from.x, to.y - from.y);
    if (gap > 0) this.facing = { x: (to.x - from.x) / gap, y: (to.y - from.y) / gap };
    const left = gap < 0.02 || gap > LONGEST_GLIDE_CELLS ? 0 : 0.5 ** (ms / GLIDE_HALF_LIFE_MS);
    return { x: to.x + (from.x - to.x) * left, y: to.y + (from.y - to.y) * left };
  }
}
