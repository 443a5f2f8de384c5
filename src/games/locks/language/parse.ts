// Text to syntax. Few words are reserved, so `semaphore mutex = 1` and `shared lock = 0` are fine.
import { msg } from '../../../engine/authoring.ts';
import { parseExpression, parseNumber, parseTest } from './parse-expression.ts';
import { Reader } from './reader.ts';
import { suggesting } from './spelling.ts';
import {
  CALLS,
  type Call,
  DECLARATIONS,
  type Declaration,
  type Expression,
  type Name,
  type NameKind,
  type Place,
  ProgramError,
  type Statement,
  type Syntax,
  type ThreadSyntax,
} from './syntax.ts';
import { tokenize } from './tokens.ts';

const ZERO: Expression = { kind: 'number', value: 0 };
const TOP_WORDS: readonly string[] = [...DECLARATIONS, 'thread', 'final'];
const STATEMENT_WORDS = [...Object.keys(CALLS), 'await', 'assert', 'if', 'while', 'else', 'local'];

/** `indent` is the column of the statement that the block belongs to. */
function parseBlock(reader: Reader, indent: number): Statement[] {
  const open = reader.expect('{');
  const body: Statement[] = [];
  for (reader.skipSeparators(); reader.next.text !== '}'; reader.skipSeparators()) {
    if (reader.next.kind === 'end') {
      throw new ProgramError(
        reader.suspectBrace ?? open,
        msg('locks.error.unclosed', "This '{' has no '}' to close it."),
      );
    }
    body.push(reader.nested(() => parseStatement(reader)));
  }
  if (reader.take().column < indent) reader.suspectBrace ??= open;
  return body;
}

function parseElse(reader: Reader, indent: number): Statement[] {
  if (!reader.reach(['else'])) return [];
  reader.take();
  if (!reader.reach(['if'])) return parseBlock(reader, indent);
  return [reader.nested(() => parseStatement(reader, indent))];
}

function parseCall(reader: Reader, call: Call, place: Place): Statement {
  reader.expect('(');
  const names: Name[] = [];
  do {
    reader.skipLineEnds();
    if (reader.next.text !== ')') names.push(reader.name());
  } while (reader.accept(','));
  reader.expect(')');
  if (names.length !== CALLS[call].length) {
    const example = `${call}(${CALLS[call].join(', ')})`;
    throw new ProgramError(place, msg('locks.error.call', 'Write this as {example}.', { example }));
  }
  return { kind: 'call', call, names, ...place };
}

function notAStatement(reader: Reader, word: Name): ProgramError {
  const { text } = word;
  if (TOP_WORDS.includes(text)) {
    return new ProgramError(
      word,
      msg('locks.error.inside', '"{text}" belongs outside a thread. Is a \'}\' missing above?', {
        text,
      }),
    );
  }
  if (text === 'else') {
    const reason = msg('locks.error.else', "An else must come right after the '}' of an if.");
    return new ProgramError(word, reason);
  }
  if (reader.next.kind === 'symbol' && !'({;}'.includes(reader.next.text)) {
    return reader.unexpected('=');
  }
  const reason = msg('locks.error.statement', 'There is no statement "{text}".', { text });
  return new ProgramError(word, suggesting(reason, text, STATEMENT_WORDS));
}

/** One that has no block, after its first word. */
function parseSimple(reader: Reader, word: Name): Statement {
  const { text, ...place } = word;
  if (reader.accept('=')) {
    return { kind: 'assign', name: word, value: parseExpression(reader), ...place };
  }
  if (text === 'local') return { ...parseDeclaration(reader, text), kind: text, ...place };
  if (text === 'assert' || text === 'await')
    return { kind: text, test: parseTest(reader), ...place };
  if (Object.keys(CALLS).includes(text)) return parseCall(reader, text as Call, place);
  throw notAStatement(reader, word);
}

function parseStatement(reader: Reader, indent = reader.next.column): Statement {
  if (reader.next.kind !== 'name') {
    throw reader.unexpected(msg('locks.error.aStatement', 'a statement'));
  }
  const word = reader.name();
  const { text: kind, ...place } = word;
  if (kind === 'if' || kind === 'while') {
    const parts = { test: parseTest(reader), body: parseBlock(reader, indent), ...place };
    return kind === 'if'
      ? { kind, ...parts, otherwise: parseElse(reader, indent) }
      : { kind, ...parts };
  }
  const statement = parseSimple(reader, word);
  reader.endStatement();
  return statement;
}

function parseDeclaration(reader: Reader, kind: NameKind): Declaration {
  const name = reader.name();
  // No count is the obvious one for a semaphore or a barrier.
  const needsValue = kind === 'semaphore' || kind === 'barrier';
  const mayHaveValue = kind === 'shared' || kind === 'local';
  const hasValue = needsValue ? reader.expect('=') : mayHaveValue && reader.accept('=');
  const value = hasValue ? parseExpression(reader) : ZERO;
  reader.endStatement();
  return { kind, name, value };
}

function parseThread(reader: Reader): ThreadSyntax {
  const name = reader.name();
  const copies = reader.accept('*') ? parseNumber(reader) : 1;
  return { name, copies, body: parseBlock(reader, 1) };
}

function notADeclaration(word: Name): ProgramError {
  const { text } = word;
  if (text === '}') {
    return new ProgramError(word, msg('locks.error.unopened', "This '}' has no '{' before it."));
  }
  const reason = msg(
    'locks.error.outside',
    'Outside a thread, a line starts with shared, local, mutex, cond, semaphore, barrier, ' +
      'thread or final assert, not "{text}".',
    { text },
  );
  return new ProgramError(word, suggesting(reason, text, TOP_WORDS));
}

/** Throws a `ProgramError` at the first mistake. */
export function parse(source: string): Syntax {
  const reader = new Reader(tokenize(source));
  const syntax: Syntax = { declarations: [], threads: [], finals: [] };
  for (reader.skipSeparators(); reader.next.kind !== 'end'; reader.skipSeparators()) {
    const word = reader.take();
    const kind = DECLARATIONS.find((each) => each === word.text);
    if (kind) syntax.declarations.push(parseDeclaration(reader, kind));
    else if (word.text === 'thread') syntax.threads.push(parseThread(reader));
    else if (word.text === 'final') {
      reader.expect('assert');
      syntax.finals.push({ line: word.line, column: word.column, test: parseTest(reader) });
      reader.endStatement();
    } else throw notADeclaration(word);
  }
  return syntax;
}
