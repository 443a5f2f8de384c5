import { describeError, InputError } from '../../../engine/errors.ts';
import { isRecord } from '../../../engine/parse.ts';
import { plainLine } from '../../../engine/text.ts';
import { checkCount, MAX_DEPTH } from './bounds.ts';
import { type BankFile, type BankItem, type Draft, itemAt } from './format.ts';

export type Fields = Readonly<Record<string, unknown>>;

/** Engines word this error differently, and only some of them give a position. */
function faultIn(text: string, error: unknown): string {
  const lineAt = (position: number): number => text.slice(0, position).split('\n').length;
  const message = plainLine(describeError(error));
  const [, cause, position] = /^(.*?)(?: in JSON)? at position (\d+)/.exec(message) ?? [];
  if (position) return ` on line ${lineAt(Number(position))}: ${cause}`;
  const comma = message.includes("']'") ? text.search(/,\s*\]/) : -1;
  if (comma >= 0) return ` on line ${lineAt(comma)}: a comma follows the last item of a list`;
  return `: ${message.replace(/ is not valid JSON$/, '').slice(0, 120)}`;
}

/** Before parsing, because a few megabytes of `{},` fill the memory. */
function checkExtent(text: string): void {
  let depth = 0;
  let values = 1;
  let isInString = false;
  for (let at = 0; at < text.length && depth <= MAX_DEPTH; at++) {
    const character = text[at];
    if (character === '"') isInString = !isInString;
    else if (isInString) at += Number(character === '\\');
    else if (character === ',') values++;
    else if (character === '[' || character === '{') {
      depth++;
      values++;
    } else if (character === ']' || character === '}') depth--;
  }
  if (depth > MAX_DEPTH) throw new InputError(`The bank is nested more than ${MAX_DEPTH} deep.`);
  checkCount(values, 'JSON values');
}

function parseJson(text: string): unknown {
  checkExtent(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(`The bank is not valid JSON${faultIn(text, error)}.`);
  }
}

/** The list that a JSON file holds, bare or in an object. Throws if the JSON is broken. */
export function jsonItems(text: string): unknown[] | undefined {
  if (!/^\s*(\{\s*"|\[\s*[{\]])/.test(text)) return undefined;
  const json = parseJson(text);
  const list = isRecord(json) ? (json.questions ?? json.results) : json;
  return Array.isArray(list) ? list : undefined;
}

export function someItemHas({ items = [] }: BankFile, field: string): boolean {
  return items.some((item) => isRecord(item) && field in item);
}

/** `convert` gives a draft question, or the reason why it cannot. */
export function readItems(source: BankFile, convert: (item: Fields) => Draft | string): BankItem[] {
  const items = source.items ?? [];
  checkCount(items.length, 'questions');
  return items.map((item, index) =>
    itemAt(`question ${index + 1}`, isRecord(item) ? convert(item) : 'it is not a question'),
  );
}

/** People write the choice 80 without quotation marks. */
export function asText(value: unknown): unknown {
  return typeof value === 'number' || typeof value === 'boolean' ? String(value) : value;
}
