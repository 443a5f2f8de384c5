// Splits a program's text into names, numbers, symbols and line ends.
import { msg, type Text } from '../../../engine/authoring.ts';
import { LIMITS } from './limits.ts';
import { type Name, ProgramError } from './syntax.ts';

export interface Token extends Name {
  kind: 'name' | 'number' | 'symbol' | 'newline' | 'end';
}

// In order: blanks or a comment, a word, C that we lack, a symbol, and anything else.
const TOKEN =
  /(\s+|\/\/.*)|([\p{L}\p{M}\p{N}_]+)|(\+\+|--|[-+*/%]=|\/\*)|([=!<>]=|&&|\|\||[-+*/%<>=!(){},;])|./gsu;

const SYMBOLS = [...'-+*/%<>=!(){},;'];

/** What a word processor, a slide or another language has in place of our symbols. */
const MEANT: Readonly<Record<string, string>> = {
  '–': '-',
  '—': '-',
  '−': '-',
  '×': '*',
  '÷': '/',
  '≠': '!=',
  '≤': '<=',
  '≥': '>=',
  '|': '||',
};

/** A program's lines, as errors and instructions number them. */
export function splitLines(source: string): string[] {
  return source.replace(/^\uFEFF/, '').split(/\r\n|[\n\r\u2028\u2029]/);
}

function whyNot(text: string): Text {
  if (text === '/*' || text === '#') return msg('locks.error.comment', 'A comment starts with //.');
  if (/^[-+*/%]./.test(text)) {
    const values = { text, example: `x = x ${text[0]} 1` };
    return msg(
      'locks.error.shorthand',
      'There is no {text}. Write it out, as in {example}.',
      values,
    );
  }
  if (/["'`‘’“”„]/.test(text)) {
    return msg('locks.error.quote', 'Leave out the quote {text}. A program has no strings.', {
      text,
    });
  }
  if (text === '&') {
    return msg('locks.error.ampersand', 'Write && for "and". A call takes a name with no &.');
  }
  if (text === '[') {
    return msg('locks.error.array', 'There are no arrays. Use names such as fork0 and fork1.');
  }
  // A Chinese or Japanese keyboard types wide symbols.
  const narrow = text.normalize('NFKC');
  const meant = SYMBOLS.includes(narrow) ? narrow : MEANT[text];
  if (meant) return msg('locks.error.meant', 'Write {meant} in place of {text}.', { meant, text });
  const code = `U+${text.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
  return msg('locks.error.character', 'The character {text} has no meaning here.', {
    text: /\p{C}/u.test(text) ? code : text,
  });
}

function readLine(content: string, line: number, tokens: Token[]): void {
  let column = 1;
  for (const [text, blank, word, , symbol] of content.matchAll(TOKEN)) {
    const place = { line, column };
    if (word && word.length > LIMITS.nameLength) {
      const most = LIMITS.nameLength;
      const reason = msg('locks.error.longWord', 'A word has at most {most} characters.', { most });
      throw new ProgramError(place, reason);
    }
    if (word) {
      tokens.push({ kind: /^\d/.test(word) ? 'number' : 'name', text: word.normalize(), ...place });
    } else if (symbol) tokens.push({ kind: 'symbol', text, ...place });
    else if (!blank) throw new ProgramError(place, whyNot(text));
    column += [...text].length;
  }
  tokens.push({ kind: 'newline', text: '\n', line, column });
}

/** The last token is always the `end`. */
export function tokenize(source: string): Token[] {
  const most = LIMITS.characters;
  if (source.length > most) {
    const lines = splitLines(source.slice(0, most));
    throw new ProgramError(
      { line: lines.length, column: lines[lines.length - 1].length + 1 },
      msg('locks.error.long', 'A program has at most {most, number} characters.', { most }),
    );
  }
  const tokens: Token[] = [];
  for (const [index, content] of splitLines(source).entries()) readLine(content, index + 1, tokens);
  tokens[tokens.length - 1].kind = 'end';
  return tokens;
}
