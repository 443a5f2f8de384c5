// Tests name text by its message id, so that rewording a sentence breaks none of them.
import parse from 'format-message-parse';
import { collectMessages } from '../../scripts/messages.js';
import { english } from '../../src/engine/messages.ts';

export const { catalogue: ENGLISH } = collectMessages();

/** It starts and ends on a mark, or matching a blank screen would take half a minute. */
const ANY_VALUE = '(?:\\S(?:[^]*?\\S)??)??';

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

function valueSource([, type, style], value) {
  if (value instanceof RegExp) return `(?:${value.source})`;
  if (value === undefined) return ANY_VALUE;
  const icu = `{${['value', type, style].filter(Boolean).join(', ')}}`;
  return literally(english({ id: '', icu, values: { value } }));
}

/** The cases of a plural or a select that a value may take. */
function casesFor(cases, value) {
  if (value === undefined || value instanceof RegExp) return Object.values(cases);
  return [cases[`=${value}`] ?? cases[value === 1 ? 'one' : value] ?? cases.other];
}

function partSource(part, values, count) {
  if (typeof part === 'string') return literally(part);
  const value = part[0] === '#' ? count : values[part[0]];
  const cases = part.at(-1);
  if (typeof cases !== 'object') return valueSource(part, value);
  return `(?:${casesFor(cases, value)
    .map((parts) => sourceOf(parts, values, value))
    .join('|')})`;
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
