import { afterEach, expect, test } from 'vitest';
import { pattern } from '../../test/support/words.ts';
import { msg } from '../engine/messages.ts';
import { setLanguage, translate } from './language.ts';
import { currentTag, preferredTag, speak } from './languages.ts';

const translations = ['fr', 'pt-BR', 'zh-CN', 'zh-TW'].map((tag) => ({ tag, name: tag }));
const source = { translations, load: async ({ tag }) => ({ hello: `hello in ${tag}` }) };
const NO_GAMES = { manifests: [] };
const said = (id) => translate(msg(id, 'English'));

afterEach(() => setLanguage(undefined));

test.each([
  [undefined, [], 'en'],
  [undefined, ['pt_PT.UTF-8'], 'pt-BR'],
  [undefined, ['fr_CA@euro'], 'fr'],
  [undefined, ['zh-Hans-SG'], 'zh-CN'],
  [undefined, ['zh_tw'], 'zh-TW'],
  [undefined, ['de-DE', 'fr-CH', 'en'], 'fr'],
  [undefined, ['en-GB', 'fr'], 'en'],
  [undefined, ['frr', ''], 'en'],
  ['en', ['fr'], 'en'],
  ['tlh', ['fr'], 'fr'],
  [7, [], 'en'],
])('the setting %s on a system in %j gives %s', (language, system, tag) => {
  expect(preferredTag(source, { section: () => ({ language }) }, system)).toBe(tag);
});

test("an outside game's nearest catalogue is added, and cannot reword the arcade", async () => {
  const manifests = [
    { catalogues: { pt: async () => ({ own: 'próprio', hello: 'taken' }) } },
    { catalogues: { pt: () => Promise.reject(new Error('gone')) } },
  ];
  await speak(source, { manifests }, 'pt-BR');
  expect(['own', 'hello', 'other'].map(said)).toEqual(['próprio', 'hello in pt-BR', 'English']);
});

test('a catalogue that does not load changes nothing', async () => {
  await speak(source, NO_GAMES, 'fr');
  const offline = { translations, load: () => Promise.reject(new Error('offline')) };
  await expect(speak(offline, NO_GAMES, 'zh-CN')).rejects.toThrow(pattern('language.notLoaded'));
  expect(currentTag()).toBe('fr');
});

test('a slow catalogue does not replace a later choice', async () => {
  let arrive = () => {};
  const slow = {
    translations,
    load: () =>
      new Promise((resolve) => {
        arrive = resolve;
      }),
  };
  const first = speak(slow, NO_GAMES, 'fr');
  await speak(slow, NO_GAMES, 'en');
  arrive({});
  await first;
  expect(currentTag()).toBe('en');
});
