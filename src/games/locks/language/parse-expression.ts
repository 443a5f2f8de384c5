import { msg } from '../../../engine/authoring.ts';
import { LIMITS } from './limits.ts';
import type { Reader } from './reader.ts';
import { type Expression, type Operator, PRECEDENCE, ProgramError } from './syntax.ts';

const LARGEST = 2 ** 31 - 1;

export function parseNumber(reader: Reader, sign = 1): number {
  if (reader.next.kind !== 'number')
    throw reader.unexpected(msg('locks.error.aNumber', 'a number'));
  const token = reader.take();
  const { text } = token;
  // C would read 010 as eight.
  if (!/^(0|[1-9]\d*)$/.test(text)) {
    throw new ProgramError(
      token,
      msg('locks.error.number', 'Write {text} in plain digits, with no 0 in front.', { text }),
    );
  }
  const value = sign * Number(text);
  if (value !== (value | 0)) {
    const values = { least: -LARGEST - 1, most: LARGEST };
    const reason = msg('locks.error.range', 'This must be from {least} to {most}.', values);
    throw new ProgramError(token, reason);
  }
  return value | 0;
}

class ExpressionParser {
  private operators = 0;
  /** Inside brackets, a line end does not end the expression. */
  private brackets = 0;

  constructor(private readonly reader: Reader) {}

  binary(level = 0): Expression {
    if (level === PRECEDENCE.length) return this.operand();
    let left = this.binary(level + 1);
    while (this.isAt(PRECEDENCE[level])) {
      const operator = this.takeOperator() as Operator;
      left = { kind: 'binary', operator, left, right: this.binary(level + 1) };
    }
    return left;
  }

  bracketed(): Expression {
    const { reader } = this;
    reader.expect('(');
    reader.skipLineEnds();
    this.brackets++;
    const inside = reader.nested(() => this.binary());
    this.brackets--;
    if (reader.next.text === '=') {
      throw new ProgramError(reader.next, msg('locks.error.compare', 'Write == to compare.'));
    }
    reader.expect(')');
    return inside;
  }

  private isAt(operators: readonly string[]): boolean {
    const { reader } = this;
    return this.brackets > 0 ? reader.reach(operators) : operators.includes(reader.next.text);
  }

  private takeOperator(): string {
    const token = this.reader.take();
    const most = LIMITS.operators;
    if (++this.operators > most) {
      throw new ProgramError(
        token,
        msg('locks.error.operators', 'An expression has at most {most} operators.', { most }),
      );
    }
    this.reader.skipLineEnds();
    return token.text;
  }

  private operand(): Expression {
    const { reader } = this;
    const { kind, text } = reader.next;
    if (kind === 'number') return { kind, value: parseNumber(reader) };
    if (kind === 'name') return { kind, name: reader.name() };
    if (text === '(') return this.bracketed();
    if (text !== '-' && text !== '!' && text !== '+') {
      throw reader.unexpected(msg('locks.error.aValue', 'a number or a variable'));
    }
    this.takeOperator();
    if (text === '-' && reader.next.kind === 'number') {
      return { kind: 'number', value: parseNumber(reader, -1) };
    }
    const operand = reader.nested(() => this.operand());
    return text === '+' ? operand : { kind: 'unary', operator: text, operand };
  }
}

export function parseExpression(reader: Reader): Expression {
  return new ExpressionParser(reader).binary();
}

/** An expression in brackets, as after `if`. */
export function parseTest(reader: Reader): Expression {
  return new ExpressionParser(reader).bracketed();
}
