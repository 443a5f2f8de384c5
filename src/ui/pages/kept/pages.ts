// The pages of a game's kept files: the list, one file, and the list that a lobby chooses from.

import { errorText, InputError } from '../../../engine/errors.ts';
import type { Text } from '../../../engine/messages.ts';
import type { Section } from '../../../engine/text.ts';
import type { Label } from '../../../storage/kept-files.ts';
import { t, translate } from '../../language.ts';
import { type LoadedGame, readFile } from '../../shell/loaded-game.ts';
import type { Services, Shell } from '../../shell/services.ts';
import {
  type ButtonItem,
  backButton,
  button,
  type FileItem,
  type Page,
  readingPage,
} from '../../widgets/menu.ts';
import { withBackup } from '../backup/offer.ts';
import { type ChosenFiles, fileItem } from '../file-pages.ts';
import { askToDelete } from '../question.ts';
import { renamePage } from '../rename-page.ts';
import { oneAtATime } from '../waiting.ts';
import { editorLoader, editorPage, forgetOpenFile, saveOpenFiles } from './editor-page.ts';
import { KeptGame } from './kept-game.ts';

function rows(kept: KeptGame, labels: Label[], open: (id: string) => Promise<void>): ButtonItem[] {
  return labels.map(({ id, name, count }) =>
    button(name, () => open(id), { detail: translate(kept.collection.countText(count)) }),
  );
}

/** A file is kept from its preview. One with nothing to play has none, but may yet be mended. */
function addItem(shell: Shell, kept: KeptGame): FileItem {
  const { field, loaded, collection } = kept;
  const files: ChosenFiles['files'] = new Map();
  const item = fileItem(shell, loaded, field, {
    files,
    onlyToKeep: true,
    summary: () => undefined,
    loadFile: async (_, source) => void files.set(field.key, await readFile(field, source)),
    clearFile: () => files.clear(),
  });
  const load: FileItem['load'] = (name, bytes, readBeside) =>
    item.load(name, bytes, readBeside).catch(async (error) => {
      if (!(error instanceof InputError)) throw error;
      await shell.nav.go(kept.path((await kept.keep({ name, bytes, readBeside })).id));
    });
  return { ...item, field: { ...field, label: collection.words.add }, load };
}

async function listPage(shell: Shell, kept: KeptGame): Promise<Page> {
  const { nav } = shell;
  const { words } = kept.collection;
  const labels = await kept.files.list();
  const once = oneAtATime();
  const create = async (): Promise<void> => {
    const { id } = await kept.add(translate(words.newName), kept.format.blank());
    await nav.go(kept.path(id, 'edit'));
  };
  return () => ({
    layout: 'page',
    title: translate(words.title),
    colour: kept.loaded.card.colour,
    items: [
      ...(editorLoader(shell, kept)
        ? [button(translate(words.create), () => once(create), { key: 'n', primary: true })]
        : []),
      ...rows(kept, labels, (id) => nav.go(kept.path(id))),
      addItem(shell, kept),
      backButton(nav),
    ],
  });
}

function openRenaming({ nav }: Shell, kept: KeptGame, label: Label): void {
  const rename = async (name: string): Promise<void> => {
    await kept.files.rename(label.id, name);
    await kept.chooseAgain(label.id);
    await nav.go(nav.path);
  };
  nav.open(renamePage(nav, label.name, rename));
}

function deleteFile(shell: Shell, kept: KeptGame, { id, name }: Label): void {
  const remove = async (): Promise<void> => {
    forgetOpenFile(id);
    await kept.files.remove(id);
    await kept.chooseAgain(id);
    await shell.nav.go(kept.path());
  };
  askToDelete(shell, { name }, remove);
}

function useButtons(shell: Shell, kept: KeptGame, { id }: Label): ButtonItem[] {
  const { nav, launcher } = shell;
  const { loaded } = kept;
  const withFile = (next: () => Promise<void>) => () => kept.choose(id).then(next);
  const goTo = (page: string): ButtonItem['run'] =>
    withFile(() => nav.go(`${loaded.game.id}/${page}`));
  const play = withFile(() => launcher.play(loaded, loaded.options));
  const edit = (): Promise<void> => nav.go(kept.path(id, 'edit'));
  return [
    button(t('kept.play', 'Play alone'), play, { primary: true }),
    ...(loaded.game.room
      ? [button(t('game.together', 'Play together'), goTo('host'), { key: 't' })]
      : []),
    button(t('menu.options', 'Options'), goTo('options'), { key: 'o' }),
    ...(editorLoader(shell, kept) ? [button(t('kept.edit', 'Edit'), edit, { key: 'e' })] : []),
  ];
}

function exportButtons(kept: KeptGame, { id, name }: Label): ButtonItem[] {
  return kept.format.exports.map((how) => {
    const save = async (): Promise<void> => kept.export(name, (await kept.open(id)).content, how);
    return button(translate(how.label), save, { help: translate(how.help) });
  });
}

/** One that cannot be opened still has a page, where it can be deleted. */
async function filePage(shell: Shell, kept: KeptGame, id: string): Promise<Page> {
  const label = await kept.files.labelOrRefuse(id);
  let sections: Section[] = [];
  let problem: Text | undefined;
  try {
    sections = kept.format.describe((await kept.open(id)).content);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    problem = errorText(error);
  }
  const read = (): void => shell.nav.open(readingPage(shell.nav, label.name, () => sections));
  const contents = (): ButtonItem =>
    button(translate(sections[0].heading), read, { detail: t('kept.details', 'Details') });
  return () => ({
    layout: 'page',
    title: label.name,
    colour: kept.loaded.card.colour,
    problem,
    items: [
      ...(problem
        ? []
        : [...useButtons(shell, kept, label), contents(), ...exportButtons(kept, label)]),
      button(t('kept.rename', 'Rename'), () => openRenaming(shell, kept, label)),
      button(t('report.delete', 'Delete'), () => deleteFile(shell, kept, label)),
      backButton(shell.nav),
    ],
  });
}

/** `parts` follow `GAME/kept` in the path. */
export async function keptPage(shell: Shell, loaded: LoadedGame, parts: string[]): Promise<Page> {
  await saveOpenFiles();
  const kept = await KeptGame.of(shell, loaded);
  const [id, action] = parts;
  if (!id) return withBackup(shell, await listPage(shell, kept));
  return action === 'edit' ? editorPage(shell, kept, id) : filePage(shell, kept, id);
}

/** Opens over a lobby, which must not be left. */
export async function chooserPage(
  services: Services<'platform'>,
  loaded: LoadedGame,
  chosen: ChosenFiles,
): Promise<Page> {
  const { nav } = services;
  const kept = await KeptGame.of(services, loaded);
  const labels = await kept.files.list();
  const choose = async (id: string): Promise<void> => {
    await kept.choose(id, chosen);
    if (nav.page === page) nav.back();
  };
  const page: Page = () => ({
    layout: 'page',
    title: translate(kept.collection.words.title),
    problem: labels.length === 0 ? kept.collection.words.empty : undefined,
    items: [...rows(kept, labels, choose), backButton(nav)],
  });
  return page;
}
