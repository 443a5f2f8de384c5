// Tests name text by its message id, so that rewording a sentence breaks none of them.
import parse from 'format-message-parse';
import { collectMessages } from '../../scripts/messages.js';
import { english } from '../../src/engine/messages.ts';

export const { catalogue: ENGLISH } = collectMessages();

function icuOf(id) {
  if (id in ENGLISH) return ENGLISH[id];
  throw new Error(`There is no message ${id}.`);
}

/** The English of a message. Give every value. */
export function words(id, values = {}) {
  return english({ id, icu: icuOf(id), values });
}

/** Any run of spaces will do, and so will a line break with a frame around it. */
function literally(text) {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replace(/\s+/g, '[\\s│|]+');
}

function partSource(part, values, count) {
  if (typeof part === 'string') return literally(part);
  const [name, type, style, plurals] = part;
  const value = name === '#' ? count : values[name];
  const cases = type === 'select' ? style : plurals;
  if (!cases && value instanceof RegExp) return `(?:${value.source})`;
  if (!cases && value === undefined) return '[^\\n]*?';
  if (!cases)
    return literally(
      english({ id: '', icu: `{x${style ? `, ${type}, ${style}` : ''}}`, values: { x: value } }),
    );
  const named = cases[plurals ? `=${value}` : value] ?? (plurals && value === 1 && cases.one);
  const isOpen = value === undefined || value instanceof RegExp;
  const branches = isOpen ? Object.values(cases) : [named || cases.other];
  return `(?:${branches.map((parts) => sourceOf(parts, values, value)).join('|')})`;
}

function sourceOf(parts, values, count) {
  return parts.map((part) => partSource(part, values, count)).join('');
}

/** Matches a message, even when wrapped. A value may be a pattern, and one left out is anything. */
export function pattern(id, values = {}) {
  return new RegExp(sourceOf(parse(icuOf(id)), values));
}

/** Matches texts and patterns in this order, with anything between them. */
export function inOrder(...parts) {
  return new RegExp(parts.map((part) => part.source ?? literally(part)).join('[^]*?'));
}
