import { MAX_ITEM_LENGTH } from '../../../engine/documents/bounds.ts';
import { type Category, categoryAt } from './category.ts';
import { atLine, type BankItem, type Draft, type Format, itemAt } from './format.ts';
import { giftKey } from './gift-answers.ts';
import { withoutMarks } from './marks.ts';
import { TEX_START } from './maths.ts';
import { type TextKind, type TextReader, textReaderFor } from './moodle-text.ts';
import { BLANK } from './notation.ts';
import type { SkipReason } from './reasons.ts';

const CATEGORY = /^\s*\$CATEGORY:/i;
const MARKUP = /^\s*\[(html|moodle|markdown|plain)\]/i;
const COMMON_TAG =
  /<(img|audio|video|br ?\/?>|\/(p|b|i|u|em|strong|span|div|sub|sup|li|td|math)>)|\{mlang\}/i;
/** In a formula these are commands, and no line break. */
const TEX_WITH_N = /(?<!\\)\\(?=n(eq?|u|i|abla|eg|ot|otin|leq|geq|mid)\b)/g;

/** While a question is cut up, each escaped character hides as one of Unicode's non-characters. */
const ESCAPABLE = '\\~=#{}:n';
const FIRST_STAND_IN = 0xfdd0;
/** Far more than any question has answers, each of which takes time to read. */
const MOST_SIGNS = 5000;

function hideEscapes(text: string): string {
  const hasTex = TEX_START.test(text) && !text.includes('[plain]');
  const escaped = hasTex ? text.replace(TEX_WITH_N, '\\\\') : text;
  return escaped.replace(/\\([\\~=#{}:n])/g, (_, character) =>
    String.fromCharCode(FIRST_STAND_IN + ESCAPABLE.indexOf(character)),
  );
}

function showEscapes(text: string): string {
  return text.replace(/[\ufdd0-\ufdd7]/g, (standIn) =>
    ESCAPABLE[standIn.charCodeAt(0) - FIRST_STAND_IN].replace('n', '\n'),
  );
}

function kindOf(text: string, markup: string | undefined): TextKind {
  if (markup === 'html' || markup === 'markdown' || markup === 'plain') return markup;
  return COMMON_TAG.test(text) ? 'html' : 'typed';
}

function literal(marked: string): string {
  const lines = marked.split('\n');
  return showEscapes(lines.map((line) => line.trim()).join(' ')).trim();
}

function wordsIn(marked: string, inherited: string | undefined, readText: TextReader): string {
  const markup = (MARKUP.exec(marked)?.[1] ?? inherited)?.toLowerCase();
  const bare = marked.replace(MARKUP, '');
  const keepsLines = markup === 'markdown' || /```|<pre[\s>]/i.test(marked);
  const text = keepsLines ? showEscapes(bare).trim() : literal(bare);
  return readText(text, kindOf(text, markup));
}

function faultInBraces(block: string, open: number, close: number): SkipReason | undefined {
  if (open < 0) return 'noBraces';
  if (close < 0) return 'braceNotClosed';
  return block.includes('{', open + 1) ? 'secondBrace' : undefined;
}

function toDraft(block: string, category: Category, readText: TextReader): Draft | SkipReason {
  const untitled = block.replace(/^\s*::.*?::/s, '');
  const open = untitled.indexOf('{');
  const close = untitled.indexOf('}', open);
  const markup = MARKUP.exec(untitled)?.[1];
  const wordsOf = (marked: string): string => wordsIn(marked, markup, readText);
  const fault = faultInBraces(untitled, open, close);
  if (fault) return withoutMarks({ text: wordsOf(untitled), choices: [], ...category, fault });
  const [before, after] = [untitled.slice(0, open), untitled.slice(close + 1)];
  const [body, explanation = ''] = untitled.slice(open + 1, close).split('####');
  if (body.split(/[=~]/, MOST_SIGNS).length === MOST_SIGNS) return 'itemTooLong';
  const key = giftKey(body.trim(), { wordsOf, literal });
  const text = wordsOf(after.trim() ? before + BLANK + after : before);
  return withoutMarks({
    text,
    choices: [],
    ...key,
    explanation: wordsOf(explanation),
    ...category,
  });
}

interface Block {
  line: number;
  lines: string[];
}

/** A blank line ends a block, unless more answers follow it. A category is a block by itself. */
function* blocksIn(lines: string[]): Iterable<Block> {
  let block: Block | undefined;
  let isEnded = false;
  for (const [index, line] of lines.entries()) {
    if (/^\s*\/\//.test(line)) continue;
    if (line.trim() === '') {
      isEnded = true;
      continue;
    }
    if (!block || CATEGORY.test(line) || (isEnded && !/^\s*[=~#}]/.test(line))) {
      if (block) yield block;
      block = { line: index + 1, lines: [] };
    }
    block.lines.push(line);
    isEnded = CATEGORY.test(line);
  }
  if (block) yield block;
}

function* itemsIn(lines: string[], readText: TextReader): Iterable<BankItem> {
  let category: Category = {};
  for (const block of blocksIn(lines)) {
    const text = block.lines.join('\n');
    const where = atLine(block.line);
    if (text.length > MAX_ITEM_LENGTH) yield itemAt(where, 'itemTooLong');
    else if (CATEGORY.test(text)) category = categoryAt(text.replace(CATEGORY, ''));
    else yield itemAt(where, toDraft(hideEscapes(text), category, readText));
  }
}

/** Moodle's text format: `::title:: question {=right ~wrong}`. */
export const gift: Format = {
  name: 'gift',
  detects: ({ text }) => /\{\s*([=~#]|(T|TRUE|F|FALSE)\s*[#}])/i.test(text),
  read: async ({ text, lines }) => itemsIn(lines, await textReaderFor(text)),
};

/** One that opens as only GIFT does is no sheet, even if a choice reads like a header. */
export const declaredGift: Format = {
  ...gift,
  detects(source): boolean {
    const first = source.lines.find((line) => !/^\s*(\/\/|$)/.test(line)) ?? '';
    const isDeclared = [CATEGORY, MARKUP, /^\s*::.*::/].some((sign) => sign.test(first));
    return isDeclared && gift.detects(source);
  },
};
