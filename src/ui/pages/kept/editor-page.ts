// The page that holds a game's editor, in a browser.

import { InputError } from '../../../engine/errors.ts';
import { msg } from '../../../engine/messages.ts';
import type { Editor, EditorProps } from '../../editor.ts';
import { translate } from '../../language.ts';
import { EditedFile } from '../../shell/edited-file.ts';
import { notLoaded } from '../../shell/game-loader.ts';
import type { Shell } from '../../shell/services.ts';
import type { Page } from '../../widgets/menu.ts';
import type { KeptGame } from './kept-game.ts';

/** Those that could not be saved outlive their page, so that Back loses nothing. */
const unsaved = new Map<string, EditedFile>();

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

export async function editorPage(shell: Shell, kept: KeptGame, id: string): Promise<Page> {
  const { nav, platform } = shell;
  const [Editor, { label, content }] = await Promise.all([loadEditor(shell, kept), kept.open(id)]);
  const file = unsaved.get(id) ?? new EditedFile(kept.files, kept.format, platform, label, content);
  const closed = async (): Promise<void> => {
    await file.sync();
    if (file.problem) {
      unsaved.set(id, file);
      nav.warn(
        msg('kept.leftUnsaved', '{problem} Edit it again to export your changes.', {
          problem: file.problem,
        }),
      );
    } else {
      unsaved.delete(id);
      await kept.chooseAgain(id);
      platform.redraw();
    }
  };
  return () => ({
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
}
