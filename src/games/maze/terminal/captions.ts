import { translate } from '../../../ui/language.ts';
import type { Style } from '../../../ui/terminal/cells.ts';
import type { Surface } from '../../../ui/terminal/surface.ts';
import { textWidth } from '../../../ui/text-width.ts';
import type { Pane } from '../presenter/scene.ts';
import { GUARANTEES } from '../step-solvers/solver.ts';

/** A line of text in several styles. */
export type StyledText = [text: string, style: Style][];

/** Four such captions fit in 80 columns. */
const LEAST_CAPTION_WIDTH = 19;

const TITLE: Style = { fg: 'cyan', bold: true };
const NOTE: Style = { fg: 'muted' };

/** The columns that a caption needs with a row for each part. In twice as many it takes two rows. */
export function narrowestCaption(): number {
  const notes = Object.values(GUARANTEES).map((note) => textWidth(translate(note)));
  return Math.max(LEAST_CAPTION_WIDTH, ...notes);
}

export function captionRows({ caption }: Pane, width: number): StyledText[] {
  if (!caption) return [];
  const { title, note, facts } = caption;
  if (width < 2 * narrowestCaption()) {
    return [[[title, TITLE]], [[note, NOTE]], ...facts.map((fact): StyledText => [[fact, {}]])];
  }
  const heading: StyledText = [[title, TITLE]];
  if (note) heading.push([`  ${note}`, NOTE]);
  return [heading, [[facts.join('  '), {}]]];
}

export function widthOf(line: StyledText): number {
  return line.reduce((sum, [text]) => sum + textWidth(text), 0);
}

/** In the middle of a row. A space at each end sets it off from a wall that it is written into. */
export function paintCentred(surface: Surface, y: number, line: StyledText): void {
  let x = Math.max(0, (surface.width - widthOf(line)) >> 1);
  surface.put(x - 1, y, ' ');
  for (const [text, style] of line) x = surface.text(x, y, text, style);
  surface.put(x, y, ' ');
}
