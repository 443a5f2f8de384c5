import { expect, test } from 'vitest';
import { catalogueProblems } from '../scripts/catalogues.js';

const FILE = 'src/ui/locales/fr.json';
const ENGLISH = { a: '{count} by {who, select, me {me} other {{name}}} in {s, number, ::.0}' };
const GOOD =
  '{count, plural, one {#} other {#}} {s, number, ::.0} {who, select, other {{name}} me {moi}}';

test('a translation may reorder its placeholders, and add a plural', () => {
  expect(catalogueProblems('fr', [[FILE, { a: GOOD }]], ENGLISH)).toEqual([]);
});

test.each([
  [/a is missing/, {}],
  [/b is unused/, { a: GOOD, b: 'b' }],
  [/a has no text/, { a: '' }],
  [/a cannot be read/, { a: '{count' }],
  [/a has .*nom/, { a: GOOD.replace('name', 'nom') }],
  [/a has .*moi\|other/, { a: GOOD.replace('me {', 'moi {') }],
  [/a has .* s, who/, { a: GOOD.replace(', number, ::.0', '') }],
  [/a belongs in src\/ui\/locales/, { a: GOOD }, 'src/games/quiz/locales/fr.json'],
])('the check says %s', (problem, messages, file = FILE) => {
  expect(catalogueProblems('fr', [[file, messages]], ENGLISH)).toEqual([
    expect.stringMatching(problem),
  ]);
});
