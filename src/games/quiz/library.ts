// The entry point `tickcade/quiz`: the readers of question banks, for other programs.

import { InputError } from '../../engine/errors.ts';
import { readBank as readBytes } from './formats/bank.ts';
import type { Bank } from './formats/format.ts';
import { inEnglish } from './formats/load.ts';

export type { Remark } from './formats/format.ts';
export type { Level, Question } from './questions/question.ts';
export { type Bank, InputError };

/** Reads any supported format, told by its content. Rejects with `InputError` if it is no bank. */
export async function readBank(content: Uint8Array | ArrayBuffer | string): Promise<Bank> {
  const isText = typeof content === 'string';
  const bytes = isText ? new TextEncoder().encode(content) : new Uint8Array(content);
  return inEnglish(await readBytes(bytes));
}
