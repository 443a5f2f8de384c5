import { wrap } from '../../../ui/terminal/width.ts';
import type { Chapter } from '../modules/index.ts';

/** A run of text, by what it is for. */
export interface TextRun {
  text: string;
  kind: 'title' | 'aside' | 'label' | 'rule' | 'answer';
}

export type TextRow = TextRun[];

const GUTTER = 2;

function paragraph(text: string | undefined, width: number): TextRow[] {
  return text ? wrap(text, width).map((line) => [{ text: line, kind: 'aside' }]) : [];
}

function heading({ title, task }: Chapter, width: number): TextRow[] {
  const [[first], ...rest] = paragraph(`${title}: ${task}`, width);
  const afterTitle = { ...first, text: first.text.slice(title.length) };
  return [[{ text: title, kind: 'title' }, afterTitle], ...rest];
}

function table(rows: string[][], labelColumns: number): TextRow[] {
  const widths = rows[0].map((_, x) => Math.max(...rows.map((row) => row[x].length)) + GUTTER);
  return rows.map((row, y) =>
    row.map((cell, x) => ({
      text: cell.padEnd(widths[x]),
      kind: y === 0 || x < labelColumns ? 'label' : 'answer',
    })),
  );
}

function body({ grid, layout, entries }: Chapter, width: number): TextRow[] {
  if (grid) return table(grid, 1);
  const labels = entries.map(({ when }) => when);
  if (layout === 'across') return table([labels, entries.map(({ send }) => send)], 0);
  const indent = Math.max(...labels.map((label) => label.length)) + GUTTER;
  return entries.flatMap(({ when, send }) =>
    wrap(send, width - indent).map(
      (text, index): TextRow => [
        { text: (index === 0 ? when : '').padEnd(indent), kind: 'label' },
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
