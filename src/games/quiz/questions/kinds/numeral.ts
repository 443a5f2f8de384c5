// Numbers as people type them.

const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/;
const FRACTION = /^([+-]?\d+) ?\/ ?(\d+)$/;
/** 1,234.5 or 1.234,5, or with spaces or apostrophes. */
const GROUPED = /^[+-]?[1-9]\d{0,2}([,. '’])\d{3}(\1\d{3})*((?!\1)[.,]\d+)?$/;
/** Where the Arabic, Persian, Devanagari, Bengali and Thai digits begin. */
const ZEROS = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50];

function asciiDigit(digit: string): string {
  const values = ZEROS.map((zero) => digit.charCodeAt(0) - zero);
  return String(values.find((value) => value >= 0 && value <= 9) ?? digit);
}

function inAscii(typed: string): string {
  // Superscripts would turn into digits, and 10² into 102.
  const text = typed.replace(/\P{No}+/gu, (part) => part.normalize('NFKC'));
  const signs = text.replace(/[−–]/g, '-').replace(/[٫。]/g, '.');
  return signs
    .replace(/\p{Nd}/gu, asciiDigit)
    .trim()
    .toLowerCase();
}

/** What the text can mean: nothing, one number, or two for "1,000", the decimal one first. */
export function readingsOf(typed: string): number[] {
  const text = inAscii(typed);
  const fraction = FRACTION.exec(text);
  if (fraction) return [Number(fraction[1]) / Number(fraction[2])].filter(Number.isFinite);
  const separator = GROUPED.exec(text)?.[1];
  const mayBeGrouped = separator && !DECIMAL.test(text);
  const spellings = mayBeGrouped ? [text, text.replaceAll(separator, '')] : [text];
  return spellings
    .map((spelling) => spelling.replace(',', '.'))
    .filter((spelling) => DECIMAL.test(spelling))
    .map(Number)
    .filter(Number.isFinite);
}
