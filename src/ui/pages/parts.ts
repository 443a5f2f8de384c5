// What several pages are made of.
import { parseValue } from '../../engine/options.ts';
import type { Section } from '../../engine/text.ts';
import { gameOf, newestFirst, timeOf } from '../../storage/ids.ts';
import { describeTime } from '../../storage/records.ts';
import { type ButtonItem, button, type FieldItem, type Page } from '../shell/menu.ts';
import type { Shell } from '../shell/shell.ts';

export function backButton(shell: Shell): ButtonItem {
  return button('Back', () => shell.back(), { key: 'escape' });
}

export function soundButton({ preferences }: Shell): ButtonItem {
  const help = 'Music and effects together. Settings has a switch for each';
  return button(preferences.soundLabel, () => preferences.toggleSound(), { key: 'm', help });
}

export function quitButtons(shell: Shell): ButtonItem[] {
  return shell.platform.quit ? [button('Quit', () => shell.quit(), { key: 'q' })] : [];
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
  return newestFirst(shell.storage.saves, game)
    .slice(0, 1)
    .map((id) =>
      button(`Continue ${shell.titleOf(gameOf(id))}`, () => shell.launcher.resume(id), {
        key: 'u',
        primary: true,
        help: `Your unfinished game of ${describeTime(timeOf(id))}`,
      }),
    );
}

export function readingPage(shell: Shell, title: string, sections: Section[]): Page {
  return () => ({ layout: 'page', title, sections, items: [backButton(shell)] });
}
