import { expect, test } from 'vitest';
import { NameSearch } from './search.ts';

const PEOPLE = ['João Alves', 'João Silva', 'Ana Silva', '王小明'].map((name) => ({ name }));

test.each([
  ['', ['João Alves', 'João Silva', 'Ana Silva', '王小明']],
  ['JOAO s', ['João Silva', 'João Alves']],
  ['silva ana ', ['Ana Silva']],
  ['小明', ['王小明']],
])('a search for %j', (typed, found) => {
  const search = new NameSearch();
  search.items(200)[0].set(typed);
  expect(search.among(PEOPLE).map(({ name }) => name)).toEqual(found);
});
