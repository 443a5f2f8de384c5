// Paints a menu's items, as a list or as a row, and makes each of them clickable.
import type { Text } from '../../engine/messages.ts';
import { keyLabel } from '../commands.ts';
import { textWidth, truncate } from '../text-width.ts';
import {
  type ButtonItem,
  type FieldItem,
  fileLabel,
  type Item,
  identityOf,
  labelOf,
  type Menu,
  valueLabel,
} from '../widgets/menu.ts';
import { paintTextField } from '../widgets/text-field-painter.ts';
import type { Style } from './cells.ts';
import type { Hotspots } from './hotspots.ts';
import type { MenuCursor } from './menu-cursor.ts';
import { scrollTo } from './painter.ts';
import type { Surface } from './surface.ts';

export interface MenuFrame {
  menu: Menu;
  cursor: MenuCursor;
  focus: number;
  hotspots: Hotspots;
  /** What to say in red, if anything. */
  error: Text | undefined;
  notice: Text | undefined;
}

export function focusStyle(surface: Surface): Style {
  return surface.hasShades
    ? { fg: 'black', bg: 'gold', bold: true }
    : { inverse: true, bold: true };
}

/** Hovering focuses an item, and clicking activates it. */
export function addItemHotspot(surface: Surface, frame: MenuFrame, index: number): void {
  const { menu, cursor, hotspots } = frame;
  hotspots.add(surface, {
    identity: identityOf(menu.items[index]),
    hover: () => cursor.hover(menu, index),
    click: () => cursor.click(menu, index),
  });
}

function paintEntry(box: Surface, entry: string): void {
  box.fill({ bg: 'raised', underline: true });
  const end = paintTextField(box, entry, { underline: true });
  box.putCaret(end, ' ', { inverse: true });
}

function paintValue(box: Surface, frame: MenuFrame, item: FieldItem, style: Style): void {
  const value = box.part({ x: 2, y: 0, width: box.width - 4, height: 1 });
  value.centreText(0, valueLabel(item), style);
  if (item.field.kind === 'text') return;
  for (const [x, glyph, by] of [[0, '‹', -1] as const, [box.width - 1, '›', 1] as const]) {
    box.put(x, 0, glyph, style.bold ? style : { fg: 'muted' });
    const arrow = box.part({ x: x - 1, y: 0, width: 3, height: 1 });
    frame.hotspots.add(arrow, { click: () => frame.cursor.adjust(item, by) });
  }
}

function paintButton(row: Surface, item: ButtonItem, focused: boolean): void {
  const resting: Style = item.disabled ? { fg: 'faint' } : {};
  const style = focused ? focusStyle(row) : resting;
  const aside = item.detail ?? (item.key === undefined ? '' : keyLabel(item.key));
  row.text(2, 0, truncate(item.label, row.width - textWidth(aside) - 5), style);
  row.text(row.width - 2 - textWidth(aside), 0, aside, focused ? style : { fg: 'muted' });
}

function paintItem(row: Surface, frame: MenuFrame, item: Item, focused: boolean): void {
  const style = focused ? focusStyle(row) : {};
  if (focused) row.fill(style);
  if (item.kind === 'button') {
    paintButton(row, item, focused);
    return;
  }
  const width = Math.min(26, row.width >> 1);
  const box = row.part({ x: row.width - width - 2, y: 0, width, height: 1 });
  row.text(2, 0, truncate(labelOf(item), row.width - width - 5), style);
  const valueStyle: Style = focused ? style : { fg: 'cyan' };
  if (focused && frame.cursor.entry !== undefined) paintEntry(box, frame.cursor.entry.text);
  else if (item.kind === 'field') paintValue(box, frame, item, valueStyle);
  else box.centreText(0, fileLabel(item), valueStyle);
}

/** One item a row, scrolled to keep the focus in sight. Returns the first one shown. */
export function paintItemList(list: Surface, frame: MenuFrame): number {
  const { menu, cursor, focus } = frame;
  const total = menu.items.length;
  const visible = Math.min(list.height, total);
  const scroll = scrollTo({ offset: cursor.scroll, focus, visible, total, margin: 1 });
  for (let y = 0; y < visible; y++) {
    const index = scroll + y;
    const row = list.row(y);
    addItemHotspot(row, frame, index);
    paintItem(row, frame, menu.items[index], index === focus);
  }
  paintScrollMarks(list, scroll, total);
  return scroll;
}

export function paintScrollMarks(surface: Surface, scroll: number, total: number): void {
  const right = surface.width - 1;
  if (scroll > 0) surface.put(right, 0, '▲', { fg: 'accent' });
  if (scroll + surface.height < total)
    surface.put(right, surface.height - 1, '▼', { fg: 'accent' });
}

/** The items from `first` on, side by side in the middle of one row. */
export function paintItemRow(
  surface: Surface,
  frame: MenuFrame,
  y: number,
  first: number,
  end?: number,
): void {
  const labels = frame.menu.items.slice(first, end).map((item) => ` ${labelOf(item)} `);
  const total = labels.reduce((sum, label) => sum + textWidth(label), 0);
  const gap = total + 2 * labels.length <= surface.width ? 2 : 0;
  let x = (surface.width - total - gap * (labels.length - 1)) >> 1;
  for (const [offset, label] of labels.entries()) {
    const spot = surface.part({ x, y, width: textWidth(label), height: 1 });
    spot.text(0, 0, label, first + offset === frame.focus ? focusStyle(spot) : {});
    addItemHotspot(spot, frame, first + offset);
    x += spot.width + gap;
  }
}

/** All the items, in as many rows at the bottom as they need. Returns what is left above them. */
export function paintItemsBelow(surface: Surface, frame: MenuFrame): Surface {
  const starts: number[] = [];
  let used = Infinity;
  for (const [index, item] of frame.menu.items.entries()) {
    const width = textWidth(labelOf(item)) + 2;
    if (used + width > surface.width) {
      starts.push(index);
      used = 0;
    }
    used += width;
  }
  const top = surface.height - starts.length;
  for (const [y, first] of starts.entries())
    paintItemRow(surface, frame, top + y, first, starts[y + 1]);
  return surface.part({ x: 0, y: 0, width: surface.width, height: top - 1 });
}
