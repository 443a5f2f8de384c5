// HTML as the Markdown of rich text. Links, pictures, colours and scripts are left behind.

import {
  codeBlock,
  codeSpan,
  escapeInline,
  escapeLineStarts,
  markdownTable,
} from '../rich/write.ts';
import { BLOCK, cellsOf, EDGE, inOneLanguage, labelledItems, PLAYER, stylesOf } from './html.ts';
import { unmarked } from './marks.ts';
import {
  childrenOf,
  descendantsOf,
  type Element,
  isElement,
  type Node,
  textContent,
} from './markup.ts';
import { mathsText, TEX } from './maths.ts';
import { BLANK, closeGaps, underlined } from './notation.ts';
import { texOfMathMl } from './tex-of-mathml.ts';

/** Stand for spaces and line breaks that are part of the Markdown, and must not be folded. */
const SPACE = '\ufddc';
const BREAK = '\ufddd';
/** Unseen, it lets stars work in mid-word and beside punctuation. */
const JOINER = '\u2060';
const NEEDLESS_JOINERS = [
  /(?<=^|\s)\u2060(\*\*?|~~)\u2060(?=[\p{L}\d])/gu,
  /(?<=[\p{L}\d])\u2060(\*\*?|~~)\u2060(?=$|[\s.,;:!?)])/gu,
];
const EMPHASES = [
  { sign: '**', tag: /^(b|strong|h\d)$/, css: /font-weight:\s*(bold|[6-9]00)/ },
  { sign: '*', tag: /^(i|em)$/, css: /font-style:\s*italic/ },
];

function fixed(markdown: string): string {
  return markdown.replaceAll(' ', SPACE).replaceAll('\n', BREAK);
}

function codeIn(node: Node): string {
  if (!isElement(node)) return textContent(node).replaceAll('\u00a0', ' ');
  if (node.name === 'br') return '\n';
  const code = node.children.map(codeIn).join('');
  return /^(p|div)$/.test(node.name) ? `${code}\n` : code;
}

function blocksOf(markdown: string): string {
  const blocks = markdown
    .replace(/ +/g, ' ')
    .replace(/ ?\n ?/g, '\n')
    .split(EDGE);
  const trimmed = blocks.map((block) => block.replace(/^[ \n]+|(?<![ \n])[ \n]+$/g, ''));
  return trimmed
    .filter((block) => block.trim())
    .map(escapeLineStarts)
    .join('\n\n');
}

/** Line by line, since no style may cross a block's edge. Lists, tables and code go without. */
function styled(markdown: string, open: string, close: string): string {
  return markdown.replace(/[^\n\ufddb]+/g, (line) => {
    const words = line.trim();
    return words && !line.includes(BREAK) ? line.replace(words, () => open + words + close) : line;
  });
}

/** Words and Moodle's formulas. It sets one between double dollars within its line. */
export function markdownOfTyped(text: string): string {
  let done = 0;
  const pieces = [...text.matchAll(TEX)].map(({ index, 0: typed, 3: dollars, 4: tagged }) => {
    const words = text.slice(done, index);
    done = index + typed.length;
    const inline = dollars ?? tagged;
    return escapeInline(words) + (inline ? `\\(${inline}\\)` : typed).replaceAll('\u00a0', ' ');
  });
  return pieces.join('') + escapeInline(text.slice(done));
}

class MarkdownWriter {
  hasMarkup = false;

  constructor(private readonly language: string | undefined) {}

  nodes(nodes: Node[]): string {
    const shown = inOneLanguage(nodes, this.language);
    return shown.map((node) => (isElement(node) ? this.element(node) : this.text(node))).join('');
  }

  private markup(markdown: string): string {
    this.hasMarkup = true;
    return markdown;
  }

  private text(node: Node): string {
    const text = textContent(node).replace(/[ \t\r\n]+/g, ' ');
    this.hasMarkup ||= text.search(TEX) >= 0;
    return markdownOfTyped(text);
  }

