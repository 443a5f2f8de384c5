// A document's bytes as text. The detector is large, so it loads only for a file that is not Unicode.

import { InputError } from '../errors.ts';
import { msg } from '../messages.ts';
import { utf16Of } from '../text.ts';
import { ENCODINGS } from './encodings.ts';

const NOT_DETECTED = msg(
  'file.unknownEncoding',
  'The file is not UTF-8 text. Save it as UTF-8, or give its encoding with --encoding.',
);

function decodeAs(encoding: string, bytes: Uint8Array): string {
  try {
    const decoder = new TextDecoder(encoding);
    // As a stream, because Node 20 otherwise reads Windows-1252's curly quotes as control codes.
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    throw new InputError(
      msg('file.noSuchEncoding', '"{encoding}" is not a known encoding. Try one of {known}.', {
        encoding,
        known: Object.keys(ENCODINGS).join(', '),
      }),
    );
  }
}

/** UTF-16 with no byte-order mark can be valid UTF-8 too, but starts with a zero byte or two. */
function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return !bytes.subarray(0, 2).includes(0);
  } catch {
    return false;
  }
}

async function detect(bytes: Uint8Array): Promise<string> {
  // An offline page does not have the detector.
  const detector = await import('jschardet').catch(() => undefined);
  const found = detector?.chardet.detect(bytes, {
    maxBytes: bytes.length,
    includeEncodings: Object.values(ENCODINGS),
    compatNames: false,
  });
  const encoding = Object.keys(ENCODINGS).find((name) => ENCODINGS[name] === found?.encoding);
  if (!encoding) throw new InputError(NOT_DETECTED);
  return encoding;
}

/** `chosen` overrules detection. `doubtful` names an encoding that may have given the wrong letters. */
export async function decodeDocument(
  bytes: Uint8Array,
  chosen?: string,
): Promise<{ text: string; doubtful?: string }> {
  if (!chosen && isUtf8(bytes)) return { text: decodeAs('utf-8', bytes) };
  const encoding = chosen || utf16Of(bytes) || (await detect(bytes));
  const text = decodeAs(encoding, bytes);
  if ((chosen || encoding.startsWith('utf')) && !text.includes('\ufffd')) return { text };
  return { text, doubtful: encoding };
}
