// Files that people bring as a bank, and that we do not read. The error says what to do instead.

import type { ZipParts } from '../../../engine/documents/zip.ts';
import { InputError } from '../../../engine/errors.ts';
import { msg } from '../../../engine/messages.ts';

const OTHER_KINDS = {
  qti: msg(
    'quiz.kind.qti',
    'This is a QTI file. Export the questions as Moodle XML, GIFT, Aiken, .xlsx or CSV.',
  ),
  pdf: msg(
    'quiz.kind.pdf',
    'This is a PDF. Use the Word file that it was made from, or copy its questions into a text file.',
  ),
  picture: msg(
    'quiz.kind.picture',
    'This is a picture. Type its questions into a sheet: "tickcade quiz template" makes one.',
  ),
  oldOffice: msg(
    'quiz.kind.oldOffice',
    'This Office file is old (.xls, .doc or .ppt) or has a password. Save it as .xlsx or .docx, with no password.',
  ),
  rtf: msg('quiz.kind.rtf', 'This is an RTF file. Save it as .docx or plain text.'),
  ods: msg('quiz.kind.ods', 'This is an OpenDocument spreadsheet (.ods). Save it as .xlsx or CSV.'),
  odt: msg('quiz.kind.odt', 'This is an OpenDocument text (.odt). Save it as .docx or plain text.'),
  xlsb: msg('quiz.kind.xlsb', 'This is a binary workbook (.xlsb). Save it as .xlsx or CSV.'),
  apple: msg(
    'quiz.kind.apple',
    'This is a Numbers, Pages or Keynote file. Export it as .xlsx, .docx or CSV.',
  ),
  slides: msg(
    'quiz.kind.slides',
    'This is a slide deck. Copy its questions into a sheet: "tickcade quiz template" makes one.',
  ),
  webPage: msg(
    'quiz.kind.webPage',
    'This is a web page. Download the file itself, or copy its questions into a text file.',
  ),
  backup: msg(
    'quiz.kind.backup',
    'This is a Moodle backup or another archive. Export the questions as Moodle XML, or unpack the bank.',
  ),
};

type Signs = [keyof typeof OTHER_KINDS, RegExp][];

const QTI = /<(\w+:)?(questestinterop|assessmentItem|assessmentTest|qti-assessment-item)\b|imsqti/;

/** By the first bytes, each taken as one character. */
const BY_START: Signs = [
  ['pdf', /^%PDF-/],
  [
    'picture',
    /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|BM....\0\0|II\*\0|MM\0\*|....ftyp(hei|avif|mif))/s,
  ],
  ['oldOffice', /^\xd0\xcf.\xe0/],
  ['rtf', /^\{\\rtf/],
  ['backup', /^(.\x8b|Rar!|7z\xbc\xaf)/s],
];
const BY_MARKUP: Signs = [
  ['qti', QTI],
  ['webPage', /<html\b|<!doctype html/i],
  ['picture', /<svg\b/],
];
/** By the names of a zip's files, and the type that it declares. */
const BY_CONTENTS: Signs = [
  ['slides', /^ppt\/|opendocument\.presentation/m],
  ['ods', /opendocument\.spreadsheet/],
  ['odt', /opendocument\.text/],
  ['xlsb', /^xl\/workbook\.bin/m],
  ['apple', /\.iwa$/m],
  ['backup', /^moodle_backup\.xml/m],
];

function refuseBy(signs: Signs, text: string): void {
  const [kind] = signs.find(([, sign]) => sign.test(text)) ?? [];
  if (kind) throw new InputError(OTHER_KINDS[kind]);
}

export function refuseOtherBytes(bytes: Uint8Array): void {
  refuseBy(BY_START, String.fromCharCode(...bytes.subarray(0, 16)));
}

export function refuseOtherMarkup(text: string): void {
  const top = text.trimStart().slice(0, 2000);
  if (/^<([?!]|html|svg|[\w:-]*(quest|assess))/i.test(top) && !/<quiz[\s>]/.test(text))
    refuseBy(BY_MARKUP, top);
}

export function refuseOtherZip(parts: ZipParts): void {
  refuseBy(BY_CONTENTS, [...parts.keys(), parts.get('mimetype')].join('\n'));
  if ([...parts.values()].some((xml) => QTI.test(xml))) throw new InputError(OTHER_KINDS.qti);
}
