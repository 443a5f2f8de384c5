import type { Style } from '../../../ui/terminal/cells.ts';
import type { Surface } from '../../../ui/terminal/surface.ts';
import { truncate, wrap } from '../../../ui/terminal/width.ts';
import type { EquationList, EquationRow } from '../presenter/equation-list.ts';
import { maskDiagram } from '../rules/mask.ts';

const SOURCE_WIDTH = 13;

/** Shows the mask, if all of it fits. */
export function paintLegend(surface: Surface, mask: string): void {
  const diagram = maskDiagram(mask);
  if (['Mask', ...diagram].some((line) => line.length > surface.width)) return;
  surface.text(0, 0, 'Mask', { fg: 'muted' });
  diagram.forEach((line, y) => {
    [...line].forEach((mark, x) => {
      surface.put(x, y + 2, mark, mark === 'x' ? { fg: 'accent', bold: true } : { fg: 'muted' });
    });
  });
}

/** One equation to a row, for a short strip under the board. */
export function paintEquationStrip(surface: Surface, equations: EquationList): void {
  [...equations.rows, equations.count].forEach(({ source, equation, verdict }, y) => {
    surface.text(1, y, source, { fg: 'muted' });
    const text = truncate(equation, surface.width - SOURCE_WIDTH - 1);
    const end = surface.text(SOURCE_WIDTH + 1, y, text);
    if (verdict) surface.text(end + 1, y, `→ ${verdict}`, { fg: 'accent' });
  });
}

function rowsOf({ source, equation, verdict }: EquationRow, width: number): [string, Style][] {
  const rows = (text: string, style: Style): [string, Style][] =>
    wrap(text, width).map((row) => [row, style]);
  const conclusion = verdict ? rows(`→ ${verdict}`, { fg: 'accent' }) : [];
  return [...rows(`${source}: ${equation}`, {}), ...conclusion];
}

export function paintEquationPanel(surface: Surface, equations: EquationList): void {
  const inside = surface.frame({ fg: 'faint' }, 'Equations');
  const width = inside.width - 2;
  const count = rowsOf(equations.count, width);
  const rows = equations.rows.flatMap((line) => rowsOf(line, width));
  [...rows.slice(0, inside.height - count.length), ...count].forEach(([text, style], y) => {
    inside.text(1, y, text, style);
  });
}
