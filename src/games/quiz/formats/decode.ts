import { utf16Of } from '../../../engine/text.ts';
import { linesOf } from './bounds.ts';

const UNDECODED = '\ufffd';
/** Sound UTF-8 may hold that character itself, left by some earlier program. */
const UNDECODED_AS_WESTERN = 'ï¿½';

interface Decoded {
  text: string;
  /** The code page, if it was told from the letters, which can fail. */
  guess?: string;
}

/** With no byte-order mark, a first character from ASCII still gives UTF-16 away. */
function unmarkedUtf16Of([first, second]: Uint8Array): string | undefined {
  if (first > 0 && second === 0) return 'utf-16le';
  if (first === 0 && second > 0) return 'utf-16be';
  return undefined;
}

/** Some files were pasted together from several sources, so each line that is UTF-8 stays so. */
function mended(utf8: string, asWestern: string): string {
  const western = linesOf(asWestern.replace(/^ï»¿/, ''));
  const isLegacy = (line: string, index: number): boolean =>
    line.includes(UNDECODED) && !western[index].includes(UNDECODED_AS_WESTERN);
  return linesOf(utf8)
    .map((line, index) => (isLegacy(line, index) ? western[index] : line))
    .join('\n');
}

/** In an older code page, far fewer than half of the characters are sound UTF-8 by chance. */
function isMostlyUtf8(utf8: string): boolean {
  let balance = 0;
  for (const character of utf8) {
    if (character > '\x7f') balance += character === UNDECODED ? -1 : 1;
  }
  return balance >= 0;
}

/** UTF-8 or UTF-16, with or without a byte-order mark, or else an older code page. */
export async function decodeText(bytes: Uint8Array): Promise<Decoded> {
  const utf16 = utf16Of(bytes) ?? unmarkedUtf16Of(bytes);
  if (utf16) return { text: new TextDecoder(utf16).decode(bytes) };
  const utf8 = new TextDecoder().decode(bytes);
  if (!utf8.includes(UNDECODED)) return { text: utf8 };
  const { decodeAs, guessCodePage, WESTERN } = await import('./code-page.ts');
  const page = isMostlyUtf8(utf8) ? WESTERN : guessCodePage(bytes);
  const text = decodeAs(page, bytes);
  return page === WESTERN ? { text: mended(utf8, text) } : { text, guess: page };
}
