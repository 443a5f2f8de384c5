// Fits the question card into a rectangle, and scrolls what is left over.

import { clamp } from '../../../engine/geometry.ts';
import { keyLabel } from '../../../ui/commands.ts';
import { t } from '../../../ui/language.ts';
import { type Locator, scrollTo } from '../../../ui/terminal/painter.ts';
import { contains, type Rect, type Size, type Surface } from '../../../ui/terminal/surface.ts';
import { textWidth } from '../../../ui/text-width.ts';
import type { CardScene, Target } from '../presenter/scene.ts';
import {
  CARD_MARGIN,
  cardRows,
  DENSITIES,
  isRoomy,
  paintCardFrame,
  paintRow,
  type TextRow,
} from './card.ts';
import { paintPictures, pictureColumns } from './pictures.ts';

export const BORDERS = 2;
/** Rows kept free while a question is open, so that the explanation moves nothing. */
const EXPLANATION_ROWS = 3;

/** The roomiest setting that fits, or else the densest. */
export function rowsFor(scene: CardScene, size: Size): TextRow[] {
  const { card } = scene;
  const [width, height] = [size.width - pictureColumns(scene, size.width), size.height];
  if (!card) return [];
  let rows: TextRow[] = [];
  for (const density of DENSITIES) {
    rows = cardRows(card, width - 2 * CARD_MARGIN, density);
    const reserve = isRoomy(density) && !card.feedback ? EXPLANATION_ROWS : 0;
    if (rows.length + reserve + BORDERS <= height) break;
  }
  return rows;
}

/** The base of every mode's painter. */
export abstract class CardPainter {
  private offset = 0;
  private seen = { page: '', scrolled: 0, selected: -1, typed: '' };

  minimumSize(): Size {
    return { width: 50, height: 12 };
  }

  protected paintCard(
    surface: Surface,
    card: Rect,
    scene: CardScene,
    rows: TextRow[],
  ): Locator<Target> {
    const inside = paintCardFrame(surface.part(card), scene);
    if (!scene.card) {
      const style = { fg: scene.active.colour, bold: true };
      inside.centreText((inside.height - 1) >> 1, scene.placeholder, style);
    }
    const shown = this.visibleRows(scene, rows, inside.height);
    const columns = pictureColumns(scene, card.width);
    const beside = { x: inside.width - columns, y: 0, width: columns, height: inside.height };
    paintPictures(inside.part(beside), scene.card?.pictures ?? []);
    shown.forEach((row, y) => {
      paintRow(inside.part({ x: 1, y, width: beside.x - 2, height: 1 }), row);
    });
    if (shown.length < rows.length) this.paintScrollHint(surface.part(card), rows.length);
    return (position) =>
      contains({ ...card, width: card.width - columns }, position)
        ? shown[position.y - card.y - 1]?.choice?.index
        : undefined;
  }

  private visibleRows(scene: CardScene, rows: TextRow[], visible: number): TextRow[] {
    const page = `${scene.turn}/${scene.card?.feedback?.text}`;
    const selected = scene.card?.choices.findIndex((choice) => choice.selected) ?? -1;
    const total = rows.length;
    let offset = this.offset + scene.scrolled - this.seen.scrolled;
    if (page !== this.seen.page) offset = rows.findIndex(({ choice }) => choice?.mark);
    if (selected >= 0 && (selected !== this.seen.selected || page !== this.seen.page)) {
      const focus = rows.findIndex(({ choice }) => choice?.selected);
      offset = scrollTo({ offset, focus, visible, total, margin: 1 });
    }
    const typed = scene.card?.field ?? '';
    if (typed && typed !== this.seen.typed) offset = rows.findIndex(({ field }) => field);
    this.seen = { page, scrolled: scene.scrolled, selected, typed };
    this.offset = clamp(offset, 0, Math.max(0, total - visible));
    return rows.slice(this.offset, this.offset + visible);
  }

  private paintScrollHint(card: Surface, total: number): void {
    const above = this.offset > 0 ? `↑ ${keyLabel('page-up')} ` : '';
    const below = this.offset + card.height - BORDERS < total ? `↓ ${keyLabel('page-down')} ` : '';
    const hint = ` ${t('quiz.card.more', 'More: {keys}', { keys: above + below })}`;
    card.text(card.width - textWidth(hint) - 2, 0, hint, { fg: 'accent', bold: true });
  }
}
