// Tells what each line of a typed or Markdown bank is.
import { fold } from '../../../engine/text.ts';
import { anyOf } from '../questions/vocabulary.ts';
import { CHOICE_LETTER, questionNumber } from './labels.ts';
import { meaningOf, wordsOf } from './titles.ts';

const LABELS = ['correct', 'explanation', 'topic', 'level'] as const;
export type Label = (typeof LABELS)[number];

export interface Line {
  /** Counted from 1. */
  at: number;
  kind: 'text' | 'code' | 'choice' | 'bullet' | Label;
  /** Without its letter, mark or label. */
  text: string;
  /** As it was typed. */
  raw: string;
  followsBlank: boolean;
  isHeading?: boolean;
  /** The question's own. */
  number?: number;
  letter?: string;
  /** A tick is sure. A star after a choice, or bold type, may be part of it. */
  mark?: 'sure' | 'weak';
  /** It has a box to tick. */
  hasBox?: boolean;
}

const FENCE = /^(\s*)(`{3,}(?!.*`)|~{3,})/;
/** A rule, or the HTML that folds an answer away. */
const DECORATION = /^([-*_=])\1{2,}$|^(<\/?(details[^>]*|p)>\s*)*(<summary.*<\/summary>)?$/;
const HEADING = /^#{1,6}\s+/;
const BULLET = /^[-*+•]\s+/;
const BOX = /^(?:\[([ x✓]?)\]|\(([ x])\)(?= )|☐|([☑☒]))\s*/i;
const MARK_BEFORE = /^(\*|[✓✔✅]\ufe0f?)\s*/;
const TICK_AFTER = /[✓✔✅]\ufe0f?$/;
const REMARK_AFTER = /[([]([^()[\]]{2,20})[)\]]$/;
const RIGHT = new RegExp(`^${anyOf('correct')}( answer)?$`);
/** "Ventricle (right)" is no mark. */
const ORDINARY = /^(right|key|solution)$/i;
const LABELLED = /^(?:【([^】]{1,10})】[:：]?|([^:：]{1,30})[:：])(.*)$/;
const LONGEST_LINE = 10_000;

function withoutBold(text: string): string {
  return text.replace(/^\*\*([^*]+)\*\*/, '$1');
}

function labelled(text: string): Pick<Line, 'kind' | 'text'> | undefined {
  const plain = withoutBold(
    text.replace(/^>\s*/, '').replace(MARK_BEFORE, (m) => (m[0] === '*' ? m : '')),
  );
  const [, bracketed, named, rest] = LABELLED.exec(plain) ?? [];
  const words = wordsOf(bracketed ?? named ?? '');
  const meaning = words === '' ? undefined : meaningOf(words);
  // "Correct this sentence: ..." and "Level of water: ..." open questions.
  const isBare = words.split(' ').every((word) => meaningOf(word)) || RIGHT.test(words);
  const kind = LABELS.find((label) => label === (meaning === 'answer' ? 'correct' : meaning));
  const isKey = kind === 'correct' && /^(correct|right) (option|choice)$|^answer key$/.test(words);
  return kind && (isBare || isKey) ? { kind, text: withoutBold(rest.trim()) } : undefined;
}

function withMarkAfter(text: string): Pick<Line, 'text' | 'mark'> {
  const remark = REMARK_AFTER.exec(text);
  if (remark && RIGHT.test(fold(remark[1])) && !ORDINARY.test(remark[1]))
    return { text: text.slice(0, remark.index), mark: 'sure' };
  if (TICK_AFTER.test(text) && text.length > 2)
    return { text: text.replace(TICK_AFTER, ''), mark: 'sure' };
  return { text, mark: /^\*|\*$/.test(text) ? 'weak' : undefined };
}

