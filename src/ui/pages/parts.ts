// What several pages are made of.

import { msg } from '../../engine/messages.ts';
import { parseValue } from '../../engine/options.ts';
import { gameOf, newestFirst, timeOf } from '../../storage/ids.ts';
import { describeTime } from '../../storage/record-text.ts';
import { t, translate } from '../language.ts';
import type { GameLoader } from '../shell/game-loader.ts';
import type { Navigation } from '../shell/navigator.ts';
import type { Preferences } from '../shell/preferences.ts';
import type { Services } from '../shell/services.ts';
import { type ButtonItem, button, type FieldItem, valueItem } from '../widgets/menu.ts';

export const GAME_MISSING = msg('records.gameMissing', 'To open it, add its game with --game');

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
  const saves = newestFirst(services.storage.saves, game);
  const id = saves.find((save) => services.games.has(gameOf(save)));
  if (!id) return [];
  const label = t('menu.continue', 'Continue {game}', { game: services.games.titleOf(gameOf(id)) });
  const help = t('menu.continueHelp', 'Your unfinished game of {time}', {
    time: describeTime(timeOf(id)),
  });
  return [button(label, () => services.launcher.resume(id), { key: 'u', primary: true, help })];
}

/** A row for a save or a report. It cannot be opened while its game is not loaded. */
export function storedRow(
  games: GameLoader,
  id: string,
  open: ButtonItem['run'],
  help: string,
): ButtonItem {
  const disabled = !games.has(gameOf(id));
  const detail = describeTime(timeOf(id));
  return button(games.titleOf(gameOf(id)), open, {
    detail,
    disabled,
    help: disabled ? translate(GAME_MISSING) : help,
  });
}
