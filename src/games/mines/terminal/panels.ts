import { translate } from '../../../ui/language.ts';
import type { Style } from '../../../ui/terminal/cells.ts';
import type { Surface } from '../../../ui/terminal/surface.ts';
import { textWidth, truncate, wrap } from '../../../ui/text-width.ts';
import { type EquationList, type EquationRow, translatedRows } from '../presenter/equation-list.ts';
import { EQUATIONS, MASK } from '../presenter/labels.ts';
import { maskDiagram } from '../rules/mask.ts';

/** So that the equations stay in one column as the cursor moves. */
const LEAST_SOURCE_WIDTH = 13;

/** Shows the mask, if all of it fits. */
export function paintLegend(surface: Surface, mask: string): void {
  const diagram = maskDiagram(mask);
  const title = translate(MASK);
  if ([title, ...diagram].some((line) => textWidth(line) > surface.width)) return;
  surface.text(0, 0, title, { fg: 'muted' });
  diagram.forEach((line, y) => {
    [...line].forEach((mark, x) => {
      surface.put(x, y + 2, mark, mark === 'x' ? { fg: 'accent', bold: true } : { fg: 'muted' });
    });
  });
}

/** One equation to a row, for a short strip under the board. */
export function paintEquationStrip(surface: Surface, equations: EquationList): void {
  const rows = translatedRows(equations);
  const left = 1 + Math.max(LEAST_SOURCE_WIDTH, ...rows.map(({ source }) => textWidth(source) + 1));
  rows.forEach(({ source, equation, verdict }, y) => {
    surface.text(1, y, source, { fg: 'muted' });
    const text = truncate(equation, surface.width - left);
    const end = surface.text(left, y, text);
    if (verdict) surface.text(end + 1, y, `→ ${verdict}`, { fg: 'accent' });
  });
}

function rowsOf(row: EquationRow<string>, width: number): [string, Style][] {
  const { source, equation, verdict } = row;
  const rows = (text: string, style: Style): [string, Style][] =>
    wrap(text, width).map((line) => [line, style]);
  const conclusion = verdict ? rows(`→ ${verdict}`, { fg: 'accent' }) : [];
  return [...rows(`${source}: ${equation}`, {}), ...conclusion];
}

export function paintEquationPanel(surface: Surface, equations: EquationList): void {
  const inside = surface.frame({ fg: 'faint' }, translate(EQUATIONS));
  const width = inside.width - 2;
  const wrapped = translatedRows(equations).map((row) => rowsOf(row, width));
  const count = wrapped.pop() ?? [];
  const rows = wrapped.flat();
  [...rows.slice(0, inside.height - count.length), ...count].forEach(([text, style], y) => {
    inside.text(1, y, text, style);
  });
}
