// The languages on offer: finds the one that suits a person, and loads it for this screen.
import { InputError } from '../engine/errors.ts';
import { type Catalogue, type Catalogues, msg } from '../engine/messages.ts';
import type { Settings } from '../storage/settings.ts';
import { currentLanguage, setLanguage } from './language.ts';

export interface Translation {
  tag: string;
  /** In that language. */
  name: string;
  /** Changes with its catalogue. */
  version: string;
}

/** What a terminal or a browser has besides English. */
export interface LanguageSource {
  translations: readonly Translation[];
  load(translation: Translation): Promise<Catalogue>;
}

/** As much of the registry as is needed here. */
interface Games {
  manifests: readonly { catalogues?: Catalogues }[];
}

export const ENGLISH = { tag: 'en', name: 'English' };

export function currentTag(): string {
  return currentLanguage()?.tag ?? ENGLISH.tag;
}

export function offeredLanguages({ translations }: LanguageSource): (typeof ENGLISH)[] {
  return [ENGLISH, ...translations];
}

/** `pt_PT.UTF-8` finds `pt-BR`. */
export function nearestTag(wanted: string, known: readonly string[]): string | undefined {
  const [base, region] = wanted.toLowerCase().split(/[-_.@]/);
  const related = known.filter((tag) => tag.toLowerCase().split('-')[0] === base);
  return related.find((tag) => tag.toLowerCase() === `${base}-${region}`) ?? related[0];
}

/** The setting, or else the first of the system's languages that we have, or else English. */
export function preferredTag(
  source: LanguageSource,
  settings: Settings,
  system: readonly string[],
): string {
  const known = offeredLanguages(source).map(({ tag }) => tag);
  const wanted = [String(settings.section('general').language), ...system];
  return wanted.map((tag) => nearestTag(tag, known)).find(Boolean) ?? ENGLISH.tag;
}

/** An outside game whose catalogue does not load stays in English. */
function outsideCatalogues({ manifests }: Games, tag: string): Promise<Catalogue | undefined>[] {
  return manifests.map(async ({ catalogues = {} }) => {
    const nearest = nearestTag(tag, Object.keys(catalogues));
    try {
      return nearest ? await catalogues[nearest]() : undefined;
    } catch {
      return undefined;
    }
  });
}

async function loadCatalogue(
  source: LanguageSource,
  games: Games,
  translation: Translation,
): Promise<Catalogue> {
  const { tag, name } = translation;
  const own = source.load(translation).catch(() => {
    throw new InputError(
      msg('language.notLoaded', '{name} could not be loaded. Try again later.', { name }),
    );
  });
  return Object.assign({}, ...(await Promise.all([...outsideCatalogues(games, tag), own])));
}

let latestTag: string | undefined;

/** Of several calls under way, the last one holds. Throws `InputError`, and then changes nothing. */
export async function speak(source: LanguageSource, games: Games, tag: string): Promise<void> {
  latestTag = tag;
  const translation = source.translations.find((one) => one.tag === tag);
  const catalogue = translation && (await loadCatalogue(source, games, translation));
  if (latestTag === tag) setLanguage(catalogue && { tag, catalogue });
}
