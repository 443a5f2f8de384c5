import type { Field, FileField } from '../../engine/options.ts';
import { plainLine } from '../../engine/text.ts';
import { translate } from '../language.ts';
import type { Arcade } from '../shell/arcade.ts';
import { baseName } from '../shell/attachments.ts';
import type { Cabinet } from '../shell/cabinet.ts';
import { type ButtonItem, button, type FileItem, type Item, type Page } from '../shell/menu.ts';

/** Where a page's files go. A cabinet keeps them, and a room also sends them to its server. */
export type FileKeeper = Pick<Cabinet, 'files' | 'loadFile'> & {
  clearFile(key: string): void | Promise<void>;
};

function previewPage(arcade: Arcade, keeper: FileKeeper, field: FileField): Page {
  const { name = '', content } = keeper.files.get(field.key) ?? {};
  const sections = field.describe?.(content);
  const load: FileItem['load'] = async (newName, bytes) => {
    await keeper.loadFile(field, newName, bytes);
    arcade.back();
    arcade.open(previewPage(arcade, keeper, field));
  };
  const remove = async (): Promise<void> => {
    await keeper.clearFile(field.key);
    arcade.back();
  };
  return () => ({
    layout: 'page',
    title: plainLine(baseName(name)),
    sections,
    itemsFirst: true,
    items: [
      button('Use this file', () => arcade.back(), { key: 'escape', primary: true }),
      button('Remove it', remove),
    ],
    dropTarget: { kind: 'file', field, name, load },
  });
}

export function fileItem(arcade: Arcade, keeper: FileKeeper, field: FileField): FileItem {
  return {
    kind: 'file',
    field,
    name: keeper.files.get(field.key)?.name,
    load: async (name, bytes) => {
      const { page } = arcade;
      await keeper.loadFile(field, name, bytes);
      if (field.describe && arcade.page === page) arcade.open(previewPage(arcade, keeper, field));
    },
    clear: () => keeper.clearFile(field.key),
  };
}

export function fieldItem(arcade: Arcade, cabinet: Cabinet, field: Field): Item {
  if (field.kind === 'file') return fileItem(arcade, cabinet, field);
  return {
    kind: 'field',
    field: cabinet.offered(field),
    value: cabinet.options[field.key],
    set: (raw) => cabinet.choose({ [field.key]: raw }),
  };
}

export function templateButtons(arcade: Arcade, fields: readonly Field[]): ButtonItem[] {
  const templates = fields.flatMap((field) => (field.kind === 'file' && field.template) || []);
  return templates.map(({ label, name, make }) => {
    const save = async (): Promise<void> => {
      arcade.notice = arcade.platform.exportFile(name, await make());
    };
    return button(translate(label), save, { help: `Saves ${name}, for you to fill in` });
  });
}
