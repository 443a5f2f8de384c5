// Turns any view into blocks that a person can read: values, grids, tables and groups of them.
// A view is data, so every string that leaves here is one plain line.
import { isRecord } from '../../../engine/parse.ts';
import { capitalised, plainLine } from '../../../engine/text.ts';
import { t } from '../../language.ts';

export type Block = { label: string } & (
  | { kind: 'value'; text: string }
  | { kind: 'grid'; rows: string[][] }
  | { kind: 'table'; headings: string[]; rows: string[][] }
  | { kind: 'group'; blocks: Block[] }
);

const MOST_ITEMS = 500;
const MOST_DEPTH = 6;
const MOST_GRID_CELLS = 10_000;
const LONGEST_TEXT = 2000;
const LONGEST_CELL = 4;
const MOST_TABLE_COLUMNS = 5;
const NOTHING = '–';
const BOARD_KEY = /^(board|cells|grid|squares|tiles)$/;

function isScalar(value: unknown): boolean {
  return typeof value !== 'object' || value === null;
}

/** "cardsLeft" and "cards_left" become "cards left". */
export function spaced(key: string): string {
  const words = key.replace(
    /(\p{Ll})(\p{Lu})/gu,
    (_, end, start) => `${end} ${start.toLowerCase()}`,
  );
  return plainLine(words.replaceAll('_', ' '));
}

/** Any value on one line. */
export function inline(value: unknown): string {
  if (value === null || value === undefined || value === '') return NOTHING;
  if (typeof value === 'boolean') return value ? t('plain.yes', 'yes') : t('plain.no', 'no');
  if (typeof value === 'number') return String(Number.isInteger(value) ? value : +value.toFixed(3));
  const nested = (item: unknown): string => (isScalar(item) ? inline(item) : `(${inline(item)})`);
  const text = isScalar(value) ? plainLine(String(value)) : partsOf(value, nested).join(', ');
  return text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text || NOTHING;
}

function partsOf(value: object, show: (item: unknown) => string): string[] {
  if (Array.isArray(value)) return value.map(show);
  return Object.entries(value).map(([key, item]) => `${spaced(key)} ${show(item)}`);
}

/** Empty for a cell that holds nothing. */
function cellText(value: unknown): string {
  if (value === true) return '●';
  const isEmpty = value === false || value === null || value === undefined || value === '.';
  return isEmpty ? '' : plainLine(String(value)).trim();
}

function isDrawing(items: unknown[]): items is string[] {
  // Three names of one length are not a picture.
  const isRow = (item: unknown): boolean =>
    typeof item === 'string' && !/\p{Lu}\p{Ll}{2}|\p{Ll}{3}/u.test(item);
  return items.length > 2 && items.every(isRow) && String(items[0]).length > 2;
}

/** Its rows, if an array holds rows or is a board that is stored row after row. */
function rowsOf(items: unknown[], key: string, owner: unknown): unknown[][] | undefined {
  if (items.every(Array.isArray)) return items;
  if (isDrawing(items)) return items.map((row) => [...row]);
  const { width, height } = isRecord(owner) ? owner : { width: undefined, height: undefined };
  const isSized = Number(width) * Number(height) === items.length;
  if (!isSized && !BOARD_KEY.test(key)) return undefined;
  const across = Number(width ?? Math.sqrt(items.length));
  if (!Number.isInteger(across) || across < 1 || items.length % across !== 0) return undefined;
  const starts = Array.from({ length: items.length / across }, (_, y) => y * across);
  return starts.map((start) => items.slice(start, start + across));
}

function gridOf(items: unknown[], key: string, owner: unknown): string[][] | undefined {
  const rows = rowsOf(items, key, owner);
  const width = rows?.[0].length ?? 0;
  if (!rows || rows.length < 2 || width < 2 || rows.length * width > MOST_GRID_CELLS) {
    return undefined;
  }
  if (!rows.every((row) => row.length === width && row.every(isScalar))) return undefined;
  const cells = rows.map((row) => row.map(cellText));
  return cells.every((row) => row.every((cell) => cell.length <= LONGEST_CELL)) ? cells : undefined;
}

/** The keys of records that are flat and few enough to stand in columns. */
function columnsOf(items: unknown[]): string[] | undefined {
  if (!items.every((item) => isRecord(item) && Object.values(item).every(isScalar)))
    return undefined;
  const keys = [...new Set(items.flatMap((item) => Object.keys(Object(item))))];
  return keys.length > 0 && keys.length <= MOST_TABLE_COLUMNS ? keys : undefined;
}

function moreText(count: number): string {
  return t('plain.more', '{count} more', { count });
}

function childBlocks(owner: object, depth: number): Block[] {
  const entries = Object.entries(owner).filter(([, value]) => value !== undefined);
  const blocks = entries.slice(0, MOST_ITEMS).map(([key, value]) => {
    const name = Array.isArray(owner) ? String(Number(key) + 1) : key;
    return blockOf(name, value, owner, depth);
  });
  const hidden = entries.length - blocks.length;
  return hidden > 0 ? [...blocks, { kind: 'value', label: '…', text: moreText(hidden) }] : blocks;
}

function blockOf(key: string, value: unknown, owner: unknown, depth: number): Block {
  const label = capitalised(spaced(key));
  const members = isScalar(value) ? [] : Object.values(Object(value));
  const asValue = (): Block => ({ kind: 'value', label, text: inline(value) });
  if (members.length === 0 || depth >= MOST_DEPTH) return asValue();
  if (Array.isArray(value)) {
    const rows = gridOf(value, key, owner);
    if (rows) return { kind: 'grid', label, rows };
    const keys = value.length <= MOST_ITEMS && columnsOf(value);
    if (keys) {
      const headings = keys.map((name) => capitalised(spaced(name)));
      const cells = value.map((item) => keys.map((name) => inline(item[name])));
      return { kind: 'table', label, headings, rows: cells };
    }
  }
  const isBrief = members.every(isScalar) && (Array.isArray(value) || members.length <= 2);
  if (isBrief) return asValue();
  return { kind: 'group', label, blocks: childBlocks(Object(value), depth + 1) };
}

export function outline(view: unknown): Block[] {
  return isRecord(view) ? childBlocks(view, 0) : [blockOf('', view, undefined, 0)];
}
