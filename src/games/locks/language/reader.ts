// The parser's position in the tokens, and its syntax errors.
import { msg, type Text } from '../../../engine/authoring.ts';
import { LIMITS } from './limits.ts';
import { type Name, ProgramError } from './syntax.ts';
import type { Token } from './tokens.ts';

export class Reader {
  private index = 0;
  private depth = 0;
  /** The first `{` whose `}` is further left than its statement: it has taken another's `}`. */
  suspectBrace: Token | undefined;

  constructor(private readonly tokens: readonly Token[]) {}

  get next(): Token {
    return this.tokens[this.index];
  }

  take(): Token {
    const token = this.next;
    if (token.kind !== 'end') this.index++;
    return token;
  }

  accept(text: string): boolean {
    if (this.next.text !== text || this.next.kind === 'end') return false;
    this.index++;
    return true;
  }

  /** Passes line ends only if one of `texts` comes after them. */
  reach(texts: readonly string[]): boolean {
    let index = this.index;
    while (this.tokens[index].kind === 'newline') index++;
    if (!texts.includes(this.tokens[index].text)) return false;
    this.index = index;
    return true;
  }

  skipLineEnds(): void {
    while (this.next.kind === 'newline') this.index++;
  }

  skipSeparators(): void {
    do this.skipLineEnds();
    while (this.accept(';'));
  }

  expect(text: string): Token {
    if (!this.reach([text])) throw this.unexpected(text);
    return this.take();
  }

  name(): Name {
    if (this.next.kind !== 'name') throw this.unexpected(msg('locks.error.aName', 'a name'));
    const { text, line, column } = this.take();
    return { text, line, column };
  }

  endStatement(): void {
    if (['\n', ';', '}'].includes(this.next.text)) return;
    throw this.unexpected(msg('locks.error.aLineEnd', 'a new line or ;'));
  }

  unexpected(wanted: Text): ProgramError {
    const { text: found } = this.next;
    const reason =
      found === '\n'
        ? msg('locks.error.lineEnds', 'Expected {wanted} before the end of the line.', { wanted })
        : msg('locks.error.expected', 'Expected {wanted} but found "{found}".', { wanted, found });
    return new ProgramError(this.next, reason);
  }

  /** Reads something that lies inside something else. */
  nested<T>(read: () => T): T {
    const most = LIMITS.depth;
    if (++this.depth > most) {
      const reason = msg('locks.error.deep', 'This is nested more than {most} deep.', { most });
      throw new ProgramError(this.next, reason);
    }
    const result = read();
    this.depth--;
    return result;
  }
}
