// A Word file as lines for the readers of text, and as tables for the reader of sheets.

import { strToU8, zipSync } from 'fflate';
import mammoth from 'mammoth';
import { MAX_WORD_BYTES } from './bounds.ts';
import { plainText, rowText, tableRows } from './html.ts';
import { childrenOf, parseMarkup } from './markup.ts';
import type { Table } from './tables.ts';
import { DOCUMENT, withExtras } from './word-extras.ts';
import { checkUnpacked, type ZipParts } from './zip.ts';

/** Lists are left as paragraphs, since their labels are in the text by now. */
const CONVERSION = {
  styleMap: ['u => u', 'strike => s', 'b =>', 'i =>'],
  includeDefaultStyleMap: false,
  includeEmbeddedStyleMap: false,
  ignoreEmptyParagraphs: false,
  convertImage: mammoth.images.imgElement(async () => ({ src: '' })),
};

const LETTERED = /^[A-H][.)]/i;
/** Choices are often set side by side, with tabs. */
const GAP_BEFORE_CHOICE = /\t(?=(?:<u>)?[B-Hb-h](?:<\/u>)?[.)])/g;
/** A label, or a whole line after its label. Underlining there marks the key, or is decoration. */
const UNDERLINED_LABEL = /^_([^_\n]{1,20})_(?:(?<=[.):]_)|(?=[.):]))/gm;
const UNDERLINED_LINE = /^(\w{1,3}[.)] ?)?_([^_\n]+)_$/gm;

/** A paragraph's text, or a table. */
export type WordBlock = string | Table;

export async function wordBlocks(parts: ZipParts): Promise<WordBlock[]> {
  checkUnpacked([...parts.values()].join('').length, MAX_WORD_BYTES);
  const files = [...new Map(parts).set(DOCUMENT, withExtras(parts))];
  const zip = zipSync(Object.fromEntries(files.map(([name, xml]) => [name, strToU8(xml)])), {
    level: 0,
  });
  // Its build for Node reads the one field, and its build for browsers the other.
  const input = { buffer: zip, arrayBuffer: zip.buffer as ArrayBuffer };
  const { value: html } = await mammoth.convertToHtml(input, CONVERSION);
  const blocks = childrenOf(parseMarkup(html.replace(GAP_BEFORE_CHOICE, '<br>'), 'html'));
  return blocks.map((block) =>
    block.name === 'table' ? { rows: tableRows(block) } : plainText([block]),
  );
}

/** A table may only be there to set choices side by side. */
function tableText({ rows }: Table): string {
  const lines = rows.map((cells) => {
    const filled = cells.filter(Boolean);
    return filled.every((cell) => LETTERED.test(cell)) ? filled.join('\n') : rowText(cells);
  });
  return lines.join('\n');
}

export function wordText(blocks: WordBlock[]): string {
  const text = blocks
    .map((block) => (typeof block === 'string' ? block : tableText(block)))
    .join('\n');
  return text.replace(UNDERLINED_LABEL, '$1').replace(UNDERLINED_LINE, '$1$2');
}
