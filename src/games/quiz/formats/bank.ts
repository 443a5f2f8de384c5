import * as v from 'valibot';
import { InputError } from '../../../engine/errors.ts';
import { MAX_BANK_BYTES } from '../limits.ts';
import { questionSchema } from '../schemas.ts';
import { decodeText } from './decode.ts';
import type { Bank, Entry, Format } from './format.ts';
import { jsonItems } from './json.ts';
import { pythonGameSockets } from './python-game-sockets.ts';
import { tickcade } from './tickcade.ts';

/** The first that recognises a file reads it. */
const FORMATS: Format[] = [pythonGameSockets, tickcade];

const UNKNOWN_FORMAT =
  'Not a question bank. Expected JSON, without comments, that lists questions with "text", ' +
  '"choices" and "correct", or with "pergunta", "opcoes" and "resposta_correta".';

function add(bank: Bank, entry: Entry): void {
  if ('reason' in entry) {
    bank.skipped.push(entry);
    return;
  }
  const checked = v.safeParse(questionSchema, entry.draft, { abortEarly: true });
  if (checked.success) bank.questions.push(checked.output);
  else bank.skipped.push({ where: entry.where, reason: checked.issues[0].message });
}

/**
 * Reads a question bank, detecting its format by content. An item that cannot be played is listed
 * in `skipped`. Rejects with `InputError` if the file as a whole is no bank.
 */
export async function readBank(bytes: Uint8Array): Promise<Bank> {
  if (bytes.length > MAX_BANK_BYTES) {
    throw new InputError(`A bank can be at most ${MAX_BANK_BYTES / 1024 / 1024} MB.`);
  }
  const text = decodeText(bytes);
  if (text.trim() === '') throw new InputError('The bank is empty.');
  const source = { text, items: jsonItems(text) };
  const format = FORMATS.find((candidate) => candidate.detects(source));
  if (!format) throw new InputError(UNKNOWN_FORMAT);
  const bank: Bank = { format: format.name, questions: [], skipped: [] };
  for (const entry of format.read(source)) add(bank, entry);
  return bank;
}
