import { InputError, UnclearFileError } from '../../../engine/errors.ts';
import { msg, type Text } from '../../../engine/messages.ts';
import type { FileContext } from '../../../engine/options.ts';
import type { Bank, KeptBank, KeptRemark, ReadOptions, Remark, RemarkText } from './format.ts';

/** The readers load only once there is a file for them. */
export async function loadBank(
  bytes: Uint8Array,
  options: ReadOptions = {},
  context?: FileContext,
): Promise<Bank> {
  const encoding = options.encoding === 'auto' ? undefined : options.encoding;
  return (await import('./bank.ts')).readBank(bytes, { ...options, encoding }, context);
}

/** For programs: the released shape, with nothing but English strings. */
export function inEnglish({ outline, ...bank }: KeptBank): Bank {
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

export function checkPlayable({ format, questions, skipped, outline }: KeptBank): void {
  if (questions.length > 0) return;
  if (skipped.length === 0)
    throw new InputError(msg('quiz.bank.noQuestions', 'The bank holds no questions.'));
  const first = remarkSentence(textOf(skipped[0]));
  const unplayable = msg('quiz.bank.unplayable', 'No question can be played. {first}', { first });
  if (format === 'json') throw new UnclearFileError(unplayable, { format });
  if (!outline) throw new InputError(unplayable);
  const text = msg(
    'quiz.bank.unplayableSheet',
    '{unplayable} If the columns were misread, or hold terms and meanings, name them with --columns.',
    { unplayable },
  );
  throw new UnclearFileError(text, { outline }, unplayable);
}

export async function readPlayableBank(
  bytes: Uint8Array,
  options?: ReadOptions,
  context?: FileContext,
): Promise<Bank> {
  const bank = await loadBank(bytes, options, context);
  checkPlayable(bank);
  return bank;
}

/** A room gets a bank's pictures once they are scaled, and those that lay beside it too. */
export function repackBank({ questions, pictures }: Bank): Uint8Array | undefined {
  return pictures && new TextEncoder().encode(JSON.stringify({ questions, pictures }));
}
