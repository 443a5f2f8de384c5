import { InputError, messageOf } from '../../../engine/errors.ts';
import { plainLine } from '../../../engine/text.ts';
import type { Entry, Source } from './format.ts';

export type Fields = Readonly<Record<string, unknown>>;

export function isRecord(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Engines word this error differently, and only some of them give a position. */
function faultIn(text: string, error: unknown): string {
  const message = plainLine(messageOf(error));
  const [, cause, position] = /^(.*?)(?: in JSON)? at position (\d+)/.exec(message) ?? [];
  if (!position) return `: ${message.slice(0, 120)}`;
  return ` on line ${text.slice(0, Number(position)).split('\n').length}: ${cause}`;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(`The bank is not valid JSON${faultIn(text, error)}.`);
  }
}

/** The list that a JSON file holds, bare or under `questions`. Throws if the JSON is broken. */
export function jsonItems(content: string): unknown[] | undefined {
  // A bank copied from a chat or a web page often keeps its code fence.
  const text = content.trimEnd().replace(/^\s*```\w*|```$/g, '');
  if (!/^\s*(\{\s*"|\[\s*[{\]])/.test(text)) return undefined;
  const json = parseJson(text);
  const list = isRecord(json) ? json.questions : json;
  return Array.isArray(list) ? list : undefined;
}

export function someItemHas({ items = [] }: Source, field: string): boolean {
  return items.some((item) => isRecord(item) && field in item);
}

/** `convert` gives a draft question, or the reason why it cannot. */
export function readItems(source: Source, convert: (item: Fields) => Fields | string): Entry[] {
  return (source.items ?? []).map((item, index) => {
    const where = `question ${index + 1}`;
    const draft = isRecord(item) ? convert(item) : 'it is not a question';
    return typeof draft === 'string' ? { where, reason: draft } : { where, draft };
  });
}

/** People write the choice 80 without quotation marks. */
export function asText(value: unknown): unknown {
  return typeof value === 'number' || typeof value === 'boolean' ? String(value) : value;
}
