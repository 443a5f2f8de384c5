// Rich text from a Word file. Its questions are found twice: in its plain text, and in its Markdown.
// A part takes the Markdown only where that says the same, so formatting never changes a question.

import { replaceReferences } from '../pictures/references.ts';
import type { BankItem, Draft } from './format.ts';
import { markdownOf } from './html-markdown.ts';
import { markdownForms } from './markdown.ts';
import { descendantsOf, type Element, isElement, type Node, textContent } from './markup.ts';
import { hasPlainMarks } from './plain-marks.ts';
import { bareText, withMarkdown } from './rich-parts.ts';

/** Looking along a longer line from each of its runs would be slow. */
const MOST_RUNS = 200;
const LABEL = /^\s*([^\n]{1,20}[.):])?\s*$/;
/** What the readers of text look for: a question's number, a bullet, or the star on a key. */
const ESCAPED_LABEL = /(?<=^\d*)\\(?=[-.)*])|\\(?=\*$)/gm;
const EMPHASIS = /(?<!\\)\*/;

/** The rest of a node's line, on one side of it. */
function textBeside(node: Node, side: 'prev' | 'next'): string {
  const { parent, [side]: next } = node;
  if (!next)
    return parent && 'name' in parent && parent.name !== 'p' ? textBeside(parent, side) : '';
  if ('name' in next && next.name === 'br') return '';
  const pieces = [textContent(next), textBeside(next, side)];
  return (side === 'prev' ? pieces.reverse() : pieces).join('');
}

/** On a label or on a whole line, a style marks the key or is decoration. */
function isDecoration(style: Element): boolean {
  const [before, after] = [textBeside(style, 'prev'), textBeside(style, 'next')];
  if (LABEL.test(before) && after.trim() === '') return true;
  const own = textContent(style);
  return before.trim() === '' && (LABEL.test(own) || /^[.):]/.test(after));
}

/** A paragraph or a cell. */
export function wordMarkdown(nodes: Node[]): string {
  for (const node of nodes) {
    if (!isElement(node) || node.children.length > MOST_RUNS) continue;
    const styles = ['strong', 'em', 'u'].flatMap((name) => descendantsOf(node, name));
    for (const style of styles.filter(isDecoration)) style.name = 'span';
  }
  return markdownOf(nodes).markdown.replace(ESCAPED_LABEL, '');
}

function gistOf(plain: string): string {
  return replaceReferences(plain, () => '').replace(/[^\p{L}\d_]/gu, '');
}

async function joined(plain: unknown, markdown: unknown): Promise<unknown> {
  if (typeof plain !== 'string' || typeof markdown !== 'string') return plain;
  const words = bareText(plain);
  if (bareText(markdown) === words || hasPlainMarks(words)) return plain;
  const forms = await markdownForms(bareText(markdown));
  const isSame = forms.rich && gistOf(forms.plain) === gistOf(words);
  return isSame ? withMarkdown(words, forms.rich) : plain;
}

/** Emphasis on the right choices alone would give them away. */
async function joinedChoices({ choices, correct }: Draft, markdown: unknown): Promise<unknown> {
  if (!Array.isArray(choices) || !Array.isArray(markdown) || !Array.isArray(correct))
    return choices;
  const isStressed = choices.map((_, index) => EMPHASIS.test(markdown[index]));
  const marksKey = isStressed.every((stressed, index) => !stressed || correct.includes(index));
  if (marksKey && isStressed.includes(true)) return choices;
  return Promise.all(choices.map((choice, index) => joined(choice, markdown[index])));
}

export async function withWordRich(item: BankItem, twin: BankItem | undefined): Promise<BankItem> {
  if (!('draft' in item) || !twin || !('draft' in twin)) return item;
  const { draft } = item;
  const parts = {
    text: await joined(draft.text, twin.draft.text),
    choices: await joinedChoices(draft, twin.draft.choices),
    explanation: await joined(draft.explanation, twin.draft.explanation),
  };
  return { ...item, draft: { ...draft, ...parts } };
}
