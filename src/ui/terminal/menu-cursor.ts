// The keyboard and the mouse in one menu: the focused item, the scroll and any half-typed value.

import { clamp } from '../../engine/geometry.ts';
import type { ReadBeside } from '../../engine/options.ts';
import { plainLine } from '../../engine/text.ts';
import { directionOf, isPrintable, type Key } from '../commands.ts';
import type { Navigator } from '../shell/navigator.ts';
import type { Table } from '../widgets/figures.ts';
import {
  dropTargetOf,
  type FieldItem,
  type FileItem,
  homeRows,
  type Item,
  identityOf,
  type Menu,
  stepped,
} from '../widgets/menu.ts';
import { TextFieldModel } from '../widgets/text-field.ts';
import { TableCursor } from './table-cursor.ts';

/** Throws `InputError` if the file is missing or too large. */
export type ReadFile = (
  path: string,
  maxBytes: number,
) => { bytes: Uint8Array; readBeside?: ReadBeside };

const LONGEST_ENTRY = 1000;
const SCROLL_KEYS: Readonly<Record<string, number>> = {
  up: -1,
  down: 1,
  'wheel-up': -3,
  'wheel-down': 3,
  'page-up': -10,
  'page-down': 10,
  home: -Infinity,
  end: Infinity,
};

