// MathML and TeX as one line of plain text, with the brackets that keep its meaning.

import { texOptionsFor } from '../rich/tex.ts';
import { UNREAD_MATHS } from './marks.ts';
import { childrenOf, type Element, parseMarkup, textContent } from './markup.ts';
import { GAP, grouped, lowered, raised } from './notation.ts';

const TOKEN = /^(mi|mn|mo|ms|mtext)$/;
const ROW = /^(math|mrow|mstyle|mpadded|semantics|mtd)$/;
const UNSEEN = /^(annotation|annotation-xml|mphantom|none)$/;
/** Beside one of these, a fraction needs no brackets. */
const LOOSE_SIGN = /^[-−+±=≠≈<>≤≥,;.?()[\]{}|→⇒]?$/;
const ACCENTS: Partial<Record<string, string>> = {
  '→': 'vec',
  '\u20d7': 'vec',
  '‾': 'overline',
  '¯': 'overline',
  '^': 'hat',
  ˆ: 'hat',
  '~': 'tilde',
  '˙': 'dot',
};
const ENCLOSURES: Partial<Record<string, string>> = { top: 'overline', bottom: 'underline' };

export const TEX =
  /\\\((.{1,2000}?)\\\)|\\\[(.{1,2000}?)\\\]|\$\$(.{1,2000}?)\$\$|\[tex\](.{1,2000}?)\[\/tex\]/gs;
export const TEX_START = /\\[([]|\$\$|\[tex\]/;
/** Half of a formula, or one between single dollars, which Moodle does not typeset either. */
const STRAY_TEX = /\\[([]|\$\$\S|\\[a-z]{2,}\{|\$[^$]{0,200}\\[a-z]{2}[^$]{0,200}\$/;

export function nameOf(element: Element): string {
  return element.name.replace(/^.*:/, '');
}

function termsOf(element: Element): Element[] {
  const isRow = ROW.test(nameOf(element));
  return isRow ? childrenOf(element).flatMap(termsOf) : [element];
}

/** A fraction gets brackets where "1/2x" would mislead, and follows a whole number as "2 1/2". */
function rowText(parent: Element): string {
  const terms = childrenOf(parent)
    .flatMap(termsOf)
    .map((term) => ({ isFraction: nameOf(term) === 'mfrac', text: mathsText(term) }))
    .filter(({ text }) => text !== '');
  const signAt = (index: number, step: number): string =>
    terms[index + step]?.text.trim() || (terms[index + 2 * step]?.text ?? '');
  const texts = terms.map(({ isFraction, text }, index) => {
    if (!isFraction) return text;
    const [before, after] = [signAt(index, -1), signAt(index, 1)];
    const isMixed = /^\d+ \d+\/\d+$/.test(`${before} ${text}`);
    const isClear = (isMixed || LOOSE_SIGN.test(before)) && LOOSE_SIGN.test(after);
    return isClear ? GAP + text + GAP : `(${text})`;
  });
  return terms.length > 0 ? texts.join('') : textContent(childrenOf(parent).length ? [] : parent);
}

function scriptedText(name: string, element: Element): string {
  const [base, ...scripts] = childrenOf(element);
  const [first = '', second = ''] = scripts.map(mathsText);
  const text = base ? mathsText(base) : '';
  if (name === 'mover' && Object.hasOwn(ACCENTS, first)) return `${ACCENTS[first]}(${text})`;
  const isWhole = !base || TOKEN.test(nameOf(base)) || /^[\p{L}\d]*$/u.test(text);
  const term = isWhole ? text : grouped(text);
  const isRaised = name === 'msup' || name === 'mover';
  return term + (isRaised ? raised(first) : lowered(first) + raised(second));
}

function tokenText(element: Element): string {
  const text = textContent(element).replace(/[\u2061-\u2064]/g, '');
  if (nameOf(element) === 'mtext') return text;
  // A name such as "sin" must not run into its argument.
  return /^\p{L}{2,}$/u.test(text.trim()) ? GAP + text.trim() + GAP : text.trim();
}

export function mathsText(element: Element): string {
  const name = nameOf(element);
  const { attribs } = element;
  const parts = (): string[] => childrenOf(element).map(mathsText);
  if (TOKEN.test(name)) return tokenText(element);
  if (ROW.test(name)) return rowText(element);
  if (UNSEEN.test(name)) return '';
  if (/^m(sub|sup|subsup|under|over|underover)$/.test(name)) return scriptedText(name, element);
  switch (name) {
    case 'mspace':
      return Number.parseFloat(attribs.width) > 0 ? ' ' : '';
    case 'mfrac':
      if (Number.parseFloat(attribs.linethickness) === 0) return parts().join('; ') + UNREAD_MATHS;
      return parts().map(grouped).join('/');
    case 'msqrt':
      return `√(${rowText(element)})`;
    case 'mroot':
      return `(${parts().map(grouped).join('^(1/')}))`;
    case 'mfenced':
      return (
        (attribs.open ?? '(') + parts().join(attribs.separators ?? ',') + (attribs.close ?? ')')
      );
    case 'mtable':
      return parts().join('; ');
    case 'mtr':
      return parts().filter(Boolean).join(', ');
    case 'menclose':
      return `${ENCLOSURES[attribs.notation] ?? UNREAD_MATHS}(${rowText(element)})`;
    default:
      return rowText(element) + UNREAD_MATHS;
  }
}

/** Rewrites the formulas in some text. One that is not understood stays as typed, with a mark. */
export type TexReader = (text: string) => string;

/** One formula as plain text, or as it was `typed` with a mark. */
export type FormulaReader = (tex: string, typed: string) => string;

export async function loadFormulaReader(): Promise<FormulaReader> {
  const { default: temml } = await import('temml');
  return (tex, typed) => {
    try {
      const mathMl = temml.renderToString(tex.replaceAll('\u00a0', ' '), texOptionsFor(tex, true));
      return rowText(childrenOf(parseMarkup(mathMl, 'html'))[0]);
    } catch {
      return typed + UNREAD_MATHS;
    }
  };
}

/** The TeX library is loaded only for a file that may hold a formula. */
export async function texReaderFor(file: string): Promise<TexReader> {
  const readFormula = TEX_START.test(file) ? await loadFormulaReader() : undefined;
  const formulaText = (typed: string, ...bodies: (string | undefined)[]): string =>
    readFormula?.(bodies.find(Boolean) ?? '', typed) ?? typed;
  return (text) => {
    const plain = text.replace(TEX, formulaText);
    return STRAY_TEX.test(plain) ? plain + UNREAD_MATHS : plain;
  };
}
