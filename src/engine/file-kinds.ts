// Names the kinds of file that people bring by mistake, so that a reader can say what it was given
// and what to do, and not report a fault on line 1.
import { InputError } from './errors.ts';
import { msg, type Text } from './messages.ts';

const OPENING_BYTES = 64;

export interface FileKind {
  /** Matches the file's first bytes, each taken as the character with that code. */
  signature: RegExp;
  /** A sentence that says what the file is. */
  named: Text;
}

function picture(format: string, signature: RegExp): FileKind {
  return { signature, named: msg('kind.picture', 'This is a {format} picture.', { format }) };
}

// biome-ignore-start lint/suspicious/noControlCharactersInRegex: these are binary signatures.
export const PICTURE_SIGNATURES = {
  png: /^\x89PNG/,
  jpeg: /^\xff\xd8\xff/,
  gif: /^GIF8[79]a/,
  bmp: /^BM.{4}\0{4}/s,
};

const PICTURES: readonly FileKind[] = [
  ...Object.entries(PICTURE_SIGNATURES).map(([format, signature]) =>
    picture(format.toUpperCase(), signature),
  ),
  picture('WebP', /^RIFF.{4}WEBP/s),
  picture('TIFF', /^(II\*\0|MM\0\*)/),
  picture('HEIC', /^.{4}ftyp(hei[cx]|mif1)/s),
  { signature: /^.{4}ftypavif/s, named: msg('kind.avif', 'This is an AVIF picture.') },
];

const PDF: FileKind = { signature: /^%PDF-\d/, named: msg('kind.pdf', 'This is a PDF.') };

export const COMMON_KINDS: readonly FileKind[] = [
  ...PICTURES,
  PDF,
  {
    signature: /^PK\x03\x04/,
    named: msg('kind.zip', 'This is a zip archive, or an office document such as .docx or .xlsx.'),
  },
  {
    signature: /^(\x1f\x8b\x08|7z\xbc\xaf|Rar!\x1a)/,
    named: msg('kind.archive', 'This is a compressed archive.'),
  },
  {
    signature: /^\xd0\xcf\x11\xe0/,
    named: msg('kind.oldOffice', 'This is an old Word or Excel file.'),
  },
  { signature: /^\{\\rtf/, named: msg('kind.rtf', 'This is a rich text (RTF) document.') },
];
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: as above.

/** Throws `InputError` if the file is of one of these kinds. `wayOut` says what to do instead. */
export function refuseKinds(bytes: Uint8Array, kinds: readonly FileKind[], wayOut: Text): void {
  const opening = String.fromCharCode(...bytes.subarray(0, OPENING_BYTES));
  const kind = kinds.find(({ signature }) => signature.test(opening));
  if (kind) throw wrongKind(kind.named, wayOut);
}

/** For a kind that its first bytes do not tell. Both are whole sentences. */
export function wrongKind(named: Text, wayOut: Text): InputError {
  return new InputError(msg('kind.refused', '{named} {wayOut}', { named, wayOut }));
}
