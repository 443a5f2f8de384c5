import { InputError } from '../../../engine/errors.ts';
import type { Bank, Remark } from './format.ts';

/** The readers load only once there is a file for them. */
export async function loadBank(bytes: Uint8Array): Promise<Bank> {
  return (await import('./bank.ts')).readBank(bytes);
}

export function remarkSentence({ where, reason }: Remark): string {
  return `In ${where}, ${reason}.`;
}

export function checkPlayable({ questions, skipped }: Bank): void {
  if (questions.length > 0) return;
  if (skipped.length === 0) throw new InputError('The bank holds no questions.');
  throw new InputError(`No question can be played. ${remarkSentence(skipped[0])}`);
}

export async function readPlayableBank(bytes: Uint8Array): Promise<Bank> {
  const bank = await loadBank(bytes);
  checkPlayable(bank);
  return bank;
}
