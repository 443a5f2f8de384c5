// Choices that have no column each: those in one cell, and those taken from other rows.
import { Random } from '../../../engine/random.ts';
import type { Question } from '../questions/question.ts';
import { splitAtLetters } from './labels.ts';

/** Those that a choice is least likely to hold come first. */
const SEPARATORS = ['\n', '|', ';', '；', ' / ', ', ', ',', '，', '、'];
const QUOTED = /"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)'/g;
const LONGEST_CELL = 10_000;
const WRONG_MEANINGS = 3;

/** A list as JSON or Python prints it. */
function listedIn(cell: string): string[] | undefined {
  if (!/^\[.*\]$/s.test(cell)) return undefined;
  const quoted = [...cell.matchAll(QUOTED)].map(([, double, single]) => double ?? single);
  if (quoted.length === 0) return cell.slice(1, -1).split(',');
  return quoted.map((text) => text.replace(/\\(["'\\])/g, '$1'));
}

function separated(cell: string, separator: string): string[] {
  const parts = cell.split(separator);
  const lettered = splitAtLetters(cell);
  if (lettered.length < 2 || lettered.length === parts.length) return listedIn(cell) ?? parts;
  return lettered.map((part) => part.replace(/[|;,]$/, ''));
}

/** One separator holds for the whole column, so that a choice may contain the others. */
export function splitChoices(cells: string[]): string[][] {
  const isUsual = (separator: string): boolean =>
    2 * cells.filter((cell) => cell.includes(separator)).length >= cells.filter(Boolean).length;
  const separator = SEPARATORS.find(isUsual) ?? '\n';
  return cells.map((cell) => {
    const parts = cell.length > LONGEST_CELL ? [cell] : separated(cell, separator);
    return parts.map((part) => part.trim());
  });
}

/** Each term's meaning among those of other terms. The same file always gives the same choices. */
export function meaningChoices(
  pairs: { term: string; meaning: string }[],
): Pick<Question, 'choices' | 'correct'>[] {
  const folded = (text: string): string => text.toLowerCase();
  const link = (term: string, meaning: string): string => folded(`${term}\n${meaning}`);
  const linked = new Set(pairs.map(({ term, meaning }) => link(term, meaning)));
  const distinct = new Map(pairs.map(({ meaning }) => [folded(meaning), meaning]));
  const random = new Random('meanings');
  const pool = random.shuffled([...distinct.values()].filter(Boolean));
  return pairs.map(({ term, meaning }, index) => {
    const start = (index * WRONG_MEANINGS) % pool.length;
    const some = 4 * WRONG_MEANINGS;
    const near = new Set([...pool.slice(start, start + some), ...pool.slice(0, some)]);
    const wrong = [...near].filter((other) => !linked.has(link(term, other)));
    const choices = random.shuffled([meaning, ...wrong.slice(0, WRONG_MEANINGS)]);
    return { choices, correct: [choices.indexOf(meaning)] };
  });
}
