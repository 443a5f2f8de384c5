// A zip of one bank and the pictures that it names.

import { MAX_UNPACKED_BYTES } from '../../../engine/documents/bounds.ts';
import { filesIn, type ZipParts } from '../../../engine/documents/zip.ts';
import { InputError } from '../../../engine/errors.ts';
import { andList, msg } from '../../../engine/messages.ts';
import type { ReadBeside } from '../../../engine/options.ts';
import { isRecord } from '../../../engine/parse.ts';
import { fileTooLarge, quoted } from '../../../engine/text.ts';
import type { Bank } from './format.ts';
import { refuseOtherZip } from './other-kinds.ts';

const BANK_FILE = /\.(xml|txt|gift|md|markdown|csv|tsv|json|xlsx|docx)$/i;
/** What macOS, Office and editors leave beside a file. */
const LITTER = /(^|\/)(__MACOSX\/|\.|~\$)/;
const MOST_TRIED = 8;
/** A refusal of any other kind is about the bank itself. */
const NOT_A_BANK = ['quiz.bank.unknownFormat', 'quiz.bank.empty'];
const NO_BANK = msg(
  'quiz.kind.zip',
  'This zip holds no question bank. Zip one bank with its pictures, or open the bank itself.',
);

type ReadInner = (bytes: Uint8Array, readBeside: ReadBeside) => Promise<Bank>;

function severalBanks(names: string[]): InputError {
  return new InputError(
    msg('quiz.bank.severalInZip', 'A zip can hold one bank, but this has {names}.', {
      names: andList(names.slice(0, MOST_TRIED).map((name) => quoted(name))),
    }),
  );
}

/** A read-me may stand beside the bank, so the bank is the one file that has questions. */
export async function readZippedBank(
  bytes: Uint8Array,
  parts: ZipParts,
  read: ReadInner,
): Promise<Bank> {
  const names = [...parts.keys()].filter((name) => BANK_FILE.test(name) && !LITTER.test(name));
  refuseOtherZip(parts);
  if (names.length > MOST_TRIED) throw severalBanks(names);
  const banks = new Map<string, Bank>();
  let refusal = new InputError(NO_BANK);
  for (const name of names) {
    const folder = name.replace(/[^/\\]*$/, '');
    const content = filesIn(bytes)(name, MAX_UNPACKED_BYTES);
    if (typeof content === 'string') throw fileTooLarge(quoted(name), MAX_UNPACKED_BYTES);
    try {
      banks.set(name, await read(content, filesIn(bytes, folder)));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (!isRecord(error.text) || !NOT_A_BANK.includes(String(error.text.id))) refusal = error;
    }
  }
  const playable = [...banks].filter(([, { questions }]) => questions.length > 0);
  if (playable.length > 1) throw severalBanks(playable.map(([name]) => name));
  const [found] = [...playable, ...banks];
  if (found) return found[1];
  throw refusal;
}
