// HTML as plain text that means the same: lists keep their numbers, and tables their columns.

import { referenceTo } from '../pictures/references.ts';
import { ATTACHMENT, MEDIA, ONE_LANGUAGE } from './marks.ts';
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
interface HtmlContext {
  readTex?: TexReader;
  /** The one to keep, where text is given in several. */
  language?: string;
}

/** Where a block starts or ends. A run of them is one line break. */
export const EDGE = '\ufddb';
export const BLOCK =
  /^(p|div|li|h\d|pre|ul|ol|dl|dt|dd|hr|table|caption|blockquote|section|figure)$/;
export const PLAYER = /^(audio|video|object|embed|iframe|svg|canvas)$/;
/** As in `x<y` or `<stdio.h>`, which a parser would swallow. */
const LESS_THAN = /<(?![!?]|\/?[a-z][\w:-]*(\/?>|\s[^<>]*>|\s+[\w:-]+=["']))/gi;

const STYLES = [
  { name: 'sup', tag: /^sup$/, css: /vertical-align:\s*super/, write: raised },
  { name: 'sub', tag: /^sub$/, css: /vertical-align:\s*sub/, write: lowered },
  { name: 'u', tag: /^(u|ins)$/, css: /text-decoration[\w-]*:[^;]*underline/, write: underlined },
  {
    name: 's',
    tag: /^(s|del|strike)$/,
    css: /text-decoration[\w-]*:[^;]*line-through/,
    write: struckOut,
  },
];

export function stylesOf({ name, attribs }: Element): typeof STYLES {
  return STYLES.filter(({ tag, css }) => tag.test(name) || css.test(attribs.style ?? ''));
}

function listStyleOf({ attribs }: Element): string {
  const [, letterCase, kind] = /(lower|upper)-(alpha|latin|roman)/.exec(attribs.style ?? '') ?? [];
  if (!kind) return attribs.type ?? '1';
  const style = kind === 'roman' ? 'i' : 'a';
  return letterCase === 'upper' ? style.toUpperCase() : style;
}

/** What is in a list, each item with its bullet or number. */
export function labelledItems(list: Element): { node: Node; label?: string }[] {
  const step = 'reversed' in list.attribs ? -1 : 1;
  let next = Number(list.attribs.start ?? (step < 0 ? childrenOf(list, 'li').length : 1));
  return list.children.map((node) => {
    if (!isElement(node) || node.name !== 'li') return { node };
    const number = Number(node.attribs.value ?? next) || 0;
    next = number + step;
    return { node, label: list.name === 'ol' ? `${listNumber(number, listStyleOf(list))}.` : '•' };
  });
}

function listText(list: Element, context: HtmlContext): string {
  const items = labelledItems(list).map(({ node, label }) => {
    const text = nodeText(node, context);
    return label ? `${EDGE}${label} ${linesOf(text)}${EDGE}` : text;
  });
  return items.join('');
}

/** The cells of each row. One that spans several leaves the others empty, so that none shifts. */
export function cellsOf(table: Element, write: (cell: Node[]) => string): string[][] {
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
        cells.push(part === 0 ? write(children) : '');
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
  if (name === 'img') return referenceTo(attribs.src ?? '', attribs.alt);
  if (PLAYER.test(name)) return MEDIA;
  if (/^(script|style|head)$/.test(name)) return '';
  if (/^(\w+:)?math$/.test(name)) return mathsText(element);
  if (name === 'ol' || name === 'ul') return listText(element, context);
  if (name === 'table') {
    const caption = innerText(childrenOf(element, 'caption'), context);
    return (
      caption +
      cellsOf(element, (cell) => plainText(cell, context))
        .map(rowText)
        .join('\n')
    );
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
  const styles = stylesOf(node);
  const text = styles.reduce((inner, { write }) => write(inner), contentText(node, context));
  return BLOCK.test(node.name) ? EDGE + text + EDGE : text;
}

function languageOf(node: Node): string | undefined {
  if (!isElement(node)) return undefined;
  const isVersion = node.name === 'lang' || node.attribs.class?.includes('multilang');
  return isVersion ? node.attribs.lang : undefined;
}

/** Of Moodle's versions of a text in several languages, one is kept. */
export function inOneLanguage(nodes: Node[], language: string | undefined): Node[] {
  const languages = nodes.map(languageOf).filter(Boolean);
  const kept = languages.includes(language) ? language : languages[0];
  return nodes.filter((node) => (languageOf(node) ?? kept) === kept);
}

function innerText(nodes: Node[], context: HtmlContext): string {
  const shown = inOneLanguage(nodes, context.language);
  const text = shown.map((node) => nodeText(node, context)).join('');
  return shown.length < nodes.length ? text + ONE_LANGUAGE : text;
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

export function parseHtml(html: string): Node[] {
  return parseMarkup(html.replace(LESS_THAN, '&lt;'), 'html').children;
}
