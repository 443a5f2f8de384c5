// Paints a menu in each of its layouts, with its help line and key bar.
// The functions that scroll return the first line or item that they showed.

import { clamp } from '../../engine/geometry.ts';
import { keyLabel } from '../commands.ts';
import { t, translate } from '../language.ts';
import type { StatusItem } from '../presenter.ts';
import { padded, textWidth, truncate, widest, wrap } from '../text-width.ts';
import type { Plot, Table } from '../widgets/figures.ts';
import { helpOf, type Item, labelOf, type Menu, type PageSection } from '../widgets/menu.ts';
import type { Style } from './cells.ts';
import { fitsHome, paintHome } from './home-screen.ts';
import { type BarHint, paintKeyBar } from './key-bar.ts';
import { paintLobby } from './lobby-screen.ts';
import { acceptsText } from './menu-cursor.ts';
import { type MenuFrame, paintItemList, paintItemsBelow, paintScrollMarks } from './menu-items.ts';
import { paintPlot, plotHeight } from './plot-painter.ts';
import type { Size, Surface } from './surface.ts';
import { paintTable } from './table-painter.ts';

export const MENU_MINIMUM: Size = { width: 44, height: 12 };
const PAGE_WIDTH = 78;
const LIST_WIDTH = 52;
const SIDE_WIDTH = 24;
const KEY_COLUMN = 19;
const LOW_TABLE = 12;
/** Two for help or an error, and the key bar. */
const FOOTER_ROWS = 3;

interface StyledLine {
  text: string;
  style: Style;
  /** Starts on this line, and covers the blank ones after it. */
  plot?: Plot;
}

function keyTable(rows: NonNullable<PageSection['keys']>): string[] {
  const column = Math.max(KEY_COLUMN, widest(rows.map(({ keys }) => keys)) + 3);
  return rows.map(({ keys, label }) => `  ${padded(keys, column)}${label}`);
}

function plotLines(plot: Plot | undefined): StyledLine[] {
  const length = plot ? plotHeight(plot) : 0;
  return Array.from({ length }, (_, y) => ({ text: '', style: {}, plot: y ? undefined : plot }));
}

function sectionLines(sections: readonly PageSection[], width: number): StyledLine[] {
  const blank: StyledLine = { text: '', style: {} };
  return sections.flatMap(({ heading, paragraphs, keys = [], plot }) => {
    const body = [...paragraphs.map(translate), ...keyTable(keys)].flatMap(
      (paragraph, index, all) => {
        const fixed = paragraph.startsWith('  ');
        const lines = fixed ? paragraph.split('\n') : wrap(paragraph, width);
        const spaced = index > 0 && !(fixed && all[index - 1].startsWith('  '));
        const style: Style = fixed ? { fg: 'cyan' } : {};
        return [...(spaced ? [blank] : []), ...lines.map((text) => ({ text, style }))];
      },
    );
    const title: StyledLine = { text: translate(heading), style: { fg: 'accent', bold: true } };
    return [title, ...body, ...plotLines(plot), blank];
  });
}

function paintSections(body: Surface, frame: MenuFrame, sections: readonly PageSection[]): number {
  const text = paintItemsBelow(body, frame);
  const lines = sectionLines(sections, text.width - 4).slice(0, -1);
  const scroll = clamp(frame.cursor.scroll, 0, Math.max(0, lines.length - text.height));
  for (const [y, line] of lines.slice(scroll, scroll + text.height).entries()) {
    text.text(2, y, line.text, line.style);
  }
  for (const [y, { plot }] of lines.entries()) {
    if (!plot) continue;
    const size = { width: text.width - 4, height: plotHeight(plot) };
    paintPlot(text.part({ x: 2, y: y - scroll, ...size }), plot);
  }
  paintScrollMarks(text, scroll, lines.length);
  return scroll;
}

