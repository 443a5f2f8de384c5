// Which code page a file that is not Unicode was saved in.

import { analyse } from 'chardet';
import { InputError } from '../../../engine/errors.ts';
import { msg } from '../../../engine/messages.ts';

export const WESTERN = 'windows-1252';
const MAC_ROMAN = 'macintosh';
const SAMPLE_SIZE = 64 * 1024;

/** By chardet's names. Windows is the likelier source of a bank, so it stands for ISO too. */
const LATIN_PAGES: Readonly<Record<string, string>> = {
  'ISO-8859-1': WESTERN,
  'windows-1252': WESTERN,
  'ISO-8859-2': 'windows-1250',
  'windows-1250': 'windows-1250',
  'ISO-8859-9': 'windows-1254',
  'windows-1254': 'windows-1254',
};
const OTHER_SCRIPTS =
  /^(windows-(874|125[1356])|ISO-8859-[5-8]|KOI8-R|Shift_JIS|EUC-..|GB18030|Big5)$/;

/** What nobody types: a control code, a capital or a sign in mid-word, or an accent by itself. */
const MISFITS = /[\x80-\x9f]|\p{Ll}(?![A-Z])\p{Lu}|\p{L}[‚ƒ„†‡‰‹›§¿¾]\p{L}|[ˆ˜]/gu;

/** Bytes 0x80 to 0x9f of Windows-1252, which the decoder of Node 20 takes for control codes. */
const WINDOWS_PUNCTUATION = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

export function decodeAs(page: string, bytes: Uint8Array): string {
  if (page !== WESTERN) return new TextDecoder(page).decode(bytes);
  const units = new Uint16Array(bytes).map(
    (byte) => WINDOWS_PUNCTUATION[byte - 0x80]?.charCodeAt(0) ?? byte,
  );
  return new TextDecoder('utf-16le').decode(units);
}

/** Accented letters stand among plain ones, while other scripts come in runs of high bytes. */
function isAnotherScript(sample: Uint8Array): boolean {
  const western = decodeAs(WESTERN, sample);
  const high = western.match(/\P{ASCII}/gu)?.length ?? 0;
  const inRuns = western.match(/\P{ASCII}{4,}/gu)?.join('').length ?? 0;
  return inRuns >= 16 && inRuns > high / 2;
}

function misfitsAs(page: string, sample: Uint8Array): number {
  return decodeAs(page, sample).match(MISFITS)?.length ?? 0;
}

export function guessCodePage(bytes: Uint8Array): string {
  const firstAccent = bytes.findIndex((byte) => byte > 0x7f);
  const start = Math.max(0, bytes.lastIndexOf(0x0a, firstAccent));
  const sample = bytes.subarray(start, start + SAMPLE_SIZE);
  const likeliestFirst = analyse(sample).map(({ name }) => name);
  if (isAnotherScript(sample)) {
    const page = likeliestFirst.find((name) => OTHER_SCRIPTS.test(name));
    if (page) return page;
    throw new InputError(
      msg('quiz.bank.unknownEncoding', "The bank's encoding is not known. Save it as UTF-8."),
    );
  }
  const windows = likeliestFirst.map((name) => LATIN_PAGES[name]).find(Boolean) ?? WESTERN;
  // chardet does not know Mac Roman, which Excel for Mac writes.
  return misfitsAs(MAC_ROMAN, sample) < misfitsAs(windows, sample) ? MAC_ROMAN : windows;
}
