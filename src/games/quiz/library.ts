import { InputError } from '../../engine/errors.ts';
import { readBank as readBytes } from './formats/bank.ts';

export { InputError };

// These types are spelled out, so that the game's own may change without breaking a program.

export interface Question {
  text: string;
  choices: string[];
  /** Indexes into `choices`. Any one of them scores. */
  correct: number[];
  explanation?: string;
  seconds?: number;
  topic?: string;
  level?: 'easy' | 'medium' | 'hard';
}

export interface Remark {
  /** Such as "line 12", "row 9" or "question 3". */
  where: string;
  reason: string;
}

export interface Bank {
  format: string;
  /** In the file's order. */
  questions: Question[];
  skipped: Remark[];
  /** About questions that are playable, but worth a second look. */
  warnings: Remark[];
}

/** Reads any supported format, told by its content. Rejects with `InputError` if it is no bank. */
export function readBank(content: Uint8Array | ArrayBuffer | string): Promise<Bank> {
  const isText = typeof content === 'string';
  return readBytes(isText ? new TextEncoder().encode(content) : new Uint8Array(content));
}
