// A Word file as lines for the readers of text, and as tables for the reader of sheets.

import { strFromU8, strToU8, zipSync } from 'fflate';
import mammoth from 'mammoth';
import { checkCount, elementsIn, MAX_WORD_BYTES } from '../../../engine/documents/bounds.ts';
import type { Table } from '../../../engine/documents/xlsx.ts';
import { checkUnpacked, type ZipParts } from '../../../engine/documents/zip.ts';
import { fromBase64 } from '../pictures/data-url.ts';
import { markdownTable } from '../rich/write.ts';
import { cellsOf, plainText, rowText } from './html.ts';
import { childrenOf, type Node, parseMarkup, textContent } from './markup.ts';
import { DOCUMENT, withEquations, withExtras } from './word-extras.ts';
import { wordMarkdown } from './word-rich.ts';

/** Lists are left as paragraphs, since their labels are in the text by now. */
const CONVERSION = {
  styleMap: ['u => u', 'strike => s', 'b => strong', 'i => em'],
  includeDefaultStyleMap: false,
  includeEmbeddedStyleMap: false,
  ignoreEmptyParagraphs: false,
  convertImage: mammoth.images.imgElement(async (image) => ({
    src: await image
      .readAsBase64String()
      .then(fromBase64)
      .then(strFromU8, () => ''),
  })),
};

const LETTERED = /^[A-H][.)]/i;
/** Choices are often set side by side, with tabs. */
const GAP_BEFORE_CHOICE = /\t(?=(?:<\/?\w+>)*[B-Hb-h](?:<\/\w+>)*[.)])/g;
/** A label, or a whole line after its label. Underlining there marks the key, or is decoration. */
const UNDERLINED_LABEL = /(?<=^[ \t]*)_([^_\n]{1,20})_(?:(?<=[.):]_)|(?=[.):]))/gm;
const UNDERLINED_LINE = /^([ \t]*(?:\w{1,3}[.)] ?)?)_([^_\n]+)_$/gm;

/** A paragraph's text, or a table. */
export type WordBlock = string | Table;

export async function wordBlocks(
  parts: ZipParts,
): Promise<{ plain: WordBlock[]; markdown?: WordBlock[] }> {
  checkUnpacked([...parts.values()].join('').length, MAX_WORD_BYTES);
  checkCount(elementsIn(...parts.values()), 'wordElements');
  // Each picture's file holds only its own path, which thus becomes its source.
  const named = [...parts].map(([name, xml]): [string, string] => [
    name,
    /(^|\/)media\//.test(name) ? name : xml,
  ]);
  const files = [...new Map(named).set(DOCUMENT, withExtras(parts))];
  const zip = zipSync(Object.fromEntries(files.map(([name, xml]) => [name, strToU8(xml)])), {
    level: 0,
  });
  // Its build for Node reads the one field, and its build for browsers the other.
  const input = { buffer: zip, arrayBuffer: zip.buffer as ArrayBuffer };
  const { value: html } = await mammoth.convertToHtml(input, CONVERSION);
  const lines = html.replace(GAP_BEFORE_CHOICE, '<br>');
  const hasMarkup = /<(strong|em|u|s|su[bp]|table)>|\ufde2/.test(html);
  return {
    plain: blocksIn(withEquations(lines, 'plain'), plainText),
    markdown: hasMarkup ? blocksIn(withEquations(lines, 'tex'), wordMarkdown) : undefined,
  };
}

/** A paragraph keeps the spaces and tabs that it starts with, since it may be a line of code. */
function blocksIn(html: string, write: (nodes: Node[]) => string): WordBlock[] {
  return childrenOf(parseMarkup(html, 'html')).map((block) => {
    if (block.name === 'table') return { rows: cellsOf(block, write) };
    const indent = /^[ \t]*/.exec(textContent(block))?.[0] ?? '';
    return indent + write([block]);
  });
}

/** A table may only be there to set choices side by side. */
function tableText({ rows }: Table, isMarkdown: boolean): string {
  const isGrid = rows[0]?.length > 1 && !rows.flat().some((cell) => LETTERED.test(cell));
  if (isMarkdown && isGrid) return markdownTable(rows);
  const lines = rows.map((cells) => {
    const filled = cells.filter(Boolean);
    return filled.every((cell) => LETTERED.test(cell)) ? filled.join('\n') : rowText(cells);
  });
  return lines.join('\n');
}

export function wordText(blocks: WordBlock[], isMarkdown: boolean): string {
  const text = blocks
    .map((block) => (typeof block === 'string' ? block : tableText(block, isMarkdown)))
    .join('\n');
  return text.replace(UNDERLINED_LABEL, '$1').replace(UNDERLINED_LINE, '$1$2');
}
