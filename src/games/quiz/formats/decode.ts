import { decodeDocument } from '../../../engine/documents/decode.ts';
import { msg, type Text } from '../../../engine/messages.ts';

/** `chosen` overrules detection. `warning` names a reading that may have the wrong letters. */
export async function decodeBank(
  bytes: Uint8Array,
  chosen?: string,
): Promise<{ text: string; warning?: Text }> {
  const { text, doubtful: encoding } = await decodeDocument(bytes, chosen);
  if (!encoding) return { text };
  const warning = msg(
    'quiz.warning.encoding',
    'the encoding was guessed to be {encoding}: if letters look wrong, choose another with ' +
      '--encoding or save it as UTF-8',
    { encoding },
  );
  return { text, warning };
}
