import { expect, test } from 'vitest';
import { fuzzRandom, scaled } from '../../../../test/support/mutate.ts';
import { pattern } from '../../../../test/support/words.ts';
import { compile } from './compile.ts';
import { LIMITS } from './limits.ts';
import { ProgramError } from './syntax.ts';

function mistakeIn(source) {
  try {
    compile(source);
  } catch (error) {
    if (error instanceof ProgramError) return error;
    throw error;
  }
}

const inThread = (body) => `shared count\nmutex m\ncond c\nthread a {\n  ${body}\n}`;
const names = (count) => Array.from({ length: count }, (_, index) => `shared v${index}\n`).join('');

// ▶ marks the place that the error must name.
test.each([
  [inThread('▶cuont = 1'), 'suggest', { meant: 'count' }],
  [inThread('count = ▶Count'), 'suggest', { meant: 'count' }],
  [inThread('▶unlok(m)'), 'suggest', { meant: 'unlock' }],
  [inThread('▶While (1) { }'), 'suggest', { meant: 'while' }],
  ['▶semaphor s = 1', 'suggest', { meant: 'semaphore' }],
  [inThread('▶total = 1'), 'undeclared', { text: 'total' }],
  [inThread('count = ▶t; local t'), 'undeclared', { text: 't' }],
  [inThread('▶constructor(m)'), 'statement', { text: 'constructor' }],
  [inThread('count = ▶m + 1'), 'kind', { text: 'm', found: pattern('locks.kind.mutex') }],
  [inThread('wait(▶m, c)'), 'kind', { text: 'm', wanted: pattern('locks.kind.cond') }],
  [inThread('▶wait(c)'), 'call', { example: 'wait(cond, mutex)' }],
  [inThread('lock(▶&m)'), 'ampersand'],
  [inThread('lock(▶“m”)'), 'quote', { text: '“' }],
  [inThread('count = count ▶– 1'), 'meant', { meant: '-' }],
  [inThread('lock▶（m）'), 'meant', { meant: '(' }],
  [inThread('count▶++'), 'shorthand', { example: 'x = x + 1' }],
  [inThread('count▶[0] = 1'), 'array'],
  [inThread('▶/* note */'), 'comment'],
  [inThread('count = ▶\x1b'), 'character', { text: 'U+001B' }],
  [inThread('if (count ▶= 1) { }'), 'compare'],
  [inThread('count ▶== 1'), 'expected', { wanted: '=', found: '==' }],
  [inThread('if (count) ▶count = 0'), 'expected', { wanted: '{', found: 'count' }],
  [inThread('lock(m) ▶unlock(m)'), 'expected', { found: 'unlock' }],
  [inThread('lock(m▶'), 'lineEnds', { wanted: ')' }],
  [inThread('count =▶\ncount = 1'), 'lineEnds'],
  [inThread('▶else { }'), 'else'],
  [inThread('while (▶true) { }'), 'truth'],
  [inThread('▶id = 1'), 'id'],
  [inThread('local ▶count = 1'), 'twice', { text: 'count', line: 1 }],
  [inThread('count = ▶010'), 'number'],
  [inThread('count = ▶2147483648'), 'range', { most: 2147483647 }],
  ['thread a ▶{\n  while (1) {\n  }', 'unclosed'],
  ['thread a {\n  while (1) ▶{\n    local t\n  if (1) { }\n}\n', 'unclosed'],
  ['thread a {\n▶thread b { }', 'inside', { text: 'thread' }],
  ['thread a { }\n▶}', 'unopened'],
  ['▶int x = 0', 'outside', { text: 'int' }],
  ['shared ▶id', 'reserved'],
  ['shared x\nshared y = ▶x', 'constant'],
  ['shared ▶x = 1 / 0', 'zero'],
  ['semaphore s▶\nthread a { }', 'lineEnds', { wanted: '=' }],
  ['semaphore ▶s = -1', 'range', { least: 0 }],
  ['barrier ▶b = 0; thread a { }', 'range', { least: 1 }],
  ['thread a { }\nthread ▶a { }', 'twice', { line: 1 }],
  ['local t\nthread a { }\nfinal assert(▶t)', 'noThread'],
  ['▶// nothing', 'empty'],
  ['thread ▶a * 0 { }', 'range', { least: 1 }],
  ['thread a * 16 { }\nthread ▶b { }', 'threads', { most: 16 }],
  [`mutex m; thread ▶a * 16 { ${'lock(m);'.repeat(1250)} }`, 'instructions', { most: 20_000 }],
  [`${names(200)}shared ▶more`, 'names', { most: 200 }],
  [`shared ▶${'x'.repeat(41)}`, 'longWord', { most: 40 }],
  [`shared x = 1${' + 1'.repeat(100)} ▶+ 1`, 'operators', { most: 100 }],
  [`shared x = ${'('.repeat(41)}▶${'('.repeat(9000)}`, 'deep', { most: 40 }],
  [`thread a {${'if (1) {'.repeat(39)}if (▶${'1) { if ('.repeat(900)}`, 'deep'],
  [`${'\n'.repeat(LIMITS.characters)}▶\n`, 'long'],
])('mistake %#', (marked, id, values = {}) => {
  const before = marked.slice(0, marked.indexOf('▶')).split('\n');
  const { line, column, message } = mistakeIn(marked.replace('▶', ''));
  expect(message).toMatch(pattern(`locks.error.${id}`, values));
  expect([line, column], message).toEqual([before.length, before.at(-1).length + 1]);
});

