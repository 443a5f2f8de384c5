import { expect, test } from 'vitest';
import { words } from '../../test/support/words.ts';
import { COMMON_KINDS, refuseKinds } from './file-kinds.ts';

const check = (opening) => () => refuseKinds(Buffer.from(opening, 'latin1'), COMMON_KINDS, 'Stop.');

test.each([
  ['\x89PNG\r\n\x1a\n', 'picture', { format: 'PNG' }],
  ['\xff\xd8\xff\xe0\0\x10JFIF', 'picture', { format: 'JPEG' }],
  ['GIF89a\x01\0', 'picture', { format: 'GIF' }],
  ['BM\n\x01\0\0\0\0\0\0', 'picture', { format: 'BMP' }],
  ['RIFF\n\0\0\0WEBPVP8 ', 'picture', { format: 'WebP' }],
  ['\0\0\0\x18ftypheic', 'picture', { format: 'HEIC' }],
  ['%PDF-1.7\n', 'pdf', {}],
  ['PK\x03\x04\x14\0', 'zip', {}],
  ['\x1f\x8b\x08\0', 'archive', {}],
  ['{\\rtf1\\ansi', 'rtf', {}],
])('%j is named, with the way out', (opening, id, values) => {
  const named = words(`kind.${id}`, values);
  expect(check(opening)).toThrow(words('kind.refused', { named, wayOut: 'Stop.' }));
});

test.each(['', 'BMW or Audi?,BMW,Audi', '%P..G%', 'GIF stands for what?'])('%j passes', (text) => {
  expect(check(text)).not.toThrow();
});
