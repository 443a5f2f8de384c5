// Small things that text needs everywhere: decoding it, making it safe to show, and units.
import { InputError } from './errors.ts';
import { msg, type Text } from './messages.ts';

const LINE_BREAKS_AND_TABS = /[\t\n\r\u2028\u2029]+/g;
const CONTROLS_AND_BIDI_OVERRIDES = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

export interface Section<Words extends Text = Text> {
  heading: Words;
  /** Wrapped to fit, except those that start with two spaces, which keep their layout. */
  paragraphs: Words[];
}

/** One line of text that cannot steer a terminal or reorder what stands around it. */
export function plainLine(text: string): string {
  return text.replace(LINE_BREAKS_AND_TABS, ' ').replace(CONTROLS_AND_BIDI_OVERRIDES, '');
}

/** The start of a text, in at most `length` UTF-16 units, with no half of a character. */
export function cut(text: string, length: number): string {
  return text.slice(0, length).replace(/\p{Surrogate}/gu, '');
}

/** Someone's text, made short and safe enough to stand in an error message. */
export function quoted(text: string): string {
  const line = plainLine(text);
  return `"${line.length > 40 ? `${cut(line, 39)}…` : line}"`;
}

export function capitalised(text: string): string {
  return text.replace(/^./u, (first) => first.toUpperCase());
}

export function withoutAccents(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '');
}

/** For comparing words, whatever their case and accents. */
export function fold(text: string): string {
  return withoutAccents(text).toLowerCase().trim();
}

/** For English that programs read. Text for a person takes ICU's plural. */
export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** "64 KB" or "8 MB" */
export function fileSize(bytes: number): Text {
  if (bytes < 1e6) return msg('size.kb', '{count} KB', { count: Math.round(bytes / 2 ** 10) });
  return msg('size.mb', '{count} MB', { count: Math.round(bytes / 2 ** 20) });
}

export function fileTooLarge(file: string, mostBytes: number): InputError {
  const values = { file, limit: fileSize(mostBytes) };
  return new InputError(msg('file.tooLarge', '{file} is too large: the limit is {limit}.', values));
}

/** "2:05" */
export function minutesAndSeconds(seconds: number): string {
  const whole = Math.max(0, Math.floor(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}

/** The UTF-16 encoding that a byte-order mark announces, if there is one. */
export function utf16Of(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  return undefined;
}

/** UTF-8, or UTF-16 with a byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(utf16Of(bytes) ?? 'utf-8').decode(bytes);
}