const CLEAN = 'shared x = 1\nthread a {\n  if (x && x) { x = 2 } else { x = x + 1 }\n}\n';
const operations = (source) =>
  compile(source).threads[0].code.map(({ line, column, ...operation }) => operation);

test.each([
  ['a byte-order mark', `\uFEFF${CLEAN}`],
  ['CRLF and comments', CLEAN.replaceAll('\n', ' // it’s “fine” {\r\n')],
  ['CR', CLEAN.replaceAll('\n', '\r')],
  ['semicolons', CLEAN.replaceAll('\n', ';\n')],
  ['tabs and hard spaces', CLEAN.replaceAll(' ', '\t\u00a0')],
  ['braces and else on their own lines', CLEAN.replace(/[{}]/g, '\n$&\n')],
  ['broken lines', CLEAN.replace('&&', '\n&&').replace('+', '+\n')],
  ['a declaration at the end', CLEAN.replace(/(.*\n)(.*)/s, '$2$1')],
  ['another script', CLEAN.replaceAll('x', 'счётчик')],
  ['a name that is also a call', CLEAN.replaceAll('x', 'lock')],
  ['a name that is also a declaration', CLEAN.replaceAll('x', 'mutex')],
])('a program with %s is the same', (_, source) => {
  expect(operations(source)).toEqual(operations(CLEAN));
});

test('a byte-order mark and CRLF move no error', () => {
  expect(mistakeIn('\uFEFFshared 1')).toMatchObject({ line: 1, column: 8 });
  expect(mistakeIn('\r\n\r\nshared 1')).toMatchObject({ line: 3, column: 8 });
});

test('any jumble of tokens is compiled, or refused at a place in it', () => {
  const random = fuzzRandom();
  const tokens =
    'shared local thread final assert if else while lock wait id x m 0 ( ) { } , ; = == - ! * && \n // 💣'.split(
      ' ',
    );
  for (let count = 0; count < scaled(2000); count++) {
    const jumble = Array.from({ length: random.below(12) }, () => random.pick(tokens)).join(' ');
    const source = random.pick(['', 'shared x; mutex m; thread a { ']) + jumble;
    const { line = 1, column = 1 } = mistakeIn(source) ?? {};
    expect(column, source).toBeLessThanOrEqual(source.split('\n')[line - 1].length + 1);
  }
});
