// MathML as TeX, which is how rich text keeps a formula.

import { childrenOf, type Element, textContent } from './markup.ts';
import { nameOf } from './maths.ts';

/** `#1` is the first child. */
const TEMPLATES = new Map(
  Object.entries({
    mfrac: '\\frac{#1}{#2}',
    mroot: '\\sqrt[{#2}]{#1}',
    msup: '{#1}^{#2}',
    msub: '{#1}_{#2}',
    msubsup: '{#1}_{#2}^{#3}',
    mover: '\\overset{#2}{#1}',
    munder: '\\underset{#2}{#1}',
    munderover: '\\overset{#3}{\\underset{#2}{#1}}',
    semantics: '#1',
  }),
);
const ROW = /^(math|mrow|mstyle|mpadded|mtd)$/;
const SIGN_NAMES: Partial<Record<string, string>> = { '\\': 'backslash', '^': 'wedge', '~': 'sim' };

class UnknownMaths extends Error {}

function signs(text: string): string {
  const visible = text.replace(/[\u2061-\u2064]/g, '');
  return visible.replace(/[\\^~{}%&#$_]/g, (sign) =>
    SIGN_NAMES[sign] ? `\\${SIGN_NAMES[sign]} ` : `\\${sign}`,
  );
}

function tokenTex(element: Element): string {
  const text = textContent(element);
  // Word's equations do not tell words from variables.
  if (nameOf(element) === 'mtext' && !('data-word' in element.attribs)) {
    return `\\text{${signs(text)}}`;
  }
  const token = text.trim();
  const isName = nameOf(element) === 'mtext' ? /^([a-z]{3,}|ln)$/i : /^[a-z]{2,}$/i;
  return isName.test(token) ? `\\operatorname{${token}}` : signs(token);
}

function fencedTex({ attribs }: Element, parts: string[]): string {
  const inner = parts.join(signs(attribs.separators?.[0] ?? ','));
  const [open, close] = [attribs.open ?? '(', attribs.close ?? ')'];
  const stretches = [open, close].every((sign) => /^[()[\]{}|]?$/.test(sign));
  if (!stretches) return signs(open) + inner + signs(close);
  return `\\left${signs(open) || '.'} ${inner}\\right${signs(close) || '.'} `;
}

function texOf(element: Element): string {
  const name = nameOf(element);
  if (/^(mi|mn|mo|ms|mtext)$/.test(name)) return tokenTex(element);
  if (/^(annotation(-xml)?|mphantom|none)$/.test(name)) return '';
  const parts = childrenOf(element).map(texOf);
  const isStacked = Number.parseFloat(element.attribs.linethickness) === 0;
  const template = isStacked ? '{{#1}\\atop{#2}}' : TEMPLATES.get(name);
  if (template) return template.replace(/#(\d)/g, (_, place) => parts[place - 1] ?? '');
  if (ROW.test(name)) return parts.length > 0 ? parts.join('') : signs(textContent(element));
  if (name === 'msqrt') return `\\sqrt{${parts.join('')}}`;
  if (name === 'mspace') return '\\,';
  if (name === 'mfenced') return fencedTex(element, parts);
  if (name === 'mtr') return parts.join('&');
  if (name === 'mtable') return `\\begin{matrix}${parts.join('\\\\ ')}\\end{matrix}`;
  throw new UnknownMaths();
}

/** Nothing if the formula has a part that is not known here. */
export function texOfMathMl(math: Element): string | undefined {
  try {
    return texOf(math).replace(/\s+/g, ' ').trim() || undefined;
  } catch (error) {
    if (error instanceof UnknownMaths) return undefined;
    throw error;
  }
}
