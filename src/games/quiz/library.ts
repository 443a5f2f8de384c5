// The entry point `tickcade/quiz`: the readers of question banks, for other programs.

import { InputError } from '../../engine/errors.ts';
import { readBank as readBytes } from './formats/bank.ts';
import type { Bank, ReadOptions } from './formats/format.ts';
import { inEnglish } from './formats/load.ts';

export type { Remark } from './formats/format.ts';
export type { Level, Question } from './questions/question.ts';
export { type Bank, InputError, type ReadOptions };

/** Reads any supported format, told by its content. Rejects with `InputError` if it is no bank. */
export async function readBank(
  content: Uint8Array | ArrayBuffer | string,
  options: ReadOptions = {},
): Promise<Bank> {
  const isText = typeof content === 'string';
  const bytes = isText ? new TextEncoder().encode(content) : new Uint8Array(content);
  return inEnglish(await readBytes(bytes, isText ? { ...options, encoding: 'utf-8' } : options));
}
