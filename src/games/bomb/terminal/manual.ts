import { keyLabel } from '../../../ui/commands.ts';
import { t } from '../../../ui/language.ts';
import type { Style } from '../../../ui/terminal/cells.ts';
import type { Surface } from '../../../ui/terminal/surface.ts';
import { textWidth } from '../../../ui/text-width.ts';
import type { Chapter } from '../manual/printed.ts';
import { rowsOf, type TextRow, type TextRun } from '../manual/text.ts';
import { type ManualScene, type ManualTarget, splitAtMatches } from '../presenter/manual.ts';
import { columns, type PaintContext, panel, rows } from './panel.ts';

const NARROWEST_COLUMN = 36;
const COLUMN_GAP = 3;

const STYLES: Readonly<Record<TextRun['kind'], Style>> = {
  title: { bold: true },
  aside: { fg: 'muted' },
  label: { fg: 'accent' },
  rule: {},
  answer: { bold: true },
};
const OPEN_TITLE: Style = { fg: 'accent', bold: true, inverse: true };
const MATCH: Style = { fg: 'cyan', bold: true, inverse: true };

interface Page {
  chapter: Chapter;
  lines: TextRow[];
}

interface Placed extends Page {
  column: number;
  y: number;
}

/** Fills one column after another with whole pages, and leaves out those that do not fit. */
function place(pages: Page[], columnCount: number, height: number): Placed[] {
  const placed: Placed[] = [];
  let [column, y] = [0, 0];
  for (const page of pages) {
    if (y > 0 && y + page.lines.length > height) [column, y] = [column + 1, 0];
    if (column === columnCount) break;
    placed.push({ ...page, column, y });
    y += page.lines.length + 1;
  }
  return placed;
}

function paintPage(area: Surface, { chapter, lines }: Page, { page, query }: ManualScene): void {
  lines.forEach((line, y) => {
    let x = 0;
    for (const { text, kind } of line) {
      const style = kind === 'title' && chapter.name === page ? OPEN_TITLE : STYLES[kind];
      splitAtMatches(text, query).forEach((part, index) => {
        x = area.text(x, y, part, index % 2 === 1 ? MATCH : style);
      });
    }
  });
}

/** The whole manual if it fits; otherwise from the open page on. */
function paintPages(area: Surface, { scene: { manual }, mark }: PaintContext): void {
  const count = Math.max(1, Math.floor(area.width / NARROWEST_COLUMN));
  const pitch = Math.floor((area.width + COLUMN_GAP) / count);
  const width = pitch - COLUMN_GAP;
  // A reader cannot see the bomb, and a search may have matched how a module looks.
  const wantsLooks = count > 1 || Boolean(manual.query);
  const pages = manual.chapters.map((chapter) => {
    const full = wantsLooks ? rowsOf(chapter, width, 'full') : undefined;
    const lines = full && full.length <= area.height ? full : rowsOf(chapter, width, 'brief');
    return { chapter, lines };
  });
  const open = pages.findIndex(({ chapter }) => chapter.name === manual.page);
  const whole = place(pages, count, area.height);
  const shown =
    whole.length === pages.length ? whole : place(pages.slice(open), count, area.height);
  for (const page of shown) {
    const part = rows(columns(area, page.column * pitch, width), page.y, page.lines.length);
    paintPage(part, page, manual);
    mark(part, { kind: 'page', name: page.chapter.name });
  }
}

function paintFoot(foot: Surface, { scene, mark }: PaintContext): void {
  const { chapters, page, query } = scene.manual;
  let x = 2;
  const label = (text: string, target?: ManualTarget): void => {
    if (target) mark(columns(foot, x, textWidth(text)), target);
    x = foot.text(x, 0, text, { fg: target ? 'accent' : 'muted' });
  };
  const open = chapters.findIndex(({ name }) => name === page);
  if (chapters.length > 0) {
    label(' ← ', { kind: 'page', name: chapters[(open || chapters.length) - 1].name });
    label(`${open + 1}/${chapters.length}`);
    label(' → ', { kind: 'page', name: chapters[(open + 1) % chapters.length].name });
  }
  const hint =
    query === null
      ? ` / ${t('bomb.search', 'Search')} `
      : ` ${keyLabel('enter')} ${t('bomb.search.done', 'Done')} `;
  x = foot.width - textWidth(hint) - 2;
  label(hint, { kind: 'search', query: query === null ? '' : null });
}

export function paintManual(area: Surface, painting: PaintContext): void {
  const { chapters, query } = painting.scene.manual;
  if (chapters.length === 0 && query === null) return;
  const inside =
    query === null
      ? panel(area, t('bomb.manual', 'Manual'))
      : panel(area, t('bomb.search.query', 'Search: {query}', { query: `${query}_` }), {
          fg: 'cyan',
        });
  if (chapters.length > 0) paintPages(inside, painting);
  else inside.text(0, 0, t('bomb.search.nothing', 'No page has that.'));
  paintFoot(rows(area, area.height - 1), painting);
}
