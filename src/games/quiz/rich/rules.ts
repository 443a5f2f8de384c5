// What our Markdown adds to CommonMark, and the markup that it turns off, since questions quote it.

import type { MarkdownIt, StateBlock, StateInline } from 'markdown-it';

/** Inline ones first. A price, a shell variable or a PHP one does not pair as dollars do here. */
const FORMULA =
  /\\\((.+?)\\\)|(?<![\w$])\$(?![\s$]|\d[^$]* \p{L}{2})([^$`\n]*[^\s$`\\(,;=+*/-])\$(?![\w${(])|\\\[(.+?)\\\]|\$\$(.+?)\$\$/suy;
const STYLE_TAG = /<(\/?)(su[bp]|u)>/y;
/** `2*3*4`, `2**n`, `__init__` and a blank to fill in. */
const NO_EMPHASIS = /(?<=[A-Za-z\d])\*+(?=[A-Za-z\d(])|(?<=\))\*+(?=[A-Za-z\d(])|_{2,}/y;

function matchAt(pattern: RegExp, { src, pos, posMax }: StateInline): RegExpExecArray | null {
  pattern.lastIndex = pos;
  const match = pattern.exec(src);
  return match && pattern.lastIndex <= posMax ? match : null;
}

function formula(state: StateInline, silent: boolean): boolean {
  const match = matchAt(FORMULA, state);
  if (!match) return false;
  const [typed, ...bodies] = match;
  if (!silent) {
    const isDisplayed = bodies.findIndex(Boolean) >= 2;
    const token = state.push(isDisplayed ? 'formula_block' : 'formula', '', 0);
    token.content = bodies.join('');
    token.markup = typed;
  }
  state.pos += typed.length;
  return true;
}

/** Markdown has no way to raise, lower or underline, so these three tags count, in pairs. */
function styleTag(state: StateInline, silent: boolean): boolean {
  const match = matchAt(STYLE_TAG, state);
  if (!match) return false;
  const [typed, isEnd, tag] = match;
  const depth = state.tokens.reduce((sum, one) => sum + (one.tag === tag ? one.nesting : 0), 0);
  if (isEnd ? depth === 0 : !state.src.includes(`</${tag}>`, state.pos)) return false;
  if (!silent) state.push('style', tag, isEnd ? -1 : 1);
  state.pos += typed.length;
  return true;
}

function noEmphasis(state: StateInline, silent: boolean): boolean {
  const typed = matchAt(NO_EMPHASIS, state)?.[0];
  if (!typed) return false;
  if (!silent) state.pending += typed;
  state.pos += typed.length;
  return true;
}

/** Words right under a table would otherwise become its last row. */
function endOfTable({ src, bMarks, eMarks, parentType }: StateBlock, line: number): boolean {
  return parentType === 'table' && !src.slice(bMarks[line], eMarks[line]).includes('|');
}

/** The same for words right under a list, which would join its last item. */
function endOfList({ sCount, blkIndent }: StateBlock, line: number): boolean {
  return sCount[line] < blkIndent;
}

export function questionRules(markdown: MarkdownIt): void {
  markdown.inline.ruler.before('escape', 'formula', formula);
  markdown.inline.ruler.before('emphasis', 'no_emphasis', noEmphasis);
  markdown.inline.ruler.push('style_tag', styleTag);
  markdown.block.ruler.before('paragraph', 'end_of_table', endOfTable, { alt: ['blockquote'] });
  markdown.block.ruler.before('paragraph', 'end_of_list', endOfList, { alt: ['paragraph'] });
}