function choiceIn(
  line: string,
): Pick<Line, 'kind' | 'text' | 'letter' | 'mark' | 'hasBox'> | undefined {
  // Outside a list, "A:" opens a line of dialogue.
  const unlisted = line.replace(/^[-*+] ([A-H]): /, '$1) ').replace(BULLET, '');
  const box = BOX.exec(unlisted);
  const boxed = unlisted.slice(box?.[0].length);
  const plain = withoutBold(boxed);
  const unmarked = plain.replace(MARK_BEFORE, '');
  const letter = CHOICE_LETTER.exec(unmarked)?.[1].toUpperCase();
  if (box) {
    const mark = box.slice(1).join('').trim() ? 'sure' : undefined;
    return {
      kind: 'choice',
      letter,
      mark,
      hasBox: true,
      text: letter ? unmarked.replace(CHOICE_LETTER, '') : boxed,
    };
  }
  if (!letter) return unlisted === line ? undefined : { kind: 'bullet', ...withMarkAfter(boxed) };
  const text = unmarked.replace(CHOICE_LETTER, '');
  if (unmarked !== plain) return { kind: 'choice', letter, text, mark: 'sure' };
  const isBold = /^\*\*[^*]+\*\*$/.test(boxed) || (line[0] === '*' && unlisted !== line);
  return { kind: 'choice', letter, ...(isBold ? { text, mark: 'weak' } : withMarkAfter(text)) };
}

function classify(raw: string): Omit<Line, 'at' | 'raw' | 'followsBlank'> {
  const trimmed = raw.trim();
  if (trimmed.length > LONGEST_LINE) return { kind: 'text', text: raw };
  const isHeading = HEADING.test(trimmed);
  const bare = trimmed.replace(HEADING, '');
  const found = labelled(bare.replace(BULLET, '')) ?? (isHeading ? undefined : choiceIn(bare));
  if (found) return found;
  const plain = withoutBold(bare);
  const number = questionNumber(plain)?.number;
  return { kind: 'text', text: plain === trimmed ? raw : plain, isHeading, number };
}

/** Right under a question's words, "# note" is a comment in code and "Subject:" is quoted. */
function inContext(line: Line, above: Line | undefined): Line {
  const isUnderWords = above?.kind === 'text' && !above.isHeading && !line.followsBlank;
  const isComment = /^\s*# /.test(line.raw);
  if (!isUnderWords || !(isComment || line.kind === 'topic' || line.kind === 'level')) return line;
  return { at: line.at, raw: line.raw, followsBlank: false, kind: 'text', text: line.raw };
}

/** A block under a list item is indented as far as its fence. */
function codeLine(raw: string, indent: number): Pick<Line, 'kind' | 'text' | 'raw'> {
  const text = raw.slice(Math.min(indent, raw.length - raw.trimStart().length));
  return { kind: 'code', text, raw: text };
}

/** Whether a file shows that it is Markdown, by a heading, a fence, a box or a bold start. */
export function areMarkdown(lines: Line[]): boolean {
  const sign = /^\s*([-*] \[[ x]\]|(- )?\*\*[^*]+\*\*)/i;
  return lines.some(({ kind, isHeading, raw }) => isHeading || kind === 'code' || sign.test(raw));
}

/** Without blank lines and rules, except in code. Bullets are choices only in a file that has no others. */
export function classifiedLines(raws: string[]): Line[] {
  const lines: Line[] = [];
  let fence: RegExpExecArray | null = null;
  for (const [index, raw] of raws.entries()) {
    const open: RegExpExecArray | null = fence ?? FENCE.exec(raw);
    fence = fence && FENCE.exec(raw)?.[2].startsWith(fence[2]) ? null : open;
    if (!open && DECORATION.test(raw.trim())) continue;
    const followsBlank = index > (lines.at(-1)?.at ?? 0);
    const content = open ? codeLine(raw, open[1].length) : classify(raw);
    lines.push(inContext({ at: index + 1, raw, followsBlank, ...content }, lines.at(-1)));
  }
  const hasChoices = lines.some(({ kind }) => kind === 'choice');
  return lines.map((line): Line => {
    if (line.kind !== 'bullet') return line;
    return hasChoices ? { ...line, kind: 'text', text: line.raw } : { ...line, kind: 'choice' };
  });
}
