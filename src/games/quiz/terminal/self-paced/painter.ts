// A self-paced game in a terminal: a pupil's marks above their card, or the host's grid.

import { t } from '../../../../ui/language.ts';
import { type Locator, scrollTo } from '../../../../ui/terminal/painter.ts';
import type { Surface } from '../../../../ui/terminal/surface.ts';
import { truncate, wrap } from '../../../../ui/text-width.ts';
import { CELL_SIGNS } from '../../presenter/self-paced/grid.ts';
import type { PacedScene, PacedTarget } from '../../presenter/self-paced/scene.ts';
import { CARD_MARGIN } from '../card.ts';
import { CardPainter, rowsFor } from '../card-painter.ts';
import { withTerminalPictures } from '../pictures.ts';
import { CELL_STYLES, GridPainter } from './grid.ts';

const CARD_AREA = { width: 110, height: 30 };
const MARK_WIDTH = 2;

function paintMarks(line: Surface, { cells, turn }: PacedScene): void {
  const visible = Math.min(cells.length, Math.floor(line.width / MARK_WIDTH));
  const first = scrollTo({ offset: 0, focus: turn - 1, visible, total: cells.length, margin: 5 });
  const left = (line.width - visible * MARK_WIDTH + 1) >> 1;
  for (const [at, cell] of cells.slice(first, first + visible).entries()) {
    const style = { ...CELL_STYLES[cell], inverse: first + at === turn - 1 };
    line.put(left + at * MARK_WIDTH, 0, CELL_SIGNS[cell], style);
  }
}

/** Under the placeholder, which is in the card's middle. */
function paintNotes(card: Surface, notes: string[]): void {
  const lines = notes.flatMap((note) => wrap(note, card.width - 2 * CARD_MARGIN));
  const top = Math.min((card.height >> 1) + 2, card.height - 1 - lines.length);
  for (const [row, line] of lines.entries()) card.centreText(top + row, line);
}

export class PacedPainter extends CardPainter {
  private readonly grid = new GridPainter();

  paint(surface: Surface, given: PacedScene): Locator<PacedTarget> {
    if (given.grid) {
      const { link } = given.invitation ?? {};
      const join = link ? t('quiz.paced.joinAt', 'Join at {link}', { link }) : '';
      surface.text(1, 0, truncate(join, surface.width - 2), { fg: 'muted' });
      const area = { x: 1, y: 1, width: surface.width - 2, height: surface.height - 1 };
      const locate = this.grid.paint(surface.part(area), given.grid);
      return ({ x, y }) => locate({ x: x - area.x, y: y - area.y });
    }
    const scene = withTerminalPictures(given, surface);
    const area = surface.centred(CARD_AREA);
    paintMarks(surface.part({ ...area, height: 1 }), scene);
    const card = { ...area, y: area.y + 1, height: area.height - 1 };
    const locator = this.paintCard(surface, card, scene, rowsFor(scene, card));
    if (!scene.card) paintNotes(surface.part(card), scene.notes);
    return locator;
  }
}
