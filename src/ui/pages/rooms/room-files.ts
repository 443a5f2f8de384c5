import type { FileField } from '../../../engine/options.ts';
import { sendFiles } from '../../../rooms/client/link.ts';
import type { ChosenFiles } from '../fields.ts';
import type { JoinedRoom } from './joined-room.ts';

/** Files chosen in a lobby. They are kept only once the server has taken them. */
export function roomFiles({ loaded, client }: JoinedRoom): ChosenFiles {
  const change = async (make: () => void | Promise<void>): Promise<void> => {
    const undo = loaded.fileUndo();
    await make();
    const { options } = client.lobby;
    try {
      await sendFiles(client, loaded.uploads(options), loaded.unavailableChoices(options));
    } catch (error) {
      undo();
      throw error;
    }
  };
  return {
    files: loaded.files,
    loadFile: (field: FileField, name, bytes) => change(() => loaded.loadFile(field, name, bytes)),
    clearFile: (key) => change(() => loaded.clearFile(key)),
  };
}
