import { wrap } from '../../../ui/terminal/width.ts';
import { rowsOf, type TextRow } from './lines.ts';
import type { PrintedManual } from './printed.ts';

const WIDTH = 78;
const INDENT = '    ';

function written(line: TextRow): string {
  const text = line.map((piece) => piece.text).join('');
  const indent = ['label', 'answer'].includes(line[0].kind) ? INDENT : '';
  const rule = line[0].kind === 'title' ? `\n${'-'.repeat(text.length)}` : '';
  return `${indent}${text.trimEnd()}${rule}`;
}

export function manualAsText({ title, preface, chapters }: PrintedManual): string {
  const pages = chapters.map((chapter) =>
    rowsOf(chapter, WIDTH - INDENT.length, 'full').map(written),
  );
  const paragraphs = preface.map((paragraph) => wrap(paragraph, WIDTH));
  return [[title], ...paragraphs, ...pages].map((lines) => lines.join('\n')).join('\n\n');
}
