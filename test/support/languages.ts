// The real catalogues, read from the source.
import { catalogueOf, describeLanguage, languageTags } from '../../scripts/languages.js';

export const LANGUAGES = {
  translations: languageTags().map(describeLanguage),
  load: async ({ tag }) => catalogueOf(tag),
};
