import { InputError } from '../../../engine/errors.ts';
import type { Arcade } from '../../shell/arcade.ts';
import type { FileItem } from '../../shell/menu.ts';

export async function loadFile(item: FileItem, file: File): Promise<void> {
  const { maxBytes } = item.field;
  if (file.size > maxBytes) {
    throw new InputError(`${file.name} is too large: the limit is ${maxBytes >> 20} MB.`);
  }
  await item.load(file.name, new Uint8Array(await file.arrayBuffer()));
}

/** A file dropped anywhere goes to the page's file field. It never replaces the app. */
export function listenToDrops(arcade: Arcade): void {
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    arcade.attempt(() => {
      const item = arcade.menu()?.items.find((candidate) => candidate.kind === 'file');
      if (item) return loadFile(item, file);
      throw new InputError("Drop a replay on Records, or a game's file on its own page.");
    });
  });
}
