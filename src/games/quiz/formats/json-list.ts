import { isRecord } from '../../../engine/parse.ts';
import { meaningOf, wordsOf } from './titles.ts';

function isNested(value: unknown): boolean {
  return isRecord(value) || (Array.isArray(value) && value.some(isRecord));
}

function questionFields(record: object): unknown[] {
  const fields = Object.entries(record).slice(0, 20);
  return fields.filter(([name]) => meaningOf(wordsOf(name)) === 'question').map(([, one]) => one);
}

/** Such as `{ category, questions: [...] }`. */
function isGroup(item: unknown): boolean {
  return isRecord(item) && questionFields(item).some((one) => Array.isArray(one) && isNested(one));
}

/** The questions in a JSON value: a list, or lists under any names, as by topic or level. */
export function listIn(json: unknown): unknown[] {
  if (Array.isArray(json)) return isGroup(json[0]) ? json.flatMap(listIn) : json;
  if (!isRecord(json)) return [json];
  const list = json.questions ?? json.results;
  if (Array.isArray(list)) return listIn(list);
  const isQuestion = questionFields(json).some((value) => typeof value === 'string');
  if (isQuestion && !isGroup(json)) return [json];
  return Object.values(json).filter(isNested).flatMap(listIn);
}
