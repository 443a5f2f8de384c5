import { InputError } from '../../../engine/errors.ts';
import { fileFields } from '../../../engine/options.ts';
import { fileTooLarge } from '../../../engine/text.ts';
import type { Arcade } from '../../shell/arcade.ts';
import type { Cabinet } from '../../shell/cabinet.ts';
import { dropTargetOf, type FileItem } from '../../shell/menu.ts';

async function bytesOf(file: File, { maxBytes }: { maxBytes: number }): Promise<Uint8Array> {
  if (file.size > maxBytes) {
    throw fileTooLarge(file.name, maxBytes);
  }
  return new Uint8Array(await file.arrayBuffer());
}

export async function loadFile(item: FileItem, file: File): Promise<void> {
  await item.load(file.name, await bytesOf(file, item.field));
}

/** The game that is being played or whose pages are up. A drop never takes anyone out of a room. */
async function cabinetInSight(arcade: Arcade): Promise<Cabinet | undefined> {
  if (arcade.visit) return undefined;
  const [id] = arcade.path.split('/');
  const isGame = arcade.games.ids.includes(id);
  return arcade.session?.cabinet ?? (isGame ? arcade.cabinet(id) : undefined);
}

async function takeDrop(arcade: Arcade, file: File): Promise<void> {
  const cabinet = await cabinetInSight(arcade);
  const field = cabinet && fileFields(cabinet.game.options).find(({ opens }) => opens);
  if (field) return arcade.launcher.open(cabinet, field, file.name, await bytesOf(file, field));
  const item = dropTargetOf(arcade.menu());
  if (item) return loadFile(item, file);
  throw new InputError("Drop a replay on Records, or a game's file on its own page.");
}

/** A file dropped anywhere goes to the page's file field. It never replaces the app. */
export function listenToDrops(arcade: Arcade): void {
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    arcade.attempt(() => takeDrop(arcade, file));
  });
}