/** A terminal pastes the path of a file that is dropped on it, quoted or escaped as for a shell. */
function droppedPath(pasted: string): string | undefined {
  const text = pasted.trim();
  const path = /^(['"])(.*)\1$/.exec(text)?.[2];
  if (path === undefined && text.startsWith('/')) return text.replace(/\\(.)/g, '$1');
  return /^(\/|[a-z]:\\)/i.test(path ?? text) ? (path ?? text) : undefined;
}

export function acceptsText(item: Item): item is FieldItem | FileItem {
  if (item.kind !== 'field') return item.kind === 'file';
  return item.field.kind === 'choice'
    ? Boolean(item.field.parseOther)
    : item.field.kind !== 'toggle';
}

export class MenuCursor {
  private focus = 0;
  private focusedIdentity: string | undefined;
  /** The first line or item in sight. */
  scroll = 0;
  entry: TextFieldModel | undefined;
  readonly table = new TableCursor();

  constructor(
    private readonly nav: Navigator,
    private readonly readFile: ReadFile,
  ) {}

  /** The focus follows its item, since a menu may have gained or lost others meanwhile. */
  focusIn({ items }: Menu): number {
    const index = clamp(this.focus, 0, items.length - 1);
    const isFocused = (item: Item): boolean => identityOf(item) === this.focusedIdentity;
    const moved = isFocused(items[index]) ? index : items.findIndex(isFocused);
    return moved < 0 ? index : moved;
  }

  scrollTo(first: number): void {
    this.scroll = first;
  }

  hover(menu: Menu, index: number): void {
    if (this.entry !== undefined) return;
    this.focus = index;
    this.noteFocus(menu);
    this.table.hasFocus = false;
  }

  click(menu: Menu, index: number): void {
    this.entry = undefined;
    this.hover(menu, index);
    this.activate(menu.items[index]);
  }

  /** The menu's table, while the focus is in it. */
  focusedTable({ table }: Menu): Table | undefined {
    return this.table.hasFocus ? table : undefined;
  }

  openHeading(table: Table): void {
    const { open } = this.table.headingIn(table);
    if (open) this.nav.attempt(open);
  }

  key(menu: Menu, key: Key): void {
    this.focus = this.focusIn(menu);
    this.press(menu, key);
    this.noteFocus(menu);
  }

  private noteFocus(menu: Menu): void {
    const item = menu.items.at(this.focus);
    this.focusedIdentity = item && identityOf(item);
  }

  private press(menu: Menu, key: Key): void {
    const item = menu.items[this.focus];
    const bound = menu.items.find((other) => other.kind === 'button' && other.key === key);
    const isLive = item.kind === 'field' && item.isLive === true;
    if (isLive && this.search(menu, item, key)) return;
    if (this.entry !== undefined && acceptsText(item)) this.edit(item, this.entry, key);
    else if (item.kind === 'field' && item.takesTyping && isPrintable(key)) this.startEntry(key);
    else if (key === directionOf(key)) this.navigate(menu, key);
    else if (key === 'enter' || key === 'space') this.select(menu);
    else if (bound) this.activate(bound);
    else if (item.kind === 'field' && item.field.kind === 'number' && /^\d$/.test(key)) {
      this.startEntry(key);
    } else if (!this.navigate(menu, key)) this.everywhere(key);
  }

  /** Pasting into a field that takes typing needs no Enter first. */
  paste(text: string): void {
    const menu = this.nav.menu();
    const target = dropTargetOf(menu);
    const path = this.isReadyForDrop(menu) ? droppedPath(text) : undefined;
    if (target && path) {
      this.nav.attempt(() => this.commit(target, path));
      return;
    }
    if (menu) this.pasteText(menu, text);
  }

  private pasteText(menu: Menu, text: string): void {
    const item = menu.items[this.focusIn(menu)];
    const field = item.kind === 'field' ? item : undefined;
    const list = menu.items.find((other): other is FieldItem => 'hasLines' in other);
    const isTyping = this.entry !== undefined || (field?.takesTyping && field !== list);
    if (list && (/[\r\n]./.test(text.trim()) || !isTyping)) {
      this.nav.attempt(() => list.set(`${list.value}${text.replace(/\r\n?/g, '\n')}\n`));
      // An open line would hide the count, which is the only sign that the paste arrived.
      if (field === list && this.entry?.text === '') this.entry = undefined;
    } else if (field?.isLive) field.set(plainLine(`${field.value}${text}`).slice(0, LONGEST_ENTRY));
    else {
      if (field?.takesTyping && !this.entry) this.startEntry('');
      this.entry?.type(text);
    }
  }

  private select(menu: Menu): void {
    const table = this.focusedTable(menu);
    if (table) this.openHeading(table);
    else this.activate(menu.items[this.focus]);
  }

  private activate(item: Item): void {
    if (item.kind === 'button') {
      if (!item.disabled) this.nav.attempt(item.run);
    } else if (acceptsText(item)) {
      if (item.kind === 'field' && item.isLive) return;
      this.startEntry(
        item.kind === 'field' && item.field.kind === 'text' && !item.hasLines
          ? String(item.value)
          : '',
      );
    } else {
      this.adjust(item, 1);
    }
  }

  adjust(item: FieldItem, by: 1 | -1): void {
    this.entry = undefined;
    this.nav.attempt(() => item.set(stepped(item, by)));
  }

  /** A live field has no entry to commit, so the arrows go straight on to what it has found. */
  private search({ items }: Menu, item: FieldItem, key: Key): boolean {
    const text = new TextFieldModel(LONGEST_ENTRY);
    text.set(String(item.value));
    if (key === 'enter') {
      const found = items.find((other) => other.kind === 'button' && other.primary);
      if (found) this.activate(found);
      else this.focus++;
    } else if (text.key(key)) item.set(text.text);
    else return false;
    return true;
  }

  private startEntry(text: string): void {
    this.entry = new TextFieldModel(LONGEST_ENTRY);
    this.entry.set(text);
  }

  /** Nothing is being typed, or only the path of a file is being asked for. */
  private isReadyForDrop(menu: Menu | undefined): boolean {
    if (!this.entry) return true;
    return this.entry.text === '' && menu?.items[this.focusIn(menu)].kind === 'file';
  }

  private everywhere(key: Key): void {
    if (key === 'q') this.nav.quit();
    if (key === 'm') this.nav.preferences.toggleSound();
  }

  /** Letters steer too, but only if no item has taken them. */
  private navigate(menu: Menu, key: Key): boolean {
    const direction = directionOf(key) ?? { tab: 'down', 'shift-tab': 'up' }[key] ?? key;
    if (direction === 'left' || direction === 'right') {
      this.across(menu, direction === 'right' ? 1 : -1);
      return true;
    }
    if (!(direction in SCROLL_KEYS)) return false;
    this.along(menu, SCROLL_KEYS[direction], key.endsWith('tab'));
    return true;
  }

  private across(menu: Menu, by: 1 | -1): void {
    const item = menu.items[this.focus];
    const table = this.focusedTable(menu);
    if (table) this.table.move(table, 0, by);
    else if (item.kind === 'field') this.adjust(item, by);
    else if (menu.layout === 'home' || menu.sections || menu.table) this.step(menu, by);
  }

  private along(menu: Menu, by: number, isTab: boolean): void {
    if (isTab) this.tab(menu, by);
    else if (menu.table) this.table.move(menu.table, by, 0);
    else if (menu.sections) this.scroll += by;
    else if (menu.layout === 'home') this.changeRow(menu, Math.sign(by));
    else if (Math.abs(by) === 1) this.step(menu, by);
    else this.focus = clamp(this.focus + by, 0, menu.items.length - 1);
  }

  /** A game's daily game stands under its card. */
  private changeRow(menu: Menu, by: number): void {
    const rows = homeRows(menu).filter((row) => row.length > 0);
    const item = menu.items[this.focus];
    const from = rows.findIndex((row) => row.includes(item));
    const to = (from + by + rows.length) % rows.length;
    const column = from < 2 && to < 2 ? rows[from].indexOf(item) : 0;
    this.focus = menu.items.indexOf(rows[to][column]);
  }

  /** A table has its turn between the last item and the first. */
  private tab(menu: Menu, by: number): void {
    const next = this.focus + by;
    if (this.focusedTable(menu)) this.hover(menu, by > 0 ? 0 : menu.items.length - 1);
    else if (menu.table && !menu.items[next]) this.table.hasFocus = true;
    else this.step(menu, by);
  }

  private step({ items }: Menu, by: number): void {
    this.focus = (this.focus + by + items.length) % items.length;
  }

  private edit(item: FieldItem | FileItem, entry: TextFieldModel, key: Key): void {
    if (key === 'escape') this.entry = undefined;
    else if (key === 'enter') this.nav.attempt(() => this.commit(item, entry.text));
    else entry.key(key);
  }

  /** A refused value stays on the line, to be corrected. */
  private commit(item: FieldItem | FileItem, entry: string): void | Promise<void> {
    if (item.kind === 'file' && entry !== '') {
      const { bytes, readBeside } = this.readFile(entry, item.field.maxBytes);
      const loading = item.load(entry, bytes, readBeside);
      return loading.then(() => {
        this.entry = undefined;
      });
    }
    if (item.kind === 'field' && item.hasLines) item.set(`${item.value}${entry}\n`);
    else if (item.kind === 'field' && (entry !== '' || item.field.kind === 'text')) item.set(entry);
    this.entry = undefined;
    if (item.kind === 'file') return item.clear?.();
  }
}
