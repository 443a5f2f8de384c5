// Markdown as a question keeps it: a plain form for a terminal, and the source if it has markup.

import { escapeUTF8 } from 'entities/escape';
import type { Text } from '../../../engine/messages.ts';
import { formulasIn, parseRich, type RichNode } from '../rich/parse.ts';
import { parseHtml, plainText } from './html.ts';
import { MATHS_WARNING, UNREAD_MATHS, unmarked } from './marks.ts';
import { type FormulaReader, loadFormulaReader } from './maths.ts';
import { hasPlainMarks, type TextForms } from './plain-marks.ts';

function htmlOf(node: RichNode, readFormula?: FormulaReader): string {
  if (typeof node === 'string') {
    const indented = node.replace(/(?<=\n) +/g, (spaces) => '\u00a0'.repeat(spaces.length));
    return escapeUTF8(indented).replaceAll('\n', '<br>');
  }
  if ('tex' in node) return escapeUTF8(readFormula?.(node.tex, node.typed) ?? node.typed);
  const { tag, number, children } = node;
  if (tag === 'pre') return `<pre>${escapeUTF8(children.join(''))}</pre>`;
  const inner = children.map((child) => htmlOf(child, readFormula)).join('');
  return `<${tag}${number === undefined ? '' : ` value="${number}"`}>${inner}</${tag}>`;
}

/** For another program. Moodle typesets no formula between single dollars. */
export function markdownToHtml(source: string): string {
  const writeFormula: FormulaReader = (tex, typed) =>
    /^\$[^$]/.test(typed) ? `\\(${tex}\\)` : typed;
  return parseRich(source.trim())
    .map((node) => htmlOf(node, writeFormula))
    .join('');
}

/** Nothing if there is any markup but paragraphs. */
function wordsOf(nodes: RichNode[]): string | undefined {
  const paragraphs = nodes.map((node) =>
    typeof node !== 'string' && 'tag' in node && node.tag === 'p' ? node.children : [node],
  );
  if (paragraphs.flat().some((node) => typeof node !== 'string')) return undefined;
  const gap = typeof nodes[0] === 'string' ? '' : '\n\n';
  return paragraphs.map((words) => words.join('')).join(gap);
}

function formsOf(source: string, nodes: RichNode[], readFormula?: FormulaReader): TextForms {
  const words = wordsOf(nodes)?.replaceAll('\u00a0', ' ');
  if (words !== undefined) return { plain: words, rich: hasPlainMarks(words) ? source : undefined };
  const html = nodes.map((node) => htmlOf(node, readFormula)).join('');
  return { plain: plainText(parseHtml(html)), rich: source };
}

/** The plain form has a mark if a formula is not understood. */
export async function markdownForms(source: string): Promise<TextForms> {
  const nodes = parseRich(source.trim());
  const readFormula = formulasIn(nodes).length > 0 ? await loadFormulaReader() : undefined;
  return formsOf(source, nodes, readFormula);
}

/**
 * What a person typed, as the parts of a question. `escapeMarkdown` goes the other way, for a part
 * that has no rich text.
 */
export type MarkdownReader = (typed: string) => TextForms & { warning?: Text };

export async function loadMarkdownReader(): Promise<MarkdownReader> {
  const readFormula = await loadFormulaReader();
  return (typed) => {
    const { plain, rich } = formsOf(typed, parseRich(typed.trim()), readFormula);
    const warning = plain.includes(UNREAD_MATHS) ? MATHS_WARNING : undefined;
    return { plain: unmarked(plain), rich, warning };
  };
}
