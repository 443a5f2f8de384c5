// The page that holds a game's editor, in a browser.

import { InputError } from '../../../engine/errors.ts';
import { msg, type Text } from '../../../engine/messages.ts';
import type { Editor, EditorProps } from '../../editor.ts';
import { translate } from '../../language.ts';
import { EditedFile } from '../../shell/edited-file.ts';
import { notLoaded } from '../../shell/game-loader.ts';
import type { Shell } from '../../shell/services.ts';
import type { Page } from '../../widgets/menu.ts';
import type { KeptGame } from './kept-game.ts';

/** Those in an editor, and those that could not be saved: leaving the page loses nothing. */
const openFiles = new Set<EditedFile>();

/** The browser's Back button reads the next page before the editor has closed. */
export async function saveOpenFiles(): Promise<void> {
  await Promise.all([...openFiles].map((file) => file.sync()));
}

/** Or its unsaved changes would bring a deleted file back. */
export function forgetOpenFile(id: string): void {
  for (const file of openFiles) if (file.label.id === id) openFiles.delete(file);
}

export function editorLoader(shell: Shell, kept: KeptGame): (() => Promise<Editor>) | undefined {
  const { editor } = shell.games.registry.get(kept.loaded.game.id);
  return shell.platform.kind === 'web' ? editor : undefined;
}

async function loadEditor(shell: Shell, kept: KeptGame): Promise<Editor> {
  const load = editorLoader(shell, kept);
  if (!load) throw new InputError(msg('kept.noEditor', 'The editor is in the browser app.'));
  return load().catch(notLoaded);
}

function actionsFor(shell: Shell, kept: KeptGame, file: EditedFile): EditorProps['actions'] {
  const onceSaved = (leave: (id: string) => Promise<void>) => async (): Promise<void> => {
    await file.sync();
    if (file.isSaved) await leave(file.label.id);
  };
  const play = async (id: string): Promise<void> => {
    await kept.choose(id);
    await shell.launcher.play(kept.loaded, kept.loaded.options);
  };
  const exportAll = (): Promise<void> =>
    kept.export(file.label.name, file.content, kept.format.exports[0]);
  return {
    done: onceSaved((id) => shell.nav.go(kept.path(id))),
    play: onceSaved(play),
    export: exportAll,
  };
}

async function close({ nav, platform }: Shell, kept: KeptGame, file: EditedFile): Promise<void> {
  await file.sync();
  const { problem } = file;
  if (problem) {
    nav.warn(
      msg('kept.leftUnsaved', '{problem} Edit it again to export your changes.', { problem }),
    );
    return;
  }
  openFiles.delete(file);
  await kept.chooseAgain(file.label.id);
  platform.redraw();
}

export async function editorPage(shell: Shell, kept: KeptGame, id: string): Promise<Page> {
  const { nav, platform } = shell;
  const [Editor, { label, content }] = await Promise.all([loadEditor(shell, kept), kept.open(id)]);
  const copied = (notice: Text): void => {
    if (nav.page === page) nav.showPage(kept.path(file.label.id, 'edit'), page);
    nav.notify(notice);
  };
  const host = { after: platform.after, redraw: platform.redraw, copied };
  const unsaved = [...openFiles].find((one) => one.label.id === id && !one.isSaved);
  const file = new EditedFile(kept.files, kept.format, host, unsaved?.label ?? label, content);
  if (unsaved) {
    openFiles.delete(unsaved);
    file.change(unsaved.content);
  }
  openFiles.add(file);
  const closed = (): Promise<void> => close(shell, kept, file);
  const page: Page = () => ({
    layout: 'page',
    title: file.label.name,
    items: [],
    editor: {
      Editor,
      props: {
        file,
        attempt: (action) => nav.attempt(action),
        error: nav.error && translate(nav.error),
        notice: nav.notice && translate(nav.notice),
        actions: actionsFor(shell, kept, file),
        closed,
      },
    },
  });
  return page;
}
