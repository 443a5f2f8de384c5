// What several pages are made of.

import { parseValue } from '../../engine/options.ts';
import { gameOf, newestFirst, timeOf } from '../../storage/ids.ts';
import { describeTime } from '../../storage/records.ts';
import { t } from '../language.ts';
import type { Navigation } from '../shell/navigator.ts';
import type { Preferences } from '../shell/preferences.ts';
import type { Services } from '../shell/services.ts';
import { type ButtonItem, button, type FieldItem, valueItem } from '../widgets/menu.ts';

export function soundButton(preferences: Preferences): ButtonItem {
  const help = t('menu.soundHelp', 'Music and effects together. Settings has a switch for each');
  return button(preferences.soundLabel, () => preferences.toggleSound(), { key: 'm', help });
}

export function quitButtons(nav: Navigation): ButtonItem[] {
  return nav.canQuit ? [button(t('menu.quit', 'Quit'), () => nav.quit(), { key: 'q' })] : [];
}

export function preferenceItems(preferences: Preferences): FieldItem[] {
  const values: Readonly<Record<string, FieldItem['value']>> = preferences.values;
  return preferences.fields.map((field) =>
    valueItem(field, values[field.key], (raw) =>
      preferences.set({ [field.key]: parseValue(field, raw) }),
    ),
  );
}

/** For the latest unfinished game, if there is one. */
export function continueButtons(
  services: Services<'games' | 'launcher' | 'storage'>,
  game?: string,
): ButtonItem[] {
  const [id] = newestFirst(services.storage.saves, game);
  if (!id) return [];
  const label = t('menu.continue', 'Continue {game}', { game: services.games.titleOf(gameOf(id)) });
  const help = t('menu.continueHelp', 'Your unfinished game of {time}', {
    time: describeTime(timeOf(id)),
  });
  return [button(label, () => services.launcher.resume(id), { key: 'u', primary: true, help })];
}
