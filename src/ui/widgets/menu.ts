// Every screen but a board, as data: a page is a function that returns a `Menu`.
// The terminal and the browser each draw menus once, for all pages and games.

import { clamp } from '../../engine/geometry.ts';
import { percentText, type Text } from '../../engine/messages.ts';
import type { FileField, OptionValue, ReadBeside, ValueField } from '../../engine/options.ts';
import type { Section } from '../../engine/text.ts';
import type { Invitation } from '../../runtime/drivers/driver.ts';
import { describeValue } from '../../storage/record-text.ts';
import type { Card } from '../card.ts';
import type { Key } from '../commands.ts';
import type { Editor, EditorProps } from '../editor.ts';
import { t, translate } from '../language.ts';
import type { Colour } from '../palette.ts';
import type { StatusItem } from '../presenter.ts';
import type { Plot, Table } from './figures.ts';

export interface ButtonItem {
  kind: 'button';
  label: string;
  help?: string;
  /** Stands at the right, which makes the button a row of a table. */
  detail?: string;
  /** Runs it from anywhere in the menu. */
  key?: Key;
  disabled?: boolean;
  /** The one that most players want. */
  primary?: boolean;
  /** Drawn as a game's card where there is room. */
  card?: Card;
  /** On the home page: it starts this game's daily game. `short` is a label for under its card. */
  daily?: { card: Card; short: string; isDone: boolean };
  /** On the home page: it carries on an unfinished game. */
  resumes?: boolean;
  /** On a terminal's home page: it stands in the top corner, since the last row is full. */
  inCorner?: boolean;
  run(): void | Promise<void>;
}

export interface FieldItem {
  kind: 'field';
  field: ValueField;
  value: OptionValue;
  /** While it has the focus, letters are typed into it and are not shortcuts. */
  takesTyping?: boolean;
  /** It is set at every key, as a search is. */
  isLive?: boolean;
  /** Its text has several lines. A terminal adds one at a time, and takes a paste anywhere. */
  hasLines?: boolean;
  /** Throws `InputError`. */
  set(raw: OptionValue): void | Promise<void>;
}

export interface FileItem {
  kind: 'file';
  field: Omit<FileField, 'read'>;
  /** Of the file now chosen. */
  name: string | undefined;
  load(name: string, bytes: Uint8Array, readBeside?: ReadBeside): Promise<void>;
  clear?(): void | Promise<void>;
}

export type Item = ButtonItem | FieldItem | FileItem;

export interface RosterEntry {
  name: string;
  seat: number | null;
  /** Such as "host, you". */
  note: string;
  isMe: boolean;
}

export interface Roster {
  count: string;
  entries: RosterEntry[];
}

export type LobbyDisplay = Invitation & Roster & { status: string; summary?: Text };

export interface PageSection extends Section {
  /** A table under the paragraphs. Each screen lines it up. */
  keys?: { keys: string; label: string }[];
  plot?: Plot;
}

export interface Menu {
  /** A dialog lies over the game. */
  layout: 'home' | 'page' | 'dialog' | 'lobby';
  title: string;
  colour?: Colour;
  card?: Card;
  /** A sentence or two under a dialog's title, or over a table. */
  text?: string;
  /** Set on a game's results. */
  ending?: 'won' | 'lost';
  /** On the home page, beside the daily games. */
  streak?: string;
  facts?: StatusItem[];
  sections?: PageSection[];
  /** Fills a page that has no sections, and only buttons for items. */
  table?: Table;
  /** The sections may be long, so the items stand above them where they would scroll away. */
  itemsFirst?: boolean;
  preview?: string[];
  lobby?: LobbyDisplay;
  /** Why the choices as they stand cannot be played. */
  problem?: Text;
  items: Item[];
  /** Takes a dropped file, on a page that shows no file field. */
  dropTarget?: FileItem;
  /** Takes the whole page, in a browser. */
  editor?: { Editor: Editor; props: EditorProps };
}

/** Built afresh for each frame, so it is never stale. */
export type Page = () => Menu;

export function button(
  label: string,
  run: ButtonItem['run'],
  more: Partial<ButtonItem> = {},
): ButtonItem {
  return { kind: 'button', label, run, ...more };
}

export function backButton(nav: { back(): void }): ButtonItem {
  return button(t('menu.back', 'Back'), () => nav.back(), { key: 'escape' });
}

export function valueItem(field: ValueField, value: OptionValue, set: FieldItem['set']): FieldItem {
  return { kind: 'field', field, value, set };
}

/** `sections` is asked for each frame, since the language can change. */
export function readingPage(
  nav: { back(): void },
  title: Text,
  sections: () => PageSection[],
): Page {
  return () => ({
    layout: 'page',
    title: translate(title),
    sections: sections(),
    items: [backButton(nav)],
  });
}

export function cardsOf({ items }: Menu): Card[] {
  return items.flatMap((item) => (item.kind === 'button' && item.card) || []);
}

const HOME_ROWS = ['cards', 'dailies', 'unfinished', 'links', 'corner'] as const;

function homeRowOf(item: Item): (typeof HOME_ROWS)[number] {
  if (item.kind !== 'button') return 'links';
  if (item.card) return 'cards';
  if (item.daily) return 'dailies';
  if (item.inCorner) return 'corner';
  return item.resumes ? 'unfinished' : 'links';
}

/** The home page's items: the cards, the daily games, those to continue, links, and the corner. */
export function homeRows({ items }: Menu): Item[][] {
  return HOME_ROWS.map((row) => items.filter((item) => homeRowOf(item) === row));
}

export function dropTargetOf(menu: Menu | undefined): FileItem | undefined {
  return menu?.dropTarget ?? menu?.items.find((item) => item.kind === 'file');
}

/** What tells an item from its neighbours, while others come and go around it. */
export function identityOf(item: Item): string {
  return item.kind === 'button' ? `button ${item.key ?? item.label}` : `field ${item.field.key}`;
}

export function labelOf(item: Item): string {
  return item.kind === 'button' ? item.label : translate(item.field.label);
}

export function helpOf(item: Item): string {
  if (item.kind === 'button') return item.help ?? '';
  const choices = item.kind === 'field' && item.field.kind === 'choice' ? item.field.choices : [];
  const chosen = choices.find(({ value }) => 'value' in item && value === item.value);
  return translate(chosen?.help ?? item.field.help);
}

export function fileLabel({ name }: FileItem): string {
  return name ?? t('field.chooseFile', 'Choose a file…');
}

export function valueLabel({ field, value, hasLines }: FieldItem): string {
  if (hasLines) {
    const count = String(value)
      .split('\n')
      .filter((line) => line.trim() !== '').length;
    return t('field.lines', '{count, plural, =0 {Paste or type} one {# line} other {# lines}}', {
      count,
    });
  }
  if (field.kind === 'number' && field.unit) {
    if (field.unit === '%') return translate(percentText(Number(value)));
    const unit = translate(field.unit);
    return `${translate(describeValue(field, value))}${/^[%×]/.test(unit) ? '' : ' '}${unit}`;
  }
  return translate(describeValue(field, value));
}

/** The value one step up or down. Choices go round. */
export function stepped({ field, value }: FieldItem, by: 1 | -1): OptionValue {
  switch (field.kind) {
    case 'choice': {
      const { choices } = field;
      const index = choices.findIndex((choice) => choice.value === value);
      return choices[(index + by + choices.length) % choices.length].value;
    }
    case 'toggle':
      return !value;
    case 'number': {
      const next = Number(value) + by * (field.step ?? 1);
      return clamp(Number(next.toFixed(6)), field.min, field.max);
    }
    case 'text':
      return value;
  }
}
