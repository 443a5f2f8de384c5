// How plain text writes what is raised, lowered, underlined or struck out.

/** Becomes a space where two pieces would run together, as 2 and 1/2 would. See `closeGaps`. */
export const GAP = '\ufdda';
export const BLANK = '_____';

const ONE_TERM = /^(\d+([.,]\d+)?|.)$/u;
/** What is raised in ordinary writing, and is no power. */
const NO_POWER = /^(st|nd|rd|th|er|re|ère|ème|[ºª°®™©′″*†]+)$/;

export function closeGaps(text: string): string {
  return text
    .replace(/(?<=\d)\ufdda+(?=\d)|(?<=\p{L})\ufdda+(?=[\p{L}\d])/gu, ' ')
    .replaceAll(GAP, '');
}

/** "(a+b)" is, and "(a)+(b)" is not. */
function isBracketed(text: string): boolean {
  let depth = 0;
  const closedAt = text.split('').findIndex((character) => {
    depth += Number(character === '(') - Number(character === ')');
    return depth === 0;
  });
  return closedAt === text.length - 1;
}

/** In brackets, unless it is one number or sign. */
export function grouped(text: string): string {
  const term = closeGaps(text).trim();
  return ONE_TERM.test(term) || isBracketed(term) ? term : `(${term})`;
}

/** Spaces at the edges of styled text stay outside what is written around it. */
function rewrite(text: string, write: (words: string) => string): string {
  const words = text.trim();
  return words ? text.replace(words, () => write(words)) : text;
}

export function raised(text: string): string {
  return rewrite(text.replace('∘', '°'), (words) =>
    NO_POWER.test(words) ? words : `^${grouped(words)}${GAP}`,
  );
}

export function lowered(text: string): string {
  return rewrite(text, (words) => `_${grouped(words)}${GAP}`);
}

/** Underlined spaces are a blank to fill in. */
export function underlined(text: string): string {
  return /^\u00a0[\u00a0 ]+$|^ \u00a0+ ?$/.test(text)
    ? BLANK
    : rewrite(text, (words) => `_${words}_`);
}

export function struckOut(text: string): string {
  return rewrite(text, (words) => `~~${words}~~`);
}

const NUMERALS = {
  m: 1000,
  cm: 900,
  d: 500,
  cd: 400,
  c: 100,
  xc: 90,
  l: 50,
  xl: 40,
  x: 10,
  ix: 9,
  v: 5,
  iv: 4,
  i: 1,
};

function roman(number: number): string {
  const largest = Object.entries(NUMERALS).find(([, value]) => value <= number);
  return largest ? largest[0] + roman(number - largest[1]) : '';
}

/** A list item's number in a style of HTML's `type`: 1, a, A, i or I. */
export function listNumber(number: number, style: string): string {
  const isLetter = /^a$/i.test(style) && number >= 1 && number <= 26;
  const isRoman = /^i$/i.test(style) && number >= 1 && number < 4000;
  if (!isLetter && !isRoman) return String(number);
  const label = isLetter ? String.fromCharCode(96 + number) : roman(number);
  return /[AI]/.test(style) ? label.toUpperCase() : label;
}
