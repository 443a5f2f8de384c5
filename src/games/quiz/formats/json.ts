import { describeError, InputError } from '../../../engine/errors.ts';
import { msg, type Text } from '../../../engine/messages.ts';
import { isRecord } from '../../../engine/parse.ts';
import { plainLine } from '../../../engine/text.ts';
import { checkCount, MAX_DEPTH } from './bounds.ts';
import { atQuestion, type BankFile, type BankItem, type Draft, itemAt } from './format.ts';
import type { SkipReason } from './reasons.ts';

export type Fields = Readonly<Record<string, unknown>>;

/** Engines word this error differently, and only some of them give a position. */
function faultIn(text: string, error: unknown): Text {
  const onLine = (position: number, cause: Text): Text => {
    const line = text.slice(0, position).split('\n').length;
    return msg('quiz.bank.jsonLine', 'The bank is not valid JSON on line {line}: {cause}.', {
      line,
      cause,
    });
  };
  const message = plainLine(describeError(error));
  const [, said, position] = /^(.*?)(?: in JSON)? at position (\d+)/.exec(message) ?? [];
  if (position) return onLine(Number(position), said);
  const comma = message.includes("']'") ? text.search(/,\s*\]/) : -1;
  if (comma >= 0)
    return onLine(comma, msg('quiz.bank.jsonComma', 'a comma follows the last item of a list'));
  const cause = message.replace(/ is not valid JSON$/, '').slice(0, 120);
  return msg('quiz.bank.json', 'The bank is not valid JSON: {cause}.', { cause });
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
  if (depth > MAX_DEPTH) {
    throw new InputError(
      msg('quiz.bank.tooDeep', 'The bank is nested more than {most} deep.', { most: MAX_DEPTH }),
    );
  }
  checkCount(values, 'jsonValues');
}

function parseJson(text: string): unknown {
  checkExtent(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(faultIn(text, error));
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
