// Lays the manual out in fixed-width type, for the terminal and for printing as text.

import { translate } from '../../../ui/language.ts';
import { padded, textWidth, widest, wrap } from '../../../ui/text-width.ts';
import { MODULE_TYPES } from '../modules/index.ts';
import { type Chapter, headingOf, type PrintedManual } from './printed.ts';

const GUTTER = 2;
const WIDTH = 78;
const INDENT = '    ';

/** A run of text, by what it is for. */
export interface TextRun {
  text: string;
  kind: 'title' | 'aside' | 'label' | 'rule' | 'answer';
}

export type TextRow = TextRun[];

/** The columns that the longest title of a module takes. */
export function titleWidth(): number {
  return Math.max(...Object.values(MODULE_TYPES).map(({ title }) => textWidth(translate(title))));
}

function paragraph(text: string | undefined, width: number): TextRow[] {
  return text ? wrap(text, width).map((line) => [{ text: line, kind: 'aside' }]) : [];
}

function heading(chapter: Chapter, width: number): TextRow[] {
  const { title } = chapter;
  const [[first], ...rest] = paragraph(headingOf(chapter), width);
  const afterTitle = { ...first, text: first.text.slice(title.length) };
  return [[{ text: title, kind: 'title' }, afterTitle], ...rest];
}

function table(rows: string[][], labelColumns: number): TextRow[] {
  const widths = rows[0].map((_, x) => Math.max(...rows.map((row) => textWidth(row[x]))) + GUTTER);
  return rows.map((row, y) =>
    row.map((cell, x) => ({
      text: padded(cell, widths[x]),
      kind: y === 0 || x < labelColumns ? 'label' : 'answer',
    })),
  );
}

function body({ grid, layout, entries }: Chapter, width: number): TextRow[] {
  if (grid) return table(grid, 1);
  const labels = entries.map(({ when }) => when);
  if (layout === 'across') return table([labels, entries.map(({ send }) => send)], 0);
  const indent = widest(labels) + GUTTER;
  return entries.flatMap(({ when, send }) =>
    wrap(send, width - indent).map(
      (text, index): TextRow => [
        { text: padded(index === 0 ? when : '', indent), kind: 'label' },
        { text, kind: 'rule' },
      ],
    ),
  );
}

/** A page in fixed-width type. A `full` one also says how to recognise the module. */
export function rowsOf(chapter: Chapter, width: number, form: 'brief' | 'full'): TextRow[] {
  return [
    ...heading(chapter, width),
    ...(form === 'full' ? paragraph(chapter.looks, width) : []),
    ...body(chapter, width),
    ...paragraph(chapter.note, width),
  ];
}

function written(line: TextRow): string {
  const text = line.map((piece) => piece.text).join('');
  const indent = ['label', 'answer'].includes(line[0].kind) ? INDENT : '';
  const rule = line[0].kind === 'title' ? `\n${'-'.repeat(textWidth(text))}` : '';
  return `${indent}${text.trimEnd()}${rule}`;
}

export function manualAsText({ title, preface, chapters }: PrintedManual): string {
  const pages = chapters.map((chapter) =>
    rowsOf(chapter, WIDTH - INDENT.length, 'full').map(written),
  );
  const paragraphs = preface.map((paragraph) => wrap(paragraph, WIDTH));
  return [[title], ...paragraphs, ...pages].map((lines) => lines.join('\n')).join('\n\n');
}
