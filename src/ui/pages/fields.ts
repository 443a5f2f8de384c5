import type { Field, FileField } from '../../engine/options.ts';
import { plainLine } from '../../engine/text.ts';
import { t, translate } from '../language.ts';
import { baseName } from '../shell/attachments.ts';
import type { LoadedGame } from '../shell/loaded-game.ts';
import { type ButtonItem, button, type FileItem, type Item, type Page } from '../shell/menu.ts';
import type { Shell } from '../shell/shell.ts';

/** Where a page's files go. A loaded game keeps them, and a room also sends them to its server. */
export type ChosenFiles = Pick<LoadedGame, 'files' | 'loadFile'> & {
  clearFile(key: string): void | Promise<void>;
};

function previewPage(shell: Shell, chosen: ChosenFiles, field: FileField): Page {
  const { name = '', content } = chosen.files.get(field.key) ?? {};
  const sections = field.describe?.(content);
  const load: FileItem['load'] = async (newName, bytes) => {
    await chosen.loadFile(field, newName, bytes);
    shell.back();
    shell.open(previewPage(shell, chosen, field));
  };
  const remove = async (): Promise<void> => {
    await chosen.clearFile(field.key);
    shell.back();
  };
  return () => ({
    layout: 'page',
    title: plainLine(baseName(name)),
    sections,
    itemsFirst: true,
    items: [
      button(t('field.useFile', 'Use this file'), () => shell.back(), {
        key: 'escape',
        primary: true,
      }),
      button(t('field.removeFile', 'Remove it'), remove),
    ],
    dropTarget: { kind: 'file', field, name, load },
  });
}

export function fileItem(shell: Shell, chosen: ChosenFiles, field: FileField): FileItem {
  return {
    kind: 'file',
    field,
    name: chosen.files.get(field.key)?.name,
    load: async (name, bytes) => {
      const { page } = shell;
      await chosen.loadFile(field, name, bytes);
      if (field.describe && shell.page === page) shell.open(previewPage(shell, chosen, field));
    },
    clear: () => chosen.clearFile(field.key),
  };
}

export function fieldItem(shell: Shell, loaded: LoadedGame, field: Field): Item {
  if (field.kind === 'file') return fileItem(shell, loaded, field);
  return {
    kind: 'field',
    field: loaded.offered(field),
    value: loaded.options[field.key],
    set: (raw) => loaded.choose({ [field.key]: raw }),
  };
}

export function templateButtons(shell: Shell, fields: readonly Field[]): ButtonItem[] {
  const templates = fields.flatMap((field) => (field.kind === 'file' && field.template) || []);
  return templates.map(({ label, name, make }) => {
    const save = async (): Promise<void> => {
      shell.notice = shell.platform.exportFile(name, await make());
    };
    const help = t('field.templateHelp', 'Saves {name}, for you to fill in', { name });
    return button(translate(label), save, { help });
  });
}
