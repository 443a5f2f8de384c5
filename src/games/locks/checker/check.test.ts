import { expect, test } from 'vitest';
import { compile } from '../language/compile.ts';
import { check } from './check.ts';

const counter = (body) =>
  `shared n = 0; mutex m; thread adder * 2 { ${body} }; final assert(n == 2)`;

test('an update is lost in four steps, unless it is guarded', () => {
  const lost = check(compile(counter('n = n + 1')));
  expect(lost.verdict).toBe('assertion');
  expect(lost.schedule.map(({ thread }) => thread)).toEqual([0, 1, 0, 1]);
  expect(check(compile(counter('lock(m); n = n + 1; unlock(m)'))).verdict).toBe('safe');
});
