// A program as rows of one statement each, which is how it is shown and edited.
import { parse } from '../language/parse.ts';
import {
  type Declaration,
  type Expression,
  PRECEDENCE,
  type Statement,
} from '../language/syntax.ts';

export interface Row {
  /** With no indent. */
  text: string;
  /** `end` is a closing brace. A `flag` sets a variable that only steers the threads. */
  kind: Statement['kind'] | 'flag' | 'else' | 'end';
  /** Its index in the body before any edit, or -1 if it was put in. */
  origin: number;
}

/** One `thread` of the text. Its copies share it. */
export interface Body {
  name: string;
  copies: number;
  rows: Row[];
}

export interface Listing {
  declarations: string[];
  bodies: Body[];
  finals: string[];
}

export interface PlacedRow extends Row {
  /** In `textOf` the listing, from 1. */
  line: number;
  /** How many blocks it is inside, from 0. */
  depth: number;
}

/** `binds` is how tightly its surroundings bind. It gets brackets if it is looser. */
function printExpression(expression: Expression, binds = 0): string {
  if (expression.kind === 'number') return String(expression.value);
  if (expression.kind === 'name') return expression.name.text;
  const { operator } = expression;
  if (expression.kind === 'unary') {
    const operand = printExpression(expression.operand, PRECEDENCE.length);
    return operand.startsWith('-') ? `${operator}(${operand})` : operator + operand;
  }
  const rank = PRECEDENCE.findIndex((group) => group.some((each) => each === operator));
  const left = printExpression(expression.left, rank);
  const text = `${left} ${operator} ${printExpression(expression.right, rank + 1)}`;
  return rank < binds ? `(${text})` : text;
}

function namesIn(expression: Expression): string[] {
  if (expression.kind === 'number') return [];
  if (expression.kind === 'name') return [expression.name.text];
  if (expression.kind === 'unary') return namesIn(expression.operand);
  return [...namesIn(expression.left), ...namesIn(expression.right)];
}

function allStatements(body: readonly Statement[]): Statement[] {
  return body.flatMap((statement) => [
    statement,
    ...allStatements('body' in statement ? statement.body : []),
    ...allStatements('otherwise' in statement ? statement.otherwise : []),
  ]);
}

/** The shared variables that conditions test, and that no assertion or assignment reads. */
function findFlags({ declarations, threads, finals }: ReturnType<typeof parse>): Set<string> {
  const tested = new Set<string>();
  const used = new Set(finals.flatMap(({ test }) => namesIn(test)));
  for (const statement of allStatements(threads.flatMap(({ body }) => body))) {
    if (statement.kind === 'call') continue;
    const isUse = statement.kind === 'assert' || 'value' in statement;
    const names = namesIn('value' in statement ? statement.value : statement.test);
    for (const name of names) (isUse ? used : tested).add(name);
  }
  const shared = declarations.filter(({ kind }) => kind === 'shared').map(({ name }) => name.text);
  return new Set(shared.filter((name) => tested.has(name) && !used.has(name)));
}

type BareRow = Omit<Row, 'origin'>;

function rowsOf(statement: Statement, flags: ReadonlySet<string>): BareRow[] {
  const { kind } = statement;
  if (statement.kind === 'call') {
    const names = statement.names.map(({ text }) => text).join(', ');
    return [{ kind, text: `${statement.call}(${names})` }];
  }
  if ('value' in statement) {
    const { name, value } = statement;
    const text = `${name.text} = ${printExpression(value)}`;
    if (kind === 'local') return [{ kind, text: `local ${text}` }];
    const isFlag = flags.has(name.text) && namesIn(value).every((each) => each === 'id');
    return [{ kind: isFlag ? 'flag' : kind, text }];
  }
  const test = printExpression(statement.test);
  if (!('body' in statement)) return [{ kind, text: `${kind}(${test})` }];
  const block = (body: Statement[]): BareRow[] => body.flatMap((each) => rowsOf(each, flags));
  const rows = [{ kind, text: `${kind} (${test}) {` }, ...block(statement.body)];
  if (statement.kind === 'if' && statement.otherwise.length > 0) {
    rows.push({ kind: 'else', text: '} else {' }, ...block(statement.otherwise));
  }
  return [...rows, { kind: 'end', text: '}' }];
}

function printDeclaration({ kind, name, value }: Declaration): string {
  const declared = `${kind} ${name.text}`;
  return kind === 'mutex' || kind === 'cond' ? declared : `${declared} = ${printExpression(value)}`;
}

/** Comments are left out. Throws a `ProgramError`. */
export function listingOf(source: string): Listing {
  const syntax = parse(source);
  const flags = findFlags(syntax);
  return {
    declarations: syntax.declarations.map(printDeclaration),
    bodies: syntax.threads.map(({ name, copies, body }) => ({
      name: name.text,
      copies,
      rows: body.flatMap((each) => rowsOf(each, flags)).map((row, origin) => ({ ...row, origin })),
    })),
    finals: syntax.finals.map(({ test }) => `final assert(${printExpression(test)})`),
  };
}

export interface PlacedBody extends Body {
  rows: PlacedRow[];
}

export function placeBodies({ declarations, bodies }: Listing): PlacedBody[] {
  let line = declarations.length;
  return bodies.map((body) => {
    let open = 0;
    // A blank line and the heading come before the rows, and a brace after them.
    const first = line + 3;
    line = first + body.rows.length;
    const rows = body.rows.map((row, index) => {
      if (row.kind === 'end' || row.kind === 'else') open--;
      const depth = row.text.endsWith('{') ? open++ : open;
      return { ...row, line: first + index, depth };
    });
    return { ...body, rows };
  });
}

/** The copies of a thread have the same rows. */
export function rowsByThread(listing: Listing): PlacedRow[][] {
  return placeBodies(listing).flatMap(({ copies, rows }) => Array(copies).fill(rows));
}

export function textOf(listing: Listing): string {
  const threads = placeBodies(listing).flatMap(({ name, copies, rows }) => [
    '',
    copies > 1 ? `thread ${name} * ${copies} {` : `thread ${name} {`,
    ...rows.map(({ text, depth }) => '  '.repeat(depth + 1) + text),
    '}',
  ]);
  const finals = listing.finals.length > 0 ? ['', ...listing.finals] : [];
  return [...listing.declarations, ...threads, ...finals].join('\n');
}
