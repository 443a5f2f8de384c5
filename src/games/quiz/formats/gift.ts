import { MAX_ITEM_LENGTH } from './bounds.ts';
import { type Category, categoryAt } from './category.ts';
import { atLine, type BankItem, type Draft, type Format, itemAt, trueOrFalse } from './format.ts';
import { withoutMarks } from './marks.ts';
import { TEX_START } from './maths.ts';
import { keyByMarks, type TextKind, type TextReader, textReaderFor } from './moodle-text.ts';
import { BLANK } from './notation.ts';
import type { SkipReason } from './reasons.ts';

const CATEGORY = /^\s*\$CATEGORY:/i;
const MARKUP = /^\s*\[(html|moodle|markdown|plain)\]/i;
const WEIGHT = /^\s*%(-?\d+(?:[.,]\d+)?)%/;
const COMMON_TAG =
  /<(img|audio|video|br ?\/?>|\/(p|b|i|u|em|strong|span|div|sub|sup|li|td|math)>)|\{mlang\}/i;
/** In a formula these are commands, and no line break. */
const TEX_WITH_N = /(?<!\\)\\(?=n(eq?|u|i|abla|eg|ot|otin|leq|geq|mid)\b)/g;

/** While a question is cut up, each escaped character hides as one of Unicode's non-characters. */
const ESCAPABLE = '\\~=#{}:n';
const FIRST_STAND_IN = 0xfdd0;

function hideEscapes(text: string): string {
  const escaped = TEX_START.test(text) ? text.replace(TEX_WITH_N, '\\\\') : text;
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

function wordsIn(marked: string, inherited: string | undefined, readText: TextReader): string {
  const markup = (MARKUP.exec(marked)?.[1] ?? inherited)?.toLowerCase();
  const lines = marked.replace(MARKUP, '').split('\n');
  const keepsLines = markup === 'markdown' || /```|<pre[\s>]/i.test(marked);
  const joined = keepsLines ? lines.join('\n') : lines.map((line) => line.trim()).join(' ');
  const text = showEscapes(joined).trim();
  return readText(text, kindOf(text, markup));
}

/** Gives nothing if an `=` could as well be part of a choice, as in `~2+2=5`. */
function splitAnswers(body: string): string[] | undefined {
  const byLine = body.split(/\n(?=[ \t]*[=~])/).map((answer) => answer.trim());
  const isOneALine = byLine.length > 1 && byLine.every((answer) => !answer.includes('~', 1));
  if (isOneALine && byLine.some(isRight)) return byLine;
  const answers = body.split(/(?=[=~])/);
  const hasRivals = answers.filter(isRight).length > 1 && body.includes('~');
  const isInAWord = /\S=/.test(body) && (hasRivals || /\s[~=]/.test(body));
  return isInAWord || (hasRivals && /\s=\s/.test(body)) ? undefined : answers;
}

function markOf(answer: string): number {
  const weight = WEIGHT.exec(answer.slice(1))?.[1];
  if (weight) return Number(weight.replace(',', '.'));
  return answer.startsWith('=') ? 100 : 0;
}

function isRight(answer: string): boolean {
  return markOf(answer) > 0;
}

function choicesIn(body: string, wordsOf: (marked: string) => string): Draft | SkipReason {
  const truth = /^(T|TRUE|F|FALSE)\s*(#|$)/i.exec(body)?.[1];
  if (truth) return trueOrFalse(/^t/i.test(truth));
  if (!/^[=~]/.test(body) || !body.includes('~')) return 'notAChoice';
  // Some authors start every choice with ~, and add = to the right one.
  const hasPlainKey = /(^|\s)=|~%/.test(body);
  const answers = splitAnswers(hasPlainKey ? body : body.replace(/~=(?=[^~])/g, '~%100%'));
  if (!answers) return 'bareEquals';
  return {
    choices: answers.map((one) => wordsOf(one.slice(1).replace(WEIGHT, '').split('#')[0])),
    ...keyByMarks(answers.map(markOf), false),
  };
}

function toDraft(block: string, category: Category, readText: TextReader): Draft | SkipReason {
  const untitled = block.replace(/^\s*::.*?::/s, '');
  const open = untitled.indexOf('{');
  const close = untitled.indexOf('}', open);
  if (open < 0) return 'noBraces';
  if (close < 0) return 'braceNotClosed';
  if (untitled.includes('{', open + 1)) {
    return 'secondBrace';
  }
  const [before, after] = [untitled.slice(0, open), untitled.slice(close + 1)];
  const [body, explanation = ''] = untitled.slice(open + 1, close).split('####');
  const markup = MARKUP.exec(before)?.[1];
  const wordsOf = (marked: string): string => wordsIn(marked, markup, readText);
  const key = choicesIn(body.trim(), wordsOf);
  if (typeof key === 'string') return key;
  const text = wordsOf(after.trim() ? before + BLANK + after : before);
  return withoutMarks({ text, ...key, explanation: wordsOf(explanation), ...category });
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
