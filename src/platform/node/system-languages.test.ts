import { expect, test } from 'vitest';
import { systemLanguages } from './system-languages.ts';

test.each([
  [{}, []],
  [{ LANG: 'fr_FR', LC_MESSAGES: 'pt_BR', LC_ALL: '' }, ['pt_BR']],
  [{ LANG: 'de_DE', LANGUAGE: 'fr:en' }, ['fr', 'en', 'de_DE']],
  [{ LANG: 'fr_FR', LANGUAGE: 'fr', LC_ALL: 'C.UTF-8' }, []],
])('%j asks for %j', (env, languages) => {
  expect(systemLanguages(env, 'linux')).toEqual(languages);
});
