import { expect, test } from 'vitest';
import { pattern } from '../../../../test/support/words.ts';
import { compile } from '../language/compile.ts';
import { listingOf, placeBodies, textOf } from './listing.ts';
import { layOut } from './original.ts';

const UNTIDY = `// A comment
shared a = -1; shared b
thread t * 2
{
  if (a<0) { a=(a+1)*-(-b); } else if (!(a||b)) { b = a-(b-1) }
  while (a
    && (b == 1) == 0) { }
}
final assert(a>=0)`;

test('any layout becomes one statement to a line, with the brackets that matter', () => {
  expect(textOf(listingOf(UNTIDY)).split('\n')).toEqual([
    'shared a = -1',
    'shared b = 0',
    '',
    'thread t * 2 {',
    '  if (a < 0) {',
    '    a = (a + 1) * -(-b)',
    '  } else {',
    '    if (!(a || b)) {',
    '      b = a - (b - 1)',
    '    }',
    '  }',
    '  while (a && b == 1 == 0) {',
    '  }',
    '}',
    '',
    'final assert(a >= 0)',
  ]);
});

test('rows know their lines in that text', () => {
  const listing = listingOf(`${UNTIDY}\nthread u { a = 1 }`);
  const { lines } = compile(textOf(listing));
  for (const { text, line, depth } of placeBodies(listing).flatMap(({ rows }) => rows)) {
    expect(lines[line - 1]).toBe('  '.repeat(depth + 1) + text);
  }
});

test('a program that passes the limit only once it is laid out is told so', () => {
  const dense = `shared x; thread a { ${'x=1;'.repeat(7000)} }`;
  expect(() => layOut(dense)).toThrow(pattern('locks.error.longListing'));
});
