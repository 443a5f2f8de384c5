// Rich text as a tree. No rule for HTML, links or images is on, so the tree can hold none.

import MarkdownIt, { type Token } from 'markdown-it';
import { questionRules } from './rules.ts';

export interface Formula {
  tex: string;
  /** With its delimiters. */
  typed: string;
  isDisplayed: boolean;
}

export interface RichElement {
  /** HTML's name for it. A `pre` or a `code` holds one string. */
  tag: string;
  children: RichNode[];
  /** An item's own, in a numbered list. */
  number?: number;
  /** A cell's. */
  align?: string;
}

/** Text keeps its line breaks and indentation. */
export type RichNode = string | Formula | RichElement;

const markdown = new MarkdownIt('zero')
  .enable(['list', 'table', 'fence', 'code'])
  .enable(['escape', 'entity', 'backticks', 'emphasis', 'strikethrough'])
  .use(questionRules);

function leafOf({ type, content, markup }: Token): RichNode {
  if (type === 'code_inline') return { tag: 'code', children: [content] };
  if (type === 'fence' || type === 'code_block')
    return { tag: 'pre', children: [content.trimEnd()] };
  if (type.startsWith('formula')) {
    return { tex: content, typed: markup, isDisplayed: type === 'formula_block' };
  }
  return type === 'hardbreak' ? '\n' : content;
}

function elementOf(token: Token): RichElement {
  const number = token.tag === 'li' && token.info ? Number(token.info) : undefined;
  const align = /center|right/.exec(String(token.attrGet('style')))?.[0];
  return { tag: token.tag, children: [], number, align };
}

function treeOf(tokens: Token[]): RichNode[] {
  const open: RichNode[][] = [[]];
  for (const token of tokens) {
    const siblings = open[open.length - 1];
    if (token.nesting > 0) {
      const element = elementOf(token);
      siblings.push(element);
      open.push(element.children);
    } else if (token.nesting < 0) open.pop();
    else siblings.push(...(token.children ? treeOf(token.children) : [leafOf(token)]));
  }
  return open[0].filter((node) => node !== '');
}

/** One line is never a list, so that "- 5" and "1. e4" can be choices. */
export function parseRich(source: string): RichNode[] {
  const isOneLine = !source.includes('\n');
  return treeOf(isOneLine ? markdown.parseInline(source, {}) : markdown.parse(source, {}));
}

export function formulasIn(nodes: RichNode[]): Formula[] {
  return nodes.flatMap((node) => {
    if (typeof node === 'string') return [];
    return 'tex' in node ? node : formulasIn(node.children);
  });
}
