import { InputError } from '../../../engine/errors.ts';
import { msg, type Text } from '../../../engine/messages.ts';
import type { Bank, KeptRemark, ReadOptions, Remark, RemarkText } from './format.ts';

/** The readers load only once there is a file for them. */
export async function loadBank(bytes: Uint8Array, options?: ReadOptions): Promise<Bank> {
  return (await import('./bank.ts')).readBank(bytes, options);
}

/** For programs: the released shape, with nothing but English strings. */
export function inEnglish(bank: Bank): Bank {
  const plain = ({ where, reason }: Remark): Remark => ({ where, reason });
  return { ...bank, skipped: bank.skipped.map(plain), warnings: bank.warnings.map(plain) };
}

/** For a screen. */
export function textOf({ where, reason, text }: KeptRemark): RemarkText {
  return text ?? { where, reason };
}

export function remarkSentence({ where, reason }: RemarkText): Text {
  return msg('quiz.remark', 'In {where}, {reason}.', { where, reason });
}

export function checkPlayable({ questions, skipped }: Bank): void {
  if (questions.length > 0) return;
  if (skipped.length === 0)
    throw new InputError(msg('quiz.bank.noQuestions', 'The bank holds no questions.'));
  const first = remarkSentence(textOf(skipped[0]));
  throw new InputError(
    msg('quiz.bank.unplayable', 'No question can be played. {first}', { first }),
  );
}

export async function readPlayableBank(bytes: Uint8Array, options?: ReadOptions): Promise<Bank> {
  const bank = await loadBank(bytes, options);
  checkPlayable(bank);
  return bank;
}
