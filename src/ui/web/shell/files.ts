// Reads the files that a player chooses or drops on the page.
import { InputError } from '../../../engine/errors.ts';
import { msg } from '../../../engine/messages.ts';
import { fileFields } from '../../../engine/options.ts';
import { fileTooLarge } from '../../../engine/text.ts';
import type { LoadedGame } from '../../shell/loaded-game.ts';
import type { Shell } from '../../shell/services.ts';
import { dropTargetOf, type FileItem } from '../../widgets/menu.ts';

async function bytesOf(file: File, { maxBytes }: { maxBytes: number }): Promise<Uint8Array> {
  if (file.size > maxBytes) throw fileTooLarge(file.name, maxBytes);
  return new Uint8Array(await file.arrayBuffer());
}

export async function loadFile(item: FileItem, file: File): Promise<void> {
  await item.load(file.name, await bytesOf(file, item.field));
}

/** The game that is being played or whose pages are up. A drop never takes anyone out of a room. */
async function gameInSight(shell: Shell): Promise<LoadedGame | undefined> {
  if (shell.nav.room) return undefined;
  const [id] = shell.nav.path.split('/');
  return shell.nav.running?.loaded ?? (shell.games.has(id) ? shell.games.load(id) : undefined);
}

async function takeDrop(shell: Shell, file: File): Promise<void> {
  const loaded = await gameInSight(shell);
  const field = loaded && fileFields(loaded.game.options).find(({ opens }) => opens);
  if (field) return shell.launcher.open(loaded, field, file.name, await bytesOf(file, field));
  const item = dropTargetOf(shell.nav.menu());
  if (item) return loadFile(item, file);
  throw new InputError(
    msg('file.dropElsewhere', "Drop a replay on Records, or a game's file on its own page."),
  );
}

/** A file dropped anywhere goes to the page's file field. It never replaces the app. */
export function listenToDrops(shell: Shell): void {
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    shell.nav.attempt(() => takeDrop(shell, file));
  });
}
