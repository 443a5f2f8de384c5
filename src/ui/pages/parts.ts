// What several pages are made of: common buttons, and a game's options as form items.

import { msg } from '../../engine/messages.ts';
import { type Field, parseValue } from '../../engine/options.ts';
import { gameOf, newestFirst, timeOf } from '../../storage/ids.ts';
import { describeTime } from '../../storage/time-text.ts';
import { currentLanguage, t, translate } from '../language.ts';
import { notLoaded } from '../shell/game-loader.ts';
import type { LoadedGame } from '../shell/loaded-game.ts';
import type { Navigation } from '../shell/navigator.ts';
import type { Preferences } from '../shell/preferences.ts';
import type { Services } from '../shell/services.ts';
import {
  type ButtonItem,
  button,
  type FieldItem,
  type Item,
  type Page,
  valueItem,
} from '../widgets/menu.ts';
import { type ChosenFiles, fileItem } from './file-pages.ts';
import { type LanguageServices, languageItem } from './language.ts';
import { openWhenReady } from './waiting.ts';

export type SettingsServices = Services<'preferences'> & LanguageServices;

export const MY_CLASSES = msg('class.mine', 'My classes');
export const GAME_MISSING = msg('records.gameMissing', 'To open it, add its game with --game');

export function soundButton(preferences: Preferences): ButtonItem {
  const help = t('menu.soundHelp', 'Music and effects together. Settings has a switch for each');
  return button(preferences.soundLabel, () => preferences.toggleSound(), { key: 'm', help });
}

export function quitButtons(nav: Navigation): ButtonItem[] {
  return nav.canQuit ? [button(t('menu.quit', 'Quit'), () => nav.quit(), { key: 'q' })] : [];
}

export function exitButtons(nav: Navigation): ButtonItem[] {
  return [button(t('play.mainMenu', 'Main menu'), () => nav.go('')), ...quitButtons(nav)];
}

export function preferenceItems(services: SettingsServices): FieldItem[] {
  const { preferences } = services;
  const values: Readonly<Record<string, FieldItem['value']>> = preferences.values;
  const items = preferences.fields.map((field) =>
    valueItem(field, values[field.key], (raw) =>
      preferences.set({ [field.key]: parseValue(field, raw) }),
    ),
  );
  return [...items, languageItem(services)];
}

/** For the latest unfinished game, if there is one. */
export function continueButtons(
  services: Services<'games' | 'launcher' | 'storage'>,
  game?: string,
): ButtonItem[] {
  const saves = newestFirst(services.storage.saves, game);
  const ids = saves.filter((save) => services.games.has(gameOf(save)));
  const [id] = ids;
  if (!id) return [];
  const label = t('menu.continue', 'Continue {game}', { game: services.games.titleOf(gameOf(id)) });
  const help = t('menu.continueHelp', 'Your unfinished game of {time}', {
    time: describeTime(timeOf(id)),
  });
  return [
    button(label, () => services.launcher.resumeFirst(ids), { key: 'u', primary: true, help }),
  ];
}

export function fieldItem(services: Services<'platform'>, loaded: LoadedGame, field: Field): Item {
  if (field.kind === 'file') return fileItem(services, loaded, field);
  const { key } = field;
  return valueItem(loaded.offered(field), loaded.options[key], (raw) =>
    loaded.choose({ [key]: raw }),
  );
}

/** Chooses one of the player's kept files, without leaving the page. */
export function keptFileButtons(
  services: Services<'platform'>,
  loaded: LoadedGame,
  chosen: ChosenFiles = loaded,
): ButtonItem[] {
  const { collection } = loaded.ui;
  if (!collection) return [];
  const page = async (): Promise<Page> =>
    (await import('./kept/pages.ts').catch(notLoaded)).chooserPage(services, loaded, chosen);
  const open = (): Promise<void> => openWhenReady(services.nav, page());
  return [button(translate(collection.words.title), open, { key: 'k' })];
}

export function templateButtons(nav: Navigation, fields: readonly Field[]): ButtonItem[] {
  const templates = fields.flatMap((field) =>
    field.kind === 'file' && field.template
      ? [field.template, ...(field.otherTemplates ?? [])]
      : [],
  );
  return templates.map(({ label, name, make }) => {
    const save = async (): Promise<void> => {
      nav.download(name, await make(currentLanguage()));
    };
    const help = t('field.templateHelp', 'Saves {name}, for you to fill in', { name });
    return button(translate(label), save, { help });
  });
}
