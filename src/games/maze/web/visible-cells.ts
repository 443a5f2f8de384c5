import { clamp } from '../../../engine/geometry.ts';
import type { Camera, Extent } from '../../../ui/web/camera.ts';
import type { Cell, Grid } from '../grid/grid.ts';

/** The cells in sight, and one more all round. `right` and `bottom` are not included. */
export interface VisibleCells {
  left: number;
  top: number;
  right: number;
  bottom: number;
  /** Pixels to a cell. */
  scale: number;
}

export function visibleCells(camera: Camera, screen: Extent, grid: Grid): VisibleCells {
  const from = camera.toBoard({ x: 0, y: 0 });
  const to = camera.toBoard({ x: screen.width, y: screen.height });
  return {
    left: clamp(Math.floor(from.x) - 1, 0, grid.width),
    top: clamp(Math.floor(from.y) - 1, 0, grid.height),
    right: clamp(Math.ceil(to.x) + 1, 0, grid.width),
    bottom: clamp(Math.ceil(to.y) + 1, 0, grid.height),
    scale: camera.scale,
  };
}

export function forEachCell(
  grid: Grid,
  visible: VisibleCells,
  visit: (cell: Cell, x: number, y: number) => void,
): void {
  for (let y = visible.top; y < visible.bottom; y++) {
    for (let x = visible.left; x < visible.right; x++) visit(y * grid.width + x, x, y);
  }
}

export function cellsIn({ left, top, right, bottom }: VisibleCells): number {
  return (right - left) * (bottom - top);
}
