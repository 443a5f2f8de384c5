import type { Style } from '../../../ui/terminal/cells.ts';
import type { Surface } from '../../../ui/terminal/surface.ts';
import { glyphsOf } from '../../../ui/text-width.ts';
import type { Scene, Target } from '../presenter/scene.ts';
import type { CommandPart } from '../rules/grammar.ts';

/** What every part of the picture is drawn from. */
export interface PaintContext {
  scene: Scene;
  /** Makes an area stand for a target under the mouse. */
  mark(area: Surface, target: Target): void;
}

/** Frames an area, and returns its inside less a column on either side. */
export function panel(area: Surface, title: string, border: Style = { fg: 'faint' }): Surface {
  const inside = area.frame(border, title);
  return columns(inside, 1, inside.width - 2);
}

export function rows(area: Surface, y: number, height = 1): Surface {
  return area.part({ x: 0, y, width: area.width, height });
}

export function columns(area: Surface, x: number, width: number): Surface {
  return area.part({ x, y: 0, width, height: area.height });
}

/** A label such as T2 is inverted while the command line names it. */
export function tagStyle({ draft }: Scene, part: CommandPart, id: number): Style {
  return draft[part] === id ? { fg: 'accent', bold: true, inverse: true } : { bold: true };
}

/** B O O M */
export function spaced(word: string, gap = ' '): string {
  return glyphsOf(word).join(gap);
}
