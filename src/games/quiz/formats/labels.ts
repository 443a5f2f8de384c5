// The numbers and letters that people type before questions and choices.
import { fold } from '../../../engine/text.ts';
import { anyOf } from '../questions/vocabulary.ts';

/** "B) ", "(b) ", "B. " or "B、". */
export const CHOICE_LETTER = /^[(（]?([A-Z])[.)）．、]\s*/i;

const BARE_NUMBER = /^\(?(\d{1,4})(?:[.)]{1,2}-?\s+|[、．）]\s*|\.(?=\p{sc=Han}|¿)|\.$)/u;
const NAMED_NUMBER = /^(\p{L}+)\.? ?#?(\d{1,4})题?(?:\s*[.):：、]\s*(?!\d)|[.):] | [-–—] |$)/u;
const NUMBER_NAME = new RegExp(`^(q|第|${anyOf('question')})$`);

/** The number in "3. Why?", "Q3: Why?" or "Question 3", and what follows it. */
export function questionNumber(line: string): { number: number; rest: string } | undefined {
  const bare = BARE_NUMBER.exec(line);
  if (bare) return { number: Number(bare[1]), rest: line.slice(bare[0].length) };
  const named = NAMED_NUMBER.exec(line);
  if (!named || !NUMBER_NAME.test(fold(named[1]))) return undefined;
  return { number: Number(named[2]), rest: line.slice(named[0].length) };
}

/** Takes the numbers off if most texts have one. A lone "1. Mai" is part of its question. */
export function withoutNumbers(texts: string[]): string[] {
  const rests = texts.map((text) => questionNumber(text)?.rest);
  const areNumbered = 2 * rests.filter(Boolean).length > texts.length;
  return areNumbered ? texts.map((text, index) => rests[index] || text) : texts;
}

/** Splits "A) Mars B) Venus" before each next letter. */
export function splitAtLetters(text: string): string[] {
  const parts: string[] = [];
  let next = CHOICE_LETTER.exec(text)?.[1].toUpperCase().charCodeAt(0);
  for (const word of text.split(/(?<=\s)(?=\S)/)) {
    const letter = CHOICE_LETTER.exec(word)?.[1].toUpperCase().charCodeAt(0);
    if (next !== undefined && letter === next) {
      parts.push(word);
      next++;
    } else parts.push((parts.pop() ?? '') + word);
  }
  return parts.map((part) => part.trim());
}
