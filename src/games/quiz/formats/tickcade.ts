import { InputError } from '../../../engine/errors.ts';
import { cached, msg } from '../../../engine/messages.ts';
import { isRecord } from '../../../engine/parse.ts';

import { fromDataUrl } from '../pictures/data-url.ts';
import type { Attached, BankItem, Draft, Format } from './format.ts';

import { asText, type Fields, readItems, someItemHas } from './json.ts';

export const BANK_VERSION = 1;

const TOO_NEW = msg(
  'quiz.bank.tooNew',
  'This bank was written by a newer Tickcade. Upgrade to open it.',
);

function isBlank(value: unknown): boolean {
  return value === null || (typeof value === 'string' && value.trim() === '');
}

function toDraft(item: Fields): Draft {
  const draft = Object.fromEntries(Object.entries(item).filter(([, value]) => !isBlank(value)));
  if (Array.isArray(draft.choices)) draft.choices = draft.choices.map(asText);
  if (typeof draft.correct === 'number') draft.correct = [draft.correct];
  if (typeof draft.seconds === 'string') draft.seconds = Number(draft.seconds);
  if (typeof draft.level === 'string') draft.level = draft.level.trim().toLowerCase();
  const needsNoKey = ['text', 'number', 'order'].includes(String(draft.kind));
  if (needsNoKey && Array.isArray(draft.choices)) draft.correct ??= [...draft.choices.keys()];
  const fault = draft.unfinished === true ? 'unfinished' : undefined;
  return { kind: 'choice', ...draft, warning: undefined, fault };
}

function storedPictures(pictures: unknown): Attached {
  return cached((hash) => {
    const url = isRecord(pictures) && pictures[hash];
    return typeof url === 'string' ? fromDataUrl(url) : undefined;
  });
}

/** Our own: `{ questions: [{ text, choices, correct }] }`, or the bare list. */
export const tickcade: Format = {
  name: 'tickcade',
  detects: (source) =>
    source.items?.length === 0 || ['choices', 'rich'].some((field) => someItemHas(source, field)),
  read(source): BankItem[] {
    const { format, version, pictures } = isRecord(source.json) ? source.json : {};
    if (format === 'tickcade' && Number(version) > BANK_VERSION) throw new InputError(TOO_NEW);
    const attached = storedPictures(pictures);
    return readItems(source, toDraft).map((item) => ({ ...item, attached }));
  },
};
