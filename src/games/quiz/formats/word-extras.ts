// What mammoth leaves out of a Word file, written into it as text: the numbers and letters that
// Word gives to list items, and equations.

import { escapeUTF8 } from 'entities/escape';
import { DomUtils } from 'htmlparser2';
import type { ZipParts } from '../../../engine/documents/zip.ts';
import { childrenOf, descendantsOf, type Element, parseMarkup, textContent } from './markup.ts';
import { mathsText } from './maths.ts';
import { listNumber } from './notation.ts';
import { texOfMathMl } from './tex-of-mathml.ts';

export const DOCUMENT = 'word/document.xml';

const LIST_STYLES: Partial<Record<string, string>> = {
  lowerLetter: 'a',
  upperLetter: 'A',
  lowerRoman: 'i',
  upperRoman: 'I',
};
/** Word's name for a part of an equation, then MathML's. */
const MATHML_NAMES = new Map(
  Object.entries({
    f: 'mfrac',
    sSup: 'msup',
    sSub: 'msub',
    sSubSup: 'msubsup',
    m: 'mtable',
    mr: 'mtr',
  }),
);
const MATHS_ROW = /^(oMath|e|num|den|sup|sub|deg|func|fName|box|lim)$/;

/** The element at the end of a path such as `pPr/numPr`. */
function at(parent: Element | undefined, path: string, prefix = 'w'): Element | undefined {
  return path.split('/').reduce((found, name) => childrenOf(found, `${prefix}:${name}`)[0], parent);
}

function valueAt(parent: Element | undefined, path: string, prefix = 'w'): string | undefined {
  return at(parent, path, prefix)?.attribs[`${prefix}:val`];
}

function byId(
  parent: Element | undefined,
  name: string,
  id: string,
): Map<string | undefined, Element> {
  return new Map(childrenOf(parent, `w:${name}`).map((one) => [one.attribs[`w:${id}`], one]));
}

function rootOf(xml = ''): Element | undefined {
  return childrenOf(parseMarkup(xml, 'xml'))[0];
}

/** Gives each paragraph in turn its label, such as "3." or "b)". */
class ListCounter {
  private readonly lists;
  private readonly definitions;
  private readonly styles;
  /** By the list, or by the definition that lists share until one restarts. */
  private readonly counts = new Map<Element | undefined, number[]>();
  private readonly begun = new Set<Element | undefined>();

  constructor(parts: ZipParts) {
    const numbering = rootOf(parts.get('word/numbering.xml'));
    this.lists = byId(numbering, 'num', 'numId');
    this.definitions = byId(numbering, 'abstractNum', 'abstractNumId');
    this.styles = byId(rootOf(parts.get('word/styles.xml')), 'style', 'styleId');
  }

  labelFor(paragraph: Element): string {
    const style = this.styles.get(valueAt(paragraph, 'pPr/pStyle'));
    const setting = (name: string): string | undefined =>
      valueAt(paragraph, `pPr/numPr/${name}`) ?? valueAt(style, `pPr/numPr/${name}`);
    const list = this.lists.get(setting('numId'));
    const definition = this.definitions.get(valueAt(list, 'abstractNumId'));
    const overrides = byId(list, 'lvlOverride', 'ilvl');
    const levelAt = (depth: number): Element | undefined =>
      at(overrides.get(`${depth}`), 'lvl') ?? byId(definition, 'lvl', 'ilvl').get(`${depth}`);
    const depth = Number(setting('ilvl') ?? 0);
    const level = levelAt(depth);
    if (!level || !(depth >= 0 && depth < 9)) return '';
    if (valueAt(level, 'numFmt') === 'bullet') return '-';
    const counts = (this.counts.get(definition) ?? []).slice(0, depth + 1);
    const restart = valueAt(overrides.get(`${depth}`), 'startOverride');
    const first = Number(restart ?? valueAt(level, 'start') ?? 1);
    const isRestart = restart !== undefined && !this.begun.has(list);
    counts[depth] = isRestart ? first : (counts[depth] ?? first - 1) + 1;
    this.counts.set(definition, counts);
    this.begun.add(list);
    const pattern = (valueAt(level, 'lvlText') ?? '').slice(0, 50);
    return pattern.replace(/%([1-9])/g, (_, place) => {
      const kind = valueAt(levelAt(place - 1), 'numFmt') ?? '';
      return listNumber(counts[place - 1] ?? 1, LIST_STYLES[kind] ?? '1');
    });
  }
}

/** A part that MathML has no name for here keeps Word's, and so gets a warning. */
function mathMlOf(element: Element): string {
  const name = element.name.replace(/^m:/, '');
  if (/Pr$/.test(name)) return '';
  if (name === 'r') {
    const tokens = textContent(childrenOf(element, 'm:t')).match(/[\d.]+|\p{L}+|./gu) ?? [];
    return tokens.map((token) => `<mtext data-word="">${escapeUTF8(token)}</mtext>`).join('');
  }
  const parts = childrenOf(element).map(mathMlOf).filter(Boolean);
  if (name === 'rad') {
    const hasDegree = textContent(childrenOf(element, 'm:deg')).trim() !== '';
    return hasDegree
      ? `<mroot>${parts.toReversed().join('')}</mroot>`
      : `<msqrt>${parts.join('')}</msqrt>`;
  }
  if (name === 'd') {
    const sign = (side: string, usual: string): string =>
      escapeUTF8(valueAt(element, `dPr/${side}`, 'm') ?? usual);
    return `<mfenced open="${sign('begChr', '(')}" close="${sign('endChr', ')')}">${parts.join('')}</mfenced>`;
  }
  const tag = MATHS_ROW.test(name) ? 'mrow' : (MATHML_NAMES.get(name) ?? name);
  return `<${tag}>${parts.join('')}${name === 'fName' ? '<mspace width="1"/>' : ''}</${tag}>`;
}

function runOf(text: string): Element {
  return childrenOf(parseMarkup(`<w:r><w:t>${escapeUTF8(text)}</w:t></w:r>`, 'xml'))[0];
}

/** An equation in both its forms, until `withEquations` keeps one. */
function equationText(mathMl: Element): string {
  const [plain, tex] = [mathsText(mathMl), texOfMathMl(mathMl)];
  return tex ? `\ufde2${plain}\ufde3\\(${tex}\\)\ufde4` : plain;
}

export function withEquations(html: string, form: 'plain' | 'tex'): string {
  return html.replace(
    /\ufde2([^\ufde2\ufde3]*)\ufde3([^\ufde2\ufde4]*)\ufde4/g,
    form === 'plain' ? '$1' : '$2',
  );
}

/** The XML of the document, with its labels and equations as ordinary text. */
export function withExtras(parts: ZipParts): string {
  const document = parseMarkup(parts.get(DOCUMENT) ?? '', 'xml');
  const counter = new ListCounter(parts);
  for (const paragraph of descendantsOf(document, 'w:p')) {
    const label = counter.labelFor(paragraph);
    if (label) DomUtils.prependChild(paragraph, runOf(`${label} `));
  }
  for (const display of descendantsOf(document, 'm:oMathPara')) display.name = 'w:smartTag';
  for (const equation of descendantsOf(document, 'm:oMath')) {
    const mathMl = rootOf(mathMlOf(equation));
    if (mathMl) DomUtils.replaceElement(equation, runOf(equationText(mathMl)));
  }
  return DomUtils.getOuterHTML(document, { xmlMode: true });
}
