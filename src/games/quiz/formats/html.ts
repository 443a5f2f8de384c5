// HTML as plain text that means the same: lists keep their numbers, and tables their columns.

import { ATTACHMENT, DESCRIBED_PICTURE, MEDIA, ONE_LANGUAGE } from './marks.ts';
import {
  childrenOf,
  type Element,
  isElement,
  type Node,
  parseMarkup,
  textContent,
} from './markup.ts';
import { mathsText, type TexReader } from './maths.ts';
import { closeGaps, listNumber, lowered, raised, struckOut, underlined } from './notation.ts';

/** What holds for all the HTML of one file. */
export interface HtmlContext {
  readTex?: TexReader;
  /** The one to keep, where text is given in several. */
  language?: string;
}

/** Where a block starts or ends. A run of them is one line break. */
const EDGE = '\ufddb';
const BLOCK = /^(p|div|li|h\d|pre|ul|ol|dl|dt|dd|hr|table|caption|blockquote|section|figure)$/;
const PLAYER = /^(audio|video|object|embed|iframe|svg|canvas)$/;
/** As in `x<y` or `<stdio.h>`, which a parser would swallow. */
const LESS_THAN = /<(?![!?]|\/?[a-z][\w:-]*(\/?>|\s[^<>]*>|\s+[\w:-]+=["']))/gi;

const STYLES = [
  { tag: /^sup$/, css: /vertical-align:\s*super/, write: raised },
  { tag: /^sub$/, css: /vertical-align:\s*sub/, write: lowered },
  { tag: /^(u|ins)$/, css: /text-decoration[\w-]*:[^;]*underline/, write: underlined },
  { tag: /^(s|del|strike)$/, css: /text-decoration[\w-]*:[^;]*line-through/, write: struckOut },
];

function listStyleOf({ attribs }: Element): string {
  const [, letterCase, kind] = /(lower|upper)-(alpha|latin|roman)/.exec(attribs.style ?? '') ?? [];
  if (!kind) return attribs.type ?? '1';
  const style = kind === 'roman' ? 'i' : 'a';
  return letterCase === 'upper' ? style.toUpperCase() : style;
}

function listText(list: Element, context: HtmlContext): string {
  const step = 'reversed' in list.attribs ? -1 : 1;
  let next = Number(list.attribs.start ?? (step < 0 ? childrenOf(list, 'li').length : 1));
  const items = list.children.map((item) => {
    if (!isElement(item) || item.name !== 'li') return nodeText(item, context);
    const number = Number(item.attribs.value ?? next) || 0;
    next = number + step;
    const label = list.name === 'ol' ? `${listNumber(number, listStyleOf(list))}.` : '•';
    return `${EDGE}${label} ${linesOf(innerText(item.children, context))}${EDGE}`;
  });
  return items.join('');
}

/** The cells of each row. One that spans several leaves the others empty, so that none shifts. */
export function tableRows(table: Element, context: HtmlContext = {}): string[][] {
  const rows = childrenOf(table).flatMap((one) =>
    one.name === 'tr' ? one : childrenOf(one, 'tr'),
  );
  const spanOf = (span?: string): number => Math.min(Math.max(Number(span) || 1, 1), 100);
  const freeFromRow: number[] = [];
  return rows.map((row, index) => {
    const cells: string[] = [];
    for (const { attribs, children } of childrenOf(row)) {
      while (freeFromRow[cells.length] > index) cells.push('');
      for (let part = 0; part < spanOf(attribs.colspan); part++) {
        freeFromRow[cells.length] = index + spanOf(attribs.rowspan);
        cells.push(part === 0 ? plainText(children, context) : '');
      }
    }
    return cells;
  });
}

export function rowText(cells: readonly string[]): string {
  if (cells.length === 1) return cells[0];
  return `| ${cells.map((cell) => cell.replaceAll('\n', ' ')).join(' | ')} |`;
}

function contentText(element: Element, context: HtmlContext): string {
  const { name, attribs, children } = element;
  if (name === 'br') return '\n';
  if (name === 'img') return attribs.alt ? DESCRIBED_PICTURE : MEDIA;
  if (PLAYER.test(name)) return MEDIA;
  if (/^(script|style|head)$/.test(name)) return '';
  if (/^(\w+:)?math$/.test(name)) return mathsText(element);
  if (name === 'ol' || name === 'ul') return listText(element, context);
  if (name === 'table') {
    const caption = innerText(childrenOf(element, 'caption'), context);
    return caption + tableRows(element, context).map(rowText).join('\n');
  }
  const isCode = name === 'pre' || name === 'code';
  const text = innerText(children, isCode ? { language: context.language } : context);
  return attribs.href?.includes('@@PLUGINFILE@@') ? ATTACHMENT + text : text;
}

function isPreformatted({ parent }: Node): boolean {
  return parent !== null && 'name' in parent && (parent.name === 'pre' || isPreformatted(parent));
}

function nodeText(node: Node, context: HtmlContext): string {
  if (!isElement(node)) {
    const text = textContent(node);
    // Spaces that cannot be folded keep the indentation of code.
    if (isPreformatted(node)) return text.replaceAll('\t', '  ').replaceAll(' ', '\u00a0');
    const flowed = text.replace(/[ \t\r\n]+/g, ' ');
    return context.readTex?.(flowed) ?? flowed;
  }
  const styles = STYLES.filter(
    ({ tag, css }) => tag.test(node.name) || css.test(node.attribs.style ?? ''),
  );
  const text = styles.reduce((inner, { write }) => write(inner), contentText(node, context));
  return BLOCK.test(node.name) ? EDGE + text + EDGE : text;
}

function languageOf(node: Node): string | undefined {
  if (!isElement(node)) return undefined;
  const isVersion = node.name === 'lang' || node.attribs.class?.includes('multilang');
  return isVersion ? node.attribs.lang : undefined;
}

/** Of Moodle's versions of a text in several languages, one is kept. */
function innerText(nodes: Node[], context: HtmlContext): string {
  const languages = new Set(nodes.map(languageOf).filter(Boolean));
  const kept = languages.has(context.language) ? context.language : [...languages][0];
  const shown = nodes.filter((node) => (languageOf(node) ?? kept) === kept);
  const text = shown.map((node) => nodeText(node, context)).join('');
  return languages.size > 1 ? text + ONE_LANGUAGE : text;
}

function linesOf(text: string): string {
  const lines = text
    .replace(/ +/g, ' ')
    .replace(/ ?\n ?/g, '\n')
    .split(EDGE);
  const trimmed = lines.map((line) => line.replace(/^[ \n]|[ \n]$/g, ''));
  return trimmed.filter((line) => line.trim()).join('\n');
}

/** The words of some nodes, with marks for what they cannot show: see `withoutMarks`. */
export function plainText(nodes: Node[], context: HtmlContext = {}): string {
  return closeGaps(linesOf(innerText(nodes, context)))
    .replaceAll('\u00a0', ' ')
    .trim();
}

export function htmlToText(html: string, context: HtmlContext): string {
  return plainText(parseMarkup(html.replace(LESS_THAN, '&lt;'), 'html').children, context);
}
