// The two ways to switch the language: a field for forms, and a button for the home page.
import { msg } from '../../engine/messages.ts';
import type { ChoiceField } from '../../engine/options.ts';
import { translate } from '../language.ts';
import { currentTag, ENGLISH, offeredLanguages, speak } from '../languages.ts';
import type { Services } from '../shell/services.ts';
import {
  type ButtonItem,
  backButton,
  button,
  type FieldItem,
  type Page,
  valueItem,
} from '../widgets/menu.ts';

export type LanguageServices = Services<'games' | 'settings' | 'platform'>;

const LANGUAGE = msg('language.label', 'Language');
const HELP = msg('language.help', 'For this device only');

async function choose({ games, settings, platform }: LanguageServices, tag: string): Promise<void> {
  await speak(platform.languages, games.registry, tag);
  settings.set('general', { language: currentTag() });
}

export function languageItem(services: LanguageServices): FieldItem {
  const offered = offeredLanguages(services.platform.languages);
  const field: ChoiceField = {
    kind: 'choice',
    key: 'language',
    label: LANGUAGE,
    help: HELP,
    default: ENGLISH.tag,
    choices: offered.map(({ tag, name }) => ({ value: tag, label: name })),
  };
  return valueItem(field, currentTag(), (tag) => choose(services, String(tag)));
}

function languagePage(services: LanguageServices): Page {
  const { nav, platform } = services;
  const page: Page = () => ({
    layout: 'page',
    title: translate(LANGUAGE),
    items: [
      ...offeredLanguages(platform.languages).map(({ tag, name }) =>
        button(name, () => pick(tag), { detail: tag, primary: tag === currentTag() }),
      ),
      backButton(nav),
    ],
  });
  const pick = async (tag: string): Promise<void> => {
    await choose(services, tag);
    if (nav.page === page) nav.back();
  };
  return page;
}

export function languageButton(services: LanguageServices): ButtonItem {
  const names = offeredLanguages(services.platform.languages).map(({ name }) => name);
  return button(translate(LANGUAGE), () => services.nav.open(languagePage(services)), {
    key: 'g',
    inCorner: true,
    help: names.join(' · '),
  });
}
