import { utf16Of } from '../../../engine/decode.ts';
import { InputError } from '../../../engine/errors.ts';
import { linesOf } from './bounds.ts';

/** Bytes 0x80 to 0x9f of Windows-1252, which the decoder of Node 20 takes for control codes. */
const WINDOWS_PUNCTUATION = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';
const CODE_PAGES =
  /^(windows-(874|125[1356])|ISO-8859-[5-8]|KOI8-R|Shift_JIS|EUC-..|GB18030|Big5)$/;
const SAMPLE_SIZE = 64 * 1024;
const UNDECODED = '\ufffd';
/** Sound UTF-8 may hold that character itself, left by some earlier program. */
const UNDECODED_AS_WESTERN = 'ï¿½';

/** With no byte-order mark, a first character from ASCII still gives UTF-16 away. */
function unmarkedUtf16Of([first, second]: Uint8Array): string | undefined {
  if (first > 0 && second === 0) return 'utf-16le';
  if (first === 0 && second > 0) return 'utf-16be';
  return undefined;
}

function decodeWindows1252(bytes: Uint8Array): string {
  return new TextDecoder('windows-1252')
    .decode(bytes)
    .replace(/[\x80-\x9f]/g, (code) => WINDOWS_PUNCTUATION[code.charCodeAt(0) - 0x80]);
}

/** Accented letters stand among plain ones, while other scripts come in runs of high bytes. */
function isAnotherScript(western: string): boolean {
  const high = western.match(/\P{ASCII}/gu)?.length ?? 0;
  const inRuns = western.match(/\P{ASCII}{4,}/gu)?.join('').length ?? 0;
  return inRuns >= 16 && inRuns > high / 2;
}

async function decodeAnotherScript(bytes: Uint8Array): Promise<string> {
  const { analyse } = await import('chardet');
  const guess = analyse(bytes.subarray(0, SAMPLE_SIZE)).find(({ name }) => CODE_PAGES.test(name));
  if (guess) return new TextDecoder(guess.name).decode(bytes);
  throw new InputError("The bank's encoding is not known. Save it as UTF-8.");
}

/**
 * UTF-8 or UTF-16, with or without a byte-order mark. A line that is not UTF-8 is Windows-1252,
 * unless the file is in the code page of another script.
 */
export async function decodeText(bytes: Uint8Array): Promise<string> {
  const utf16 = utf16Of(bytes) ?? unmarkedUtf16Of(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  const utf8 = new TextDecoder().decode(bytes);
  if (!utf8.includes(UNDECODED)) return utf8;
  const western = linesOf(decodeWindows1252(bytes).replace(/^ï»¿/, ''));
  const lines = linesOf(utf8);
  const isLegacy = (index: number): boolean =>
    lines[index].includes(UNDECODED) && !western[index].includes(UNDECODED_AS_WESTERN);
  const legacy = western.filter((_, index) => isLegacy(index)).join('\n');
  if (isAnotherScript(legacy.slice(0, SAMPLE_SIZE))) return decodeAnotherScript(bytes);
  return lines.map((line, index) => (isLegacy(index) ? western[index] : line)).join('\n');
}
