// Measures, cuts and wraps text in terminal columns, in any script.
import { eastAsianWidth } from 'get-east-asian-width';
import { plainLine } from '../engine/text.ts';

/** Latin, punctuation, arrows and box drawing: one code unit, one column. */
const NARROW_ONLY = /^[ -~\u00a0-\u00ac\u00ae-\u02ff\u2010-\u2027\u2190-\u21ff\u2500-\u25fc]*$/;

/** Those and the other symbols: one code unit each. It spares our own text the slow patterns. */
const UNJOINED_ONLY = /^[ -~\u00a0-\u00ac\u00ae-\u02ff\u2010-\u2027\u2030-\u205e\u2190-\u2bff]*$/;

// Made on first use: loading its tables would slow every start.
let segmenter: Intl.Segmenter | undefined;

/** What a reader sees as single characters, with control characters left out. */
export function glyphsOf(text: string): string[] {
  if (UNJOINED_ONLY.test(text)) return text.split('');
  const line = plainLine(text);
  if (!/[\p{M}\p{Cf}\p{Emoji_Modifier}\p{RI}\u0e33\u0eb3\u1160-\u11ff]/u.test(line)) {
    return [...line];
  }
  segmenter ??= new Intl.Segmenter();
  const glyphs = Array.from(segmenter.segment(line), ({ segment }) => segment);
  return glyphs.filter((glyph) => !/^[\p{Mn}\p{Me}\p{Cf}]+$/u.test(glyph));
}

export function glyphWidth(glyph: string): number {
  const first = glyph.codePointAt(0) ?? 0;
  if (glyph.length === 1) return first < 0x1100 ? 1 : eastAsianWidth(first);
  // Emoji sequences, and Thai or Lao syllables that end in a spacing vowel.
  if (/\ufe0f|\p{RI}|.[\u0e33\u0eb3]/u.test(glyph)) return 2;
  return eastAsianWidth(first);
}

/** Whether each code unit is a glyph of one column, and so none is a control character. */
export function isNarrow(text: string): boolean {
  return NARROW_ONLY.test(text);
}

export function textWidth(text: string): number {
  if (isNarrow(text)) return text.length;
  return glyphsOf(text).reduce((sum, glyph) => sum + glyphWidth(glyph), 0);
}

export function widest(texts: readonly string[]): number {
  return texts.reduce((most, text) => Math.max(most, textWidth(text)), 0);
}

/** With spaces after it, up to `width` columns. */
export function padded(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - textWidth(text)));
}

/** Pieces of at most `width` columns, cut anywhere between glyphs. */
function chop(text: string, width: number): string[] {
  const pieces = [''];
  let used = 0;
  for (const glyph of glyphsOf(text)) {
    const columns = glyphWidth(glyph);
    if (used > 0 && used + columns > width) {
      pieces.push('');
      used = 0;
    }
    pieces[pieces.length - 1] += glyph;
    used += columns;
  }
  return pieces;
}

export function truncate(text: string, width: number): string {
  if (textWidth(text) <= width) return text;
  return width > 1 ? `${chop(text, width - 1)[0]}…` : '';
}

/** Thai, Lao, Myanmar and Khmer put no spaces between words. */
const UNSPACED_SCRIPT = /[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]/;
let wordSegmenter: Intl.Segmenter | undefined;

/** Chinese and Japanese break at any character, but not after an opening mark or before a closing one. */
const HAN = '\\u3041-\\u9fff\\uf900-\\ufaff\\u{20000}-\\u{3ffff}';
const OPENING = '（［｛〈《「『【“‘(';
const CLOSING = '，。、；：！？）］｝〉》」』】”…—';
const HAS_HAN = new RegExp(`[${HAN}]`, 'u');
const HAN_WORD = new RegExp(
  `[${OPENING}]*(?:[${HAN}]|[^${HAN}${OPENING}${CLOSING}]*)[${CLOSING}’,.;:!?)]*`,
  'gu',
);

/** Text without spaces, cut wherever a line may break. */
function piecesOf(run: string): string[] {
  if (HAS_HAN.test(run)) return run.match(HAN_WORD)?.filter(Boolean) ?? [];
  if (!UNSPACED_SCRIPT.test(run)) return [run];
  wordSegmenter ??= new Intl.Segmenter(undefined, { granularity: 'word' });
  return Array.from(wordSegmenter.segment(run), ({ segment }) => segment);
}

/** A line's words, each with whatever joins it to the one before. */
function wordsOf(line: string): { gap: string; word: string }[] {
  const runs = plainLine(line).split(' ').filter(Boolean);
  return runs.flatMap((run) =>
    piecesOf(run).map((word, index) => ({ gap: index === 0 ? ' ' : '', word })),
  );
}

function wrapLine(line: string, width: number): string[] {
  const lines: string[] = [];
  let current = '';
  for (const { gap, word } of wordsOf(line)) {
    const joined = current ? current + gap + word : word;
    if (textWidth(joined) <= width) {
      current = joined;
      continue;
    }
    if (current) lines.push(current);
    const pieces = chop(word, width);
    current = pieces.pop() ?? '';
    lines.push(...pieces);
  }
  return [...lines, current];
}

/** Breaks at spaces where it can, and keeps the text's own line breaks. */
export function wrap(text: string, width: number): string[] {
  return text.split('\n').flatMap((line) => wrapLine(line, width));
}