  private element(element: Element): string {
    let markdown = this.content(element);
    const styles = stylesOf(element).map(({ name }) => name);
    if (styles.includes('u') && underlined(markdown) === BLANK) return BLANK;
    const { name, attribs } = element;
    const emphases = EMPHASES.filter(
      ({ tag, css }) => tag.test(name) || css.test(attribs.style ?? ''),
    );
    const signs = [...emphases.map(({ sign }) => sign), ...(styles.includes('s') ? ['~~'] : [])];
    for (const sign of signs) {
      const delimiter = JOINER + sign + JOINER;
      markdown = styled(markdown.replaceAll(delimiter, ''), delimiter, delimiter);
    }
    for (const tag of styles.filter((style) => style !== 's')) {
      markdown = styled(markdown, `<${tag}>`, `</${tag}>`);
    }
    if (signs.length + styles.length > 0 && markdown.trim()) this.hasMarkup = true;
    return BLOCK.test(name) ? EDGE + markdown + EDGE : markdown;
  }

  private content(element: Element): string {
    const { name, children } = element;
    if (name === 'br') return '\n';
    if (PLAYER.test(name) || /^(script|style|head)$/.test(name)) return '';
    if (/^(\w+:)?math$/.test(name)) return this.formula(element);
    if (/^(pre|code|tt|kbd|samp)$/.test(name)) return this.code(element);
    if (name === 'ol' || name === 'ul') return this.list(element);
    return name === 'table' ? this.table(element) : this.nodes(children);
  }

  private formula(math: Element): string {
    const tex = texOfMathMl(math);
    if (!tex) return escapeInline(unmarked(closeGaps(mathsText(math))));
    return this.markup(math.attribs.display === 'block' ? `\\[${tex}\\]` : `\\(${tex}\\)`);
  }

  private code(element: Element): string {
    const code = codeIn(element).replace(/^\n+/, '').trimEnd();
    if (!code) return '';
    if (element.name === 'pre') return EDGE + this.markup(fixed(codeBlock(code))) + EDGE;
    if (descendantsOf(element, 'br').length === 0) {
      return codeIn(element).replace(code.trim(), (words) =>
        this.markup(codeSpan(words.replace(/\s+/g, ' '))),
      );
    }
    return EDGE + this.markup(fixed(codeBlock(code.replaceAll('\n\n', '\n')))) + EDGE;
  }

  /** Markdown has no letters or Roman numerals for a list, so those stay lines of words. */
  private list(list: Element): string {
    const items = labelledItems(list).map(({ node, label }) => {
      if (!label) return blocksOf(this.nodes([node]));
      const words = blocksOf(this.nodes([node]));
      if (!/^(\d+\.|•)$/.test(label)) return `${label} ${words}`;
      const indented = words.replace(/[\n\ufddd]/g, `\n${' '.repeat(label.length + 1)}`);
      return this.markup(`${label.replace('•', '-')} ${indented}`);
    });
    return fixed(items.filter(Boolean).join('\n'));
  }

  /** One with a single column, or with code in it, is only there for layout. */
  private table(table: Element): string {
    const rows = cellsOf(table, (cell) => blocksOf(this.nodes(cell)));
    const caption = this.nodes(childrenOf(table, 'caption'));
    const isLayout =
      rows.every(({ length }) => length < 2) || descendantsOf(table, 'pre').length > 0;
    if (isLayout) return caption + rows.flat().map(fixed).join(EDGE);
    const flat = rows.map((cells) => cells.map((cell) => cell.replaceAll(BREAK, ' ')));
    return caption + this.markup(fixed(markdownTable(flat)));
  }
}

export function markdownOf(
  nodes: Node[],
  language?: string,
): { markdown: string; hasMarkup: boolean } {
  const writer = new MarkdownWriter(language);
  const joined = blocksOf(writer.nodes(nodes)).replaceAll(SPACE, ' ').replaceAll(BREAK, '\n');
  const markdown = NEEDLESS_JOINERS.reduce((text, joiners) => text.replace(joiners, '$1'), joined);
  return { markdown, hasMarkup: writer.hasMarkup };
}