function paintSide(side: Surface, { card, preview }: Menu): void {
  if (card) {
    side.picture((side.width - card.picture.rows[0].length) >> 1, 0, card.picture);
    for (const [y, line] of wrap(translate(card.blurb), side.width - 2).entries()) {
      side.centreText(7 + y, line, { fg: 'muted' });
    }
  } else if (preview) {
    const x = (side.width - widest(preview)) >> 1;
    for (const [y, line] of preview.entries()) side.text(x, y, line, { fg: 'cyan' });
  }
}

function factRows({ facts = [] }: Menu): number {
  return facts.length > 0 ? facts.length + 1 : 0;
}

function paintFacts(surface: Surface, facts: readonly StatusItem[] = []): void {
  for (const [y, { label, value, colour }] of facts.entries()) {
    const end = surface.text(2, y, label, { fg: 'muted' });
    const shown = truncate(value, surface.width - end - 3);
    surface.text(surface.width - 2 - textWidth(shown), y, shown, { fg: colour, bold: true });
  }
}

function paintFactsAndItems(surface: Surface, frame: MenuFrame): number {
  const leastRows = Math.min(3, frame.menu.items.length);
  paintFacts(surface, frame.menu.facts);
  const y = Math.min(factRows(frame.menu), surface.height - leastRows);
  const list = surface.part({ x: 0, y, width: surface.width, height: surface.height - y });
  list.fill({});
  return paintItemList(list, frame);
}

function itemWidth(item: Item): number {
  const detail = item.kind === 'button' ? (item.detail ?? '') : '';
  return textWidth(labelOf(item)) + textWidth(detail) + 12;
}

function framed(box: Surface, { title, colour = 'accent' }: Menu): Surface {
  return box.frame({ fg: 'faint' }, title, { fg: colour, bold: true });
}

/** It takes the whole window. In a low one, the text gives way to the rows. */
function paintTablePage(surface: Surface, frame: MenuFrame, table: Table): number {
  const { menu, cursor } = frame;
  const focus = cursor.focusedTable(menu) ? -1 : frame.focus;
  const body = paintItemsBelow(framed(surface, menu), { ...frame, focus });
  const lines = menu.text && body.height > LOW_TABLE ? wrap(menu.text, body.width - 2) : [];
  for (const [y, line] of lines.entries()) body.text(1, y, line, { fg: 'muted' });
  const height = body.height - lines.length;
  return paintTable(body.part({ x: 0, y: lines.length, width: body.width, height }), frame, table);
}

function paintPage(surface: Surface, frame: MenuFrame): number {
  const { menu } = frame;
  if (menu.table) return paintTablePage(surface, frame, menu.table);
  const sideRows = menu.card ? 11 : (menu.preview?.length ?? 0);
  const hasSide = sideRows > 0 && surface.width >= PAGE_WIDTH;
  const rows = menu.sections
    ? 40
    : Math.max(factRows(menu) + menu.items.length, hasSide ? sideRows : 0);
  const wanted = Math.max(textWidth(menu.title) + 6, ...menu.items.map(itemWidth));
  const width = hasSide || menu.sections ? PAGE_WIDTH : clamp(wanted, LIST_WIDTH + 2, PAGE_WIDTH);
  const box = surface.part(surface.centred({ width, height: rows + 4 }));
  const inside = framed(box, menu);
  const padding = inside.height >= rows + 2 || menu.sections ? 1 : 0;
  const height = inside.height - (menu.sections ? 1 : 2 * padding);
  const area = { x: 0, y: padding, width: inside.width, height };
  if (menu.sections) return paintSections(inside.part(area), frame, menu.sections);
  if (hasSide) paintSide(inside.part({ ...area, width: SIDE_WIDTH }), menu);
  const x = hasSide ? SIDE_WIDTH : 1;
  return paintFactsAndItems(inside.part({ ...area, x, width: inside.width - x - 1 }), frame);
}

