// The entry point `tickcade/quiz`: the readers of question banks, for other programs.

import { InputError } from '../../engine/errors.ts';
import { parseSettings } from '../../engine/options.ts';
import type { Bank, ReadOptions } from './formats/format.ts';
import { inEnglish, loadBank } from './formats/load.ts';
import { BANK_SETTINGS } from './formats/settings.ts';

export type { Remark } from './formats/format.ts';
export type { PictureView, QuestionPicture, StoredPictures } from './questions/picture.ts';
export type { Kind, Level, Question, RichText } from './questions/question.ts';
export { type Bank, InputError, type ReadOptions };

/** Reads any supported format, told by its content. Rejects with `InputError` if it is no bank. */
export async function readBank(
  content: Uint8Array | ArrayBuffer | string,
  options: ReadOptions = {},
): Promise<Bank> {
  const isText = typeof content === 'string';
  const bytes = isText ? new TextEncoder().encode(content) : new Uint8Array(content);
  const given = isText ? { ...options, encoding: undefined } : options;
  return inEnglish(await loadBank(bytes, parseSettings({ settings: BANK_SETTINGS }, given)));
}
