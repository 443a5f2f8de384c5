import type { Surface } from '../../../ui/terminal/surface.ts';
import { wrap } from '../../../ui/terminal/width.ts';
import type { Chapter } from '../modules/index.ts';
import { type Painting, panel, rows } from './panel.ts';

const LABEL_WIDTH = '#0  '.length;

function heightOf({ layout, entries }: Chapter, width: number): number {
  if (layout === 'across') return 3;
  return 1 + entries.flatMap(({ send }) => wrap(send, width - LABEL_WIDTH)).length;
}

function paintAcross(area: Surface, { entries }: Chapter): void {
  let x = 0;
  for (const { when, send } of entries) {
    area.text(x, 1, when, { fg: 'muted' });
    area.text(x, 2, send, { bold: true });
    x += Math.max(when.length, send.length) + 2;
  }
}

function paintDown(area: Surface, { entries }: Chapter): void {
  let y = 1;
  for (const { when, send } of entries) {
    area.text(0, y, when, { fg: 'muted' });
    for (const line of wrap(send, area.width - LABEL_WIDTH)) area.text(LABEL_WIDTH, y++, line);
  }
}

function paintChapter(area: Surface, chapter: Chapter, isOpen: boolean): void {
  const style = isOpen ? ({ fg: 'accent', bold: true, inverse: true } as const) : { bold: true };
  area.text(area.text(0, 0, chapter.title, style), 0, `: ${chapter.task}`, { fg: 'muted' });
  if (chapter.layout === 'across') paintAcross(area, chapter);
  else paintDown(area, chapter);
}

/** The whole manual if it fits; otherwise from the open page on. */
export function paintManual(area: Surface, { scene, mark }: Painting): void {
  const inside = panel(area, 'Manual');
  const needed = scene.manual.reduce((sum, page) => sum + heightOf(page, inside.width) + 1, -1);
  const open = scene.manual.findIndex(({ name }) => name === scene.page);
  let y = 0;
  for (const chapter of scene.manual.slice(needed <= inside.height ? 0 : open)) {
    const page = rows(inside, y, heightOf(chapter, inside.width));
    if (y + page.height > inside.height) break;
    paintChapter(page, chapter, chapter.name === scene.page);
    mark(page, { kind: 'page', name: chapter.name });
    y += page.height + 1;
  }
}