function paintDialog(surface: Surface, frame: MenuFrame): number {
  const { menu } = frame;
  const colour = menu.colour ?? 'accent';
  const factWidths = (menu.facts ?? []).map((f) => textWidth(f.label) + textWidth(f.value) + 9);
  const width = clamp(Math.max(textWidth(menu.title) + 6, ...factWidths), menu.text ? 56 : 36, 72);
  const lines = menu.text ? [...wrap(menu.text, Math.min(width, surface.width) - 6), ''] : [];
  const box = surface.part(
    surface.centred({ width, height: lines.length + factRows(menu) + menu.items.length + 4 }),
  );
  box.fill({ bg: 'panel' });
  const inside = box.frame({ fg: colour });
  inside.centreText(0, menu.title, { fg: colour, bold: true });
  for (const [y, line] of lines.entries()) inside.centreText(2 + y, line);
  const top = 2 + lines.length;
  const area = { x: 0, y: top, width: inside.width, height: inside.height - top };
  return paintFactsAndItems(inside.part(area), frame);
}

function keyHints({ menu, cursor, focus }: MenuFrame): BarHint[] {
  const item = menu.items[focus];
  const hint = (keys: string, label: string): BarHint => ({ keys: keyLabel(keys), label });
  const choose = t('hint.choose', 'Choose');
  if (cursor.entry !== undefined)
    return [hint('enter', t('hint.accept', 'Accept')), hint('escape', t('hint.cancel', 'Cancel'))];
  if (menu.layout === 'home') return [hint('←↑↓→', choose), hint('enter', t('hint.open', 'Open'))];
  const hints = [
    hint(menu.table ? '←↑↓→' : '↑↓', menu.sections ? t('hint.scroll', 'Scroll') : choose),
  ];
  if (menu.table) hints.push(hint('tab', t('hint.buttons', 'Buttons')));
  if (item.kind === 'button') hints.push(hint('enter', t('hint.select', 'Select')));
  if (item.kind === 'field' && item.field.kind !== 'text')
    hints.push(hint('←→', t('hint.change', 'Change')));
  if (item.kind === 'file') hints.push(hint('enter', t('hint.typePath', 'Type a path')));
  else if (acceptsText(item) && !('isLive' in item))
    hints.push(hint('enter', t('hint.type', 'Type')));
  const hasBack = menu.items.some((each) => each.kind === 'button' && each.key === 'escape');
  return hasBack ? [...hints, hint('escape', t('menu.back', 'Back'))] : hints;
}

function paintFooter(screen: Surface, frame: MenuFrame): void {
  const { menu, cursor, focus, error, notice, hotspots } = frame;
  const table = cursor.focusedTable(menu);
  const help = table ? cursor.table.helpIn(table) : helpOf(menu.items[focus]);
  const text = error ?? notice ?? help;
  const lines = wrap(translate(text), screen.width - 2).slice(0, 2);
  const rows = menu.layout === 'dialog' ? lines.length : 2;
  const { width, height } = screen;
  const note = screen.part({ x: 0, y: height - 1 - rows, width, height: rows });
  note.fill({ bg: 'ground' });
  for (const [y, line] of lines.entries())
    note.centreText(y, line, { fg: error ? 'bad' : 'muted' });
  const sound = { keys: 'm', label: t('hint.sound', 'Sound') };
  const focused = menu.items[focus];
  const isTyping = cursor.entry !== undefined || (focused.kind === 'field' && focused.takesTyping);
  const trailing = isTyping ? [] : [sound, { keys: 'q', label: t('menu.quit', 'Quit') }];
  paintKeyBar(screen, hotspots, keyHints(frame), trailing);
}

/** Where the cards do not fit, the home page is a plain list. */
export function fitted(menu: Menu, { width, height }: Size): Menu {
  const isList = menu.layout === 'home' && !fitsHome(menu, { width, height: height - FOOTER_ROWS });
  return isList ? { ...menu, layout: 'page' } : menu;
}

export function paintMenu(screen: Surface, frame: MenuFrame): number | undefined {
  const { width, height } = screen;
  const body = screen.part({ x: 0, y: 0, width, height: height - FOOTER_ROWS });
  const painters = { home: paintHome, page: paintPage, dialog: paintDialog, lobby: paintLobby };
  const scroll = painters[frame.menu.layout](body, frame);
  paintFooter(screen, frame);
  return scroll;
}
