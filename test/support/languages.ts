// The real catalogues, read from the source.
import { onTestFinished } from 'vitest';
import { catalogueOf, describeLanguage, languageTags } from '../../scripts/languages.js';
import { setLanguage } from '../../src/ui/language.ts';
import { speak } from '../../src/ui/languages.ts';

export const LANGUAGES = {
  translations: languageTags().map(describeLanguage),
  load: async ({ tag }) => catalogueOf(tag),
};

/** For the rest of the current test. */
export async function speakFor(tag) {
  onTestFinished(() => setLanguage(undefined));
  await speak(LANGUAGES, { manifests: [] }, tag);
}
