// What Moodle XML and GIFT share: the kinds of text in a question.

import { withReferences } from '../pictures/references.ts';

import { escapeLineStarts } from '../rich/write.ts';
import { parseHtml, plainText } from './html.ts';
import { markdownOf, markdownOfTyped } from './html-markdown.ts';
import { TEX, type TexReader, texReaderFor } from './maths.ts';
import { closeGaps } from './notation.ts';
import { asMarkdown, withMarkdown } from './rich-parts.ts';

/** `typed` has formulas but no tags, and `plain` has neither. */
export type TextKind = 'html' | 'markdown' | 'typed' | 'plain';
export type TextReader = (text: string, kind: TextKind) => string;

const FIRST_LANGUAGE =
  /<(?:span(?=[^<>]*multilang)|lang)[^<>]*\slang\\?=["']([\w-]+)|\{mlang ([\w-]+)/;
const LANGUAGE_START = /\{mlang ([\w-]+)[^{}]{0,100}\}/g;
const MARKDOWN_CODE = /(`+[^`]*`+)/;

/** A fence is left for the reader of plain text. */
function typedText(text: string, readTex: TexReader): string {
  if (text.includes('```')) return text;
  const parts = text.split(MARKDOWN_CODE);
  const plain = closeGaps(parts.map((part, index) => (index % 2 ? part : readTex(part))).join(''));
  const pieces = parts.map((part, index) => (index % 2 ? part : markdownOfTyped(part)));
  const hasFormula = parts.some((part, index) => index % 2 === 0 && part.search(TEX) >= 0);
  return withMarkdown(plain, hasFormula ? escapeLineStarts(pieces.join('')) : undefined);
}

/** The language that a file gives first is the one that is asked. */
export async function textReaderFor(file: string): Promise<TextReader> {
  const readTex = await texReaderFor(file);
  const language = FIRST_LANGUAGE.exec(file)?.slice(1).find(Boolean);
  return (text, kind) => {
    if (kind === 'plain') return withMarkdown(text);
    if (kind === 'markdown') return asMarkdown(withReferences(text));
    if (kind === 'html') {
      const html = text
        .replace(LANGUAGE_START, '<lang lang="$1">')
        .replaceAll('{mlang}', '</lang>');
      const nodes = parseHtml(html);
      const { markdown, hasMarkup } = markdownOf(nodes, language);
      return withMarkdown(
        plainText(nodes, { readTex, language }),
        hasMarkup ? markdown : undefined,
      );
    }
    return typedText(text, readTex);
  };
}
