import type { Point } from '../../../engine/geometry.ts';
import type { Style } from '../../../ui/terminal/cells.ts';
import type { Size, Surface } from '../../../ui/terminal/surface.ts';
import { type CardScene, type DieScene, pipsOf } from '../presenter/scene.ts';

/** The size of a die, as the columns and rows from one pip to the next. */
export const SMALL_DIE: Point = { x: 2, y: 1 };
export const LARGE_DIE: Point = { x: 4, y: 2 };

export function dieSize(pipStep: Point): Size {
  return { width: 2 * pipStep.x + 7, height: 2 * pipStep.y + 3 };
}

function paintCube(surface: Surface, colour: Style['fg']): void {
  const width = surface.width - 2;
  surface.text(1, 0, '▄'.repeat(width), { fg: colour });
  surface.part({ x: 1, y: 1, width, height: surface.height - 2 }).fill({ bg: colour });
  surface.text(1, surface.height - 1, '▀'.repeat(width), { fg: colour });
}

export function paintDie(
  surface: Surface,
  { die, active }: CardScene & { die: DieScene },
  pipStep: Point,
): void {
  const isSolid = surface.hasShades && !surface.look.ascii;
  if (isSolid) paintCube(surface, active.colour);
  else surface.frame({ fg: active.colour });
  const style: Style = isSolid ? { fg: 'ground' } : { bold: true };
  for (const { x, y } of pipsOf(die.face)) {
    surface.put(3 + x * pipStep.x, 1 + y * pipStep.y, '●', style);
  }
}
