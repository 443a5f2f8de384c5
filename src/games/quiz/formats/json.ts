// The package's main file loads its parts in a way that a bundle for Node cannot follow.
import { visit } from 'jsonc-parser/lib/esm/main.js';
import { checkCount, MAX_DEPTH, tooDeep } from '../../../engine/documents/bounds.ts';
import { InputError } from '../../../engine/errors.ts';
import { jsonExtent } from '../../../engine/json-extent.ts';
import { msg, type Text } from '../../../engine/messages.ts';
import { isRecord } from '../../../engine/parse.ts';
import { atQuestion, type BankFile, type BankItem, type Draft, itemAt } from './format.ts';
import { listIn } from './json-list.ts';
import type { SkipReason } from './reasons.ts';

export type Fields = Readonly<Record<string, unknown>>;

/** Engines word their errors differently, and only some give a place, so a library finds it. */
function faultIn(text: string): Text {
  let offset = text.length;
  const onError = (_code: unknown, at: number): void => {
    offset = Math.min(offset, at);
  };
  visit(text, { onError }, { disallowComments: true });
  const lines = text.slice(0, offset).split('\n');
  return msg(
    'quiz.bank.json',
    'The bank is not valid JSON on line {line}, column {column}. Look there and just before for a ' +
      'comma, bracket or quotation mark too many or too few.',
    { line: lines.length, column: lines[lines.length - 1].length + 1 },
  );
}

function checkExtent(text: string): void {
  const { depth, values } = jsonExtent(text);
  if (depth > MAX_DEPTH) throw tooDeep(MAX_DEPTH);
  checkCount(values, 'jsonValues');
}

function parseJson(text: string): unknown {
  checkExtent(text);
  try {
    return JSON.parse(text);
  } catch {
    throw new InputError(faultIn(text));
  }
}

/** A JSON file, and the list that it holds, bare or in an object. Throws if the JSON is broken. */
export function jsonIn(text: string): Pick<BankFile, 'json' | 'items'> {
  if (!/^\s*(\{\s*"|\[\s*[{\]])/.test(text)) return { items: undefined };
  const json = parseJson(text);
  const list = listIn(json);
  const isEmptyBank = Array.isArray(isRecord(json) ? (json.questions ?? json.results) : json);
  return { json, items: list.length > 0 || isEmptyBank ? list : undefined };
}

export function someItemHas({ items = [] }: BankFile, field: string): boolean {
  return items.some((item) => isRecord(item) && field in item);
}

/** `convert` gives a draft question, or the reason why it cannot. */
export function readItems(
  source: BankFile,
  convert: (item: Fields) => Draft | SkipReason,
): BankItem[] {
  const items = source.items ?? [];
  checkCount(items.length, 'questions');
  return items.map((item, index) =>
    itemAt(atQuestion(index + 1), isRecord(item) ? convert(item) : 'notAQuestion'),
  );
}

/** People write the choice 80 without quotation marks. */
export function asText(value: unknown): unknown {
  return typeof value === 'number' || typeof value === 'boolean' ? String(value) : value;
}
