import type { Point } from '../../engine/geometry.ts';
import { contains, type Rect, type Surface } from './surface.ts';

export interface Hotspot {
  /** Set where it may move. A click must begin and end on the same one. */
  identity?: string;
  hover?(): void;
  click?(): void;
  /** From a press until its release, with the column counted from the screen's edge. */
  drag?(x: number): void;
}

/** The shell's clickable places in the frame last painted. Later ones lie on top. */
export class Hotspots {
  private readonly spots: { area: Rect; spot: Hotspot }[] = [];

  add(surface: Surface, spot: Hotspot): void {
    this.spots.push({ area: surface.area, spot });
  }

  /** Adds those of a picture that was drawn apart and then placed at `origin`. */
  include(other: Hotspots, origin: Point): void {
    for (const { area, spot } of other.spots) {
      const { x, y, width, height } = area;
      this.spots.push({ area: { x: origin.x + x, y: origin.y + y, width, height }, spot });
    }
  }

  at(position: Point): Hotspot | undefined {
    return this.spots.findLast(({ area }) => contains(area, position))?.spot;
  }
}
