// The language of a page: the setting, or else the browser's.
import translations from 'virtual:languages';
import { errorText } from '../../engine/errors.ts';
import type { Text } from '../../engine/messages.ts';
import { keptDownload } from '../../platform/browser/kept-download.ts';
import { type LanguageSource, preferredTag, speak } from '../../ui/languages.ts';
import type { Shell } from '../../ui/shell/services.ts';

/** After this the page starts in English, and changes when the catalogue comes. */
const LONGEST_WAIT_MS = 4000;

export const LANGUAGES: LanguageSource = {
  translations,
  load: async ({ tag, version }) => (await keptDownload(`languages/${tag}.json?${version}`)).json(),
};

/** Gives the reason, if the page has to stay in English. */
export function speakPreferred({ games, settings, platform }: Shell): Promise<Text | undefined> {
  const tag = preferredTag(LANGUAGES, settings, navigator.languages);
  return new Promise((resolve) => {
    setTimeout(resolve, LONGEST_WAIT_MS);
    speak(LANGUAGES, games.registry, tag)
      .then(() => resolve(undefined))
      .catch((error) => resolve(errorText(error)))
      .then(platform.redraw);
  });
}
