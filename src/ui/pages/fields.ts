// A game's options as items of a form, and the preview of a file that has just been chosen.

import type { Field, FileField } from '../../engine/options.ts';
import { plainLine } from '../../engine/text.ts';
import { t, translate } from '../language.ts';
import type { LoadedGame } from '../shell/loaded-game.ts';
import { baseName } from '../shell/loaded-game.ts';
import type { Navigation } from '../shell/navigator.ts';
import {
  type ButtonItem,
  button,
  type FileItem,
  type Item,
  type Page,
  valueItem,
} from '../widgets/menu.ts';

/** Where a page's files go. A loaded game keeps them, and a room also sends them to its server. */
export type ChosenFiles = Pick<LoadedGame, 'files' | 'loadFile'> & {
  clearFile(key: string): void | Promise<void>;
};

function previewPage(nav: Navigation, chosen: ChosenFiles, field: FileField): Page {
  const { name = '', content } = chosen.files.get(field.key) ?? {};
  const sections = field.describe?.(content);
  const load: FileItem['load'] = async (newName, bytes) => {
    await chosen.loadFile(field, newName, bytes);
    nav.back();
    nav.open(previewPage(nav, chosen, field));
  };
  const remove = async (): Promise<void> => {
    await chosen.clearFile(field.key);
    nav.back();
  };
  return () => ({
    layout: 'page',
    title: plainLine(baseName(name)),
    sections,
    itemsFirst: true,
    items: [
      button(t('field.useFile', 'Use this file'), () => nav.back(), {
        key: 'escape',
        primary: true,
      }),
      button(t('field.removeFile', 'Remove it'), remove),
    ],
    dropTarget: { kind: 'file', field, name, load },
  });
}

export function fileItem(nav: Navigation, chosen: ChosenFiles, field: FileField): FileItem {
  return {
    kind: 'file',
    field,
    name: chosen.files.get(field.key)?.name,
    load: async (name, bytes) => {
      const { page } = nav;
      await chosen.loadFile(field, name, bytes);
      if (field.describe && nav.page === page) nav.open(previewPage(nav, chosen, field));
    },
    clear: () => chosen.clearFile(field.key),
  };
}

export function fieldItem(nav: Navigation, loaded: LoadedGame, field: Field): Item {
  if (field.kind === 'file') return fileItem(nav, loaded, field);
  const { key } = field;
  return valueItem(loaded.offered(field), loaded.options[key], (raw) =>
    loaded.choose({ [key]: raw }),
  );
}

export function templateButtons(nav: Navigation, fields: readonly Field[]): ButtonItem[] {
  const templates = fields.flatMap((field) => (field.kind === 'file' && field.template) || []);
  return templates.map(({ label, name, make }) => {
    const save = async (): Promise<void> => {
      nav.download(name, await make());
    };
    const help = t('field.templateHelp', 'Saves {name}, for you to fill in', { name });
    return button(translate(label), save, { help });
  });
}
