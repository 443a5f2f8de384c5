// Text for a person, as plain data that can cross a thread or a network. It becomes a string only
// at a screen, in that viewer's language. Programs get it in English.
import parse from 'format-message-parse';

export interface Message {
  /** Names it in catalogues and tests, so it stays the same when the English is reworded. */
  id: string;
  /** The English, in ICU MessageFormat. */
  icu: string;
  values?: MessageValues;
}

/** A plain string is shown as it is, in every language. */
export type Text = string | Message;
export type MessageValues = Readonly<Record<string, Text | number | boolean>>;

/** ICU text by message id. */
export type Catalogue = Readonly<Record<string, string>>;

/** Loads a game's catalogues, by language tag. */
export type Catalogues = Readonly<Record<string, () => Promise<Catalogue>>>;

export interface Language {
  /** Such as `pt-BR`. */
  tag: string;
  /** @internal */
  catalogue: Catalogue;
}

/** `id` and `icu` must be literals, so that `npm run messages` can collect them. */
export function msg(id: string, icu: string, values?: MessageValues): Message {
  return values ? { id, icu, values } : { id, icu };
}

export function isText(value: unknown): value is Text {
  return typeof value === 'string' || typeof Object(value).icu === 'string';
}

/** Makes `build` run once for each key. */
export function cached<T>(build: (key: string) => T): (key: string) => T {
  const known = new Map<string, T>();
  return (key) => {
    if (!known.has(key)) known.set(key, build(key));
    return known.get(key) as T;
  };
}

const parsed = cached((icu) => parse(icu));
const pluralRules = cached((tag) => new Intl.PluralRules(tag));
const ordinalRules = cached((tag) => new Intl.PluralRules(tag, { type: 'ordinal' }));
const decimalMark = cached((tag) => (1.5).toLocaleString(tag)[1]);

/** With no `language` it is English, which mostly does without `Intl`: that is slow to load. */
interface Scope {
  values: MessageValues;
  language: Language | undefined;
  /** What `#` stands for. */
  count?: number;
  needsEveryValue?: boolean;
}

/** `{count, number}` groups the digits, and `{seconds, number, ::.0}` fixes the decimals. */
function formatNumber(
  value: number,
  [, type, style]: parse.Placeholder,
  { language }: Scope,
): string {
  if (type && !style) return value.toLocaleString(language?.tag ?? 'en');
  const decimals = /^::\.(0*)$/.exec(String(style))?.[1].length;
  const digits = decimals === undefined ? String(value) : value.toFixed(decimals);
  return language ? digits.replace('.', () => decimalMark(language.tag)) : digits;
}

function pluralCategory(count: number, type: string | undefined, { language }: Scope): string {
  if (type === 'selectordinal') return ordinalRules(language?.tag ?? 'en').select(count);
  if (language) return pluralRules(language.tag).select(count);
  return count === 1 ? 'one' : 'other';
}

function formatPlaceholder(placeholder: parse.Placeholder, scope: Scope): string {
  const [name, type, style, cases] = placeholder;
  if (scope.needsEveryValue && name !== '#' && !(name in scope.values)) throw new RangeError(name);
  const value = name === '#' ? scope.count : scope.values[name];
  if (type === 'select' && typeof style === 'object') {
    return formatParts(style[Object.hasOwn(style, `${value}`) ? `${value}` : 'other'], scope);
  }
  if (cases) {
    const count = Number(value) - Number(style);
    const chosen = cases[`=${value}`] ?? cases[pluralCategory(count, type, scope)] ?? cases.other;
    return formatParts(chosen, { ...scope, count });
  }
  if (typeof value === 'number') return formatNumber(value, placeholder, scope);
  return typeof value === 'object' ? format(value, scope.language) : String(value);
}

function formatParts(parts: parse.AST, scope: Scope): string {
  let text = '';
  for (const part of parts)
    text += typeof part === 'string' ? part : formatPlaceholder(part, scope);
  return text;
}

/** One from an outside game may be faulty, and a server of another version may send other values. */
function formatTranslation(icu: string, scope: Scope): string | undefined {
  try {
    return formatParts(parsed(icu), { ...scope, needsEveryValue: true });
  } catch {
    return undefined;
  }
}

/** A message that the catalogue lacks is shown in English. */
export function format(text: Text, language: Language | undefined): string {
  if (typeof text === 'string') return text;
  const scope = { values: text.values ?? {}, language };
  const icu = language?.catalogue[text.id];
  const translated = typeof icu === 'string' ? formatTranslation(icu, scope) : undefined;
  return translated ?? formatParts(parsed(text.icu), scope);
}

/** For whatever a program reads: JSON, logs, the bot protocol and the library. */
export function english(text: Text): string {
  return format(text, undefined);
}

/** With the language's decimal mark. */
export function numberText(value: number): Text {
  return msg('number.plain', '{value}', { value });
}

export function percentText(percent: number): Text {
  return msg('number.percent', '{percent}%', { percent });
}

/** "a, b, c" */
export function commaList(items: readonly Text[]): Text {
  if (items.length < 2) return items[0] ?? '';
  // Halves keep a list of any length shallow.
  const [first, rest] = [items.slice(0, items.length >> 1), items.slice(items.length >> 1)];
  return msg('list.comma', '{first}, {rest}', { first: commaList(first), rest: commaList(rest) });
}

/** "a, b or c" */
export function orList(items: readonly Text[]): Text {
  if (items.length < 2) return commaList(items);
  const [others, last] = [commaList(items.slice(0, -1)), items[items.length - 1]];
  return msg('list.or', '{others} or {last}', { others, last });
}

/** "a, b and c" */
export function andList(items: readonly Text[]): Text {
  if (items.length < 2) return commaList(items);
  const [others, last] = [commaList(items.slice(0, -1)), items[items.length - 1]];
  return msg('list.and', '{others} and {last}', { others, last });
}
