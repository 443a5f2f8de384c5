// Workbooks and Word files are zips. They are measured here before a library opens them.

import { strFromU8, unzipSync } from 'fflate';
import { InputError } from '../../../engine/errors.ts';
import { msg } from '../../../engine/messages.ts';
import { fileSize } from '../../../engine/text.ts';
import { checkCount, MAX_UNPACKED_BYTES, NO_ENTITIES } from './bounds.ts';

/** A zip's XML files by their paths. Any other file is listed as empty. */
export type ZipParts = ReadonlyMap<string, string>;

const TEXT_PART = /\.(xml|rels)$|^mimetype$/;
/** The most that one byte can unpack to. */
const DEFLATE_RATIO = 1032;

export function checkUnpacked(size: number, most: number): void {
  if (size <= most) return;
  throw new InputError(
    msg('quiz.bank.unpacksTooLarge', 'The file unpacks to more than {size}.', {
      size: fileSize(most),
    }),
  );
}

/** No part is unpacked past the size that the zip declares for it, unless that size is 0. */
export function partsOf(bytes: Uint8Array): ZipParts {
  const parts = new Map<string, string>();
  const total = { files: 0, text: 0, other: 0 };
  unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      checkCount(++total.files, 'zippedFiles');
      total[TEXT_PART.test(name) ? 'text' : 'other'] += originalSize || size * DEFLATE_RATIO;
      parts.set(name, '');
      return false;
    },
  });
  checkUnpacked(Math.max(total.text, total.other), MAX_UNPACKED_BYTES);
  const unzipped = unzipSync(bytes, { filter: ({ name }) => TEXT_PART.test(name) });
  for (const [name, content] of Object.entries(unzipped)) {
    const xml = strFromU8(content);
    if (xml.includes('<!ENTITY')) throw new InputError(NO_ENTITIES);
    parts.set(name, xml);
  }
  return parts;
}
