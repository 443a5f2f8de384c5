// Workbooks, Word files and banks with pictures are zips. They are measured here before a library opens them.

import { strFromU8, type UnzipFileInfo, unzipSync } from 'fflate';
import { InputError } from '../errors.ts';
import { msg } from '../messages.ts';
import type { ReadBeside } from '../options.ts';
import { fileSize } from '../text.ts';
import { checkCount, MAX_UNPACKED_BYTES, NO_ENTITIES } from './bounds.ts';

/** A zip's XML files by their paths. Any other file is listed as empty. */
export type ZipParts = ReadonlyMap<string, string>;

const TEXT_PART = /\.(xml|rels)$|^mimetype$/;
/** The most that one byte can unpack to. */
const DEFLATE_RATIO = 1032;

const DAMAGED = msg(
  'file.damagedZip',
  'The file is damaged. Save it again as .xlsx, .docx or CSV.',
);

export async function unlessDamaged<T>(open: () => T | Promise<T>): Promise<T> {
  try {
    return await open();
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(DAMAGED);
  }
}

export function checkUnpacked(size: number, most: number): void {
  if (size <= most) return;
  throw new InputError(
    msg('file.unpacksTooLarge', 'The file unpacks to more than {size}.', {
      size: fileSize(most),
    }),
  );
}

/** No part is unpacked past the size that the zip declares for it, unless that size is 0. */
export function partsOf(bytes: Uint8Array, mostOtherBytes: number): ZipParts {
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
  checkUnpacked(total.text, MAX_UNPACKED_BYTES);
  checkUnpacked(total.other, mostOtherBytes);
  const unzipped = unzipSync(bytes, { filter: ({ name }) => TEXT_PART.test(name) });
  for (const [name, content] of Object.entries(unzipped)) {
    const xml = strFromU8(content);
    if (xml.includes('<!ENTITY')) throw new InputError(NO_ENTITIES);
    parts.set(name, xml);
  }
  return parts;
}

/** Systems differ in letter case, slashes and the way that they spell accents. */
function pathKey(path: string): string {
  return path.normalize().toLowerCase().replaceAll('\\', '/');
}

/** For a zip that `partsOf` has measured. `folder` ends in a slash. */
export function filesIn(bytes: Uint8Array, folder = ''): ReadBeside {
  const byName = new Map<string, UnzipFileInfo>();
  const byKey = new Map<string, UnzipFileInfo>();
  unzipSync(bytes, {
    filter(file) {
      byName.set(file.name, file);
      byKey.set(pathKey(file.name), file);
      return false;
    },
  });
  return (path, maxBytes) => {
    const file = byName.get(folder + path) ?? byKey.get(pathKey(folder + path));
    if (!file) return 'missing';
    if (file.originalSize > maxBytes) return 'tooLarge';
    try {
      return unzipSync(bytes, { filter: ({ name }) => name === file.name })[file.name];
    } catch {
      // No reader takes an empty file.
      return new Uint8Array();
    }
  };
}
