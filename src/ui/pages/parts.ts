// What several pages are made of.
import type { Text } from '../../engine/messages.ts';
import { parseValue } from '../../engine/options.ts';
import { gameOf, newestFirst, timeOf } from '../../storage/ids.ts';
import { describeTime } from '../../storage/records.ts';
import { t, translate } from '../language.ts';
import {
  type ButtonItem,
  button,
  type FieldItem,
  type Page,
  type PageSection,
} from '../shell/menu.ts';
import type { Shell } from '../shell/shell.ts';

export function backButton(shell: Shell): ButtonItem {
  return button(t('menu.back', 'Back'), () => shell.back(), { key: 'escape' });
}

export function soundButton({ preferences }: Shell): ButtonItem {
  const help = t('menu.soundHelp', 'Music and effects together. Settings has a switch for each');
  return button(preferences.soundLabel, () => preferences.toggleSound(), { key: 'm', help });
}

export function quitButtons(shell: Shell): ButtonItem[] {
  return shell.platform.quit
    ? [button(t('menu.quit', 'Quit'), () => shell.quit(), { key: 'q' })]
    : [];
}

export function preferenceItems({ preferences }: Shell): FieldItem[] {
  const values: Readonly<Record<string, FieldItem['value']>> = preferences.values;
  return preferences.fields.map((field) => ({
    kind: 'field',
    field,
    value: values[field.key],
    set: (raw) => preferences.set({ [field.key]: parseValue(field, raw) }),
  }));
}

/** For the latest unfinished game, if there is one. */
export function continueButtons(shell: Shell, game?: string): ButtonItem[] {
  const [id] = newestFirst(shell.storage.saves, game);
  if (!id) return [];
  const label = t('menu.continue', 'Continue {game}', { game: shell.titleOf(gameOf(id)) });
  const help = t('menu.continueHelp', 'Your unfinished game of {time}', {
    time: describeTime(timeOf(id)),
  });
  return [button(label, () => shell.launcher.resume(id), { key: 'u', primary: true, help })];
}

export function readingPage(shell: Shell, title: Text, sections: PageSection[]): Page {
  return () => ({ layout: 'page', title: translate(title), sections, items: [backButton(shell)] });
}
