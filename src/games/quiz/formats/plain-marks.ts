// The only markup in a source that is plain text: a fenced block, and TeX that can be nothing else.

import { escapeInline, escapeLineStarts } from '../rich/write.ts';
import { loadFormulaReader } from './maths.ts';
import { closeGaps } from './notation.ts';

export interface TextForms {
  plain: string;
  /** Markdown, if there is markup. */
  rich?: string;
}

const FENCED = /^(?<fence>`{3,})[\w+#.-]* *\n(?<code>.*?)(?:\n\k<fence> *$|(?!.))/;
const CODE_SPAN = /(?<![\w`])`(?<span>[^`\n]+)`(?![\w`])/;
/** Not the groups of `s/\(a\)/\1/`, nor the brackets of `\[a-z\]`. */
const TEX =
  /(?<![/\\^|*]|\s['"])\\\((?<inline>.{1,2000}?)\\\)(?![\\*+$|]|\/\S)|(?:\\\[|\$\$(?=[^$]{1,2000}\$\$))(?=[^$\]]{0,200}?(?:[=^]|\\[a-z]{2}))(?<shown>.{1,2000}?)(?:\\\]|\$\$)/;
const MARK = new RegExp([FENCED, CODE_SPAN, TEX].map(({ source }) => source).join('|'), 'gms');
const MAY_HAVE_MARKS = /```|\\[([]|\$\$/;

/** Backticks around a word are code only beside a fence: a shell has its own use for them. */
function marksIn(text: string): RegExpExecArray[] {
  if (!MAY_HAVE_MARKS.test(text)) return [];
  const marks = [...text.matchAll(MARK)];
  const hasFence = marks.some(({ groups }) => groups?.fence);
  return hasFence ? marks : marks.filter(({ groups }) => !groups?.span);
}

export function hasPlainMarks(text: string): boolean {
  return marksIn(text).length > 0;
}

/** The plain form has a mark if a formula is not understood. */
export async function plainForms(text: string): Promise<TextForms> {
  const forms = { plain: '', rich: '' };
  let done = 0;
  const addWords = (end?: number): void => {
    const words = text.slice(done, end);
    const [first, ...lines] = escapeInline(words).split('\n');
    forms.plain += words;
    forms.rich += [done ? first : escapeLineStarts(first), ...lines.map(escapeLineStarts)].join(
      '\n',
    );
  };
  for (const { 0: typed, index, groups = {} } of marksIn(text)) {
    addWords(index);
    const tex = groups.inline ?? groups.shown;
    forms.plain += tex ? (await loadFormulaReader())(tex, typed) : (groups.code ?? groups.span);
    forms.rich += typed;
    done = index + typed.length;
  }
  addWords();
  return { plain: closeGaps(forms.plain), rich: forms.rich };
}
