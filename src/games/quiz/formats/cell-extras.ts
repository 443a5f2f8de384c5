// What a workbook's cell holds besides plain text: 10^2, not 102, and its pictures.

import type { Cell, Sheet } from 'hucre';
import { toDataUrl } from '../pictures/data-url.ts';
import { referenceTo } from '../pictures/references.ts';
import { closeGaps, lowered, raised, underlined } from './notation.ts';

export function richText(runs: NonNullable<Cell['richText']>): string {
  const texts = runs.map(({ text, font }) => {
    if (font?.vertAlign === 'superscript') return raised(text);
    if (font?.vertAlign === 'subscript') return lowered(text);
    return font?.underline && runs.length > 1 ? underlined(text) : text;
  });
  return closeGaps(texts.join(''));
}

/** Those whose top left corner is in this cell. */
export function picturesAt({ images = [] }: Sheet, row: number, column: number): string {
  const here = images.filter(({ anchor: { from } }) => from.row === row && from.col === column);
  return here
    .map(({ data, type, altText }) => referenceTo(toDataUrl(type, data), altText))
    .join('');
}
