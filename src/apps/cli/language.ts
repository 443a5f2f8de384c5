// The language of a command: `--lang`, or else the setting, or else the system's.
import fs from 'node:fs';
import translations from 'virtual:languages';
import { type Language, msg } from '../../engine/messages.ts';
import { unknownName } from '../../engine/suggestions.ts';
import { dataFolder } from '../../platform/node/files.ts';
import { settingsFile } from '../../platform/node/folder-store.ts';
import { systemLanguages } from '../../platform/node/system-languages.ts';
import { Settings } from '../../storage/settings.ts';
import {
  type LanguageSource,
  nearestTag,
  offeredLanguages,
  preferredTag,
} from '../../ui/languages.ts';

export const LANGUAGES: LanguageSource = {
  translations,
  load: async ({ tag }) =>
    JSON.parse(fs.readFileSync(new URL(`languages/${tag}.json`, import.meta.url), 'utf8')),
};

export const TAGS = offeredLanguages(LANGUAGES).map(({ tag }) => tag);

export function usualTag(): string {
  // Damaged settings are left in place, for the screen to set aside and report.
  const settings = new Settings({ ...settingsFile(dataFolder()), setAside: () => '' });
  return preferredTag(LANGUAGES, settings, systemLanguages(process.env));
}

/** Throws `InputError`. */
export function parseTag(typed: string): string {
  const tag = nearestTag(typed.trim(), TAGS);
  if (!tag) throw unknownName(msg('name.language', 'language'), typed, TAGS);
  return tag;
}

/** Nothing for English. Throws `InputError`. */
export async function loadLanguage(typed: string): Promise<Language | undefined> {
  const tag = parseTag(typed);
  const translation = translations.find((one) => one.tag === tag);
  return translation && { tag, catalogue: await LANGUAGES.load(translation) };
}
