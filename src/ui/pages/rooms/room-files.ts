import type { FileField } from '../../../engine/options.ts';
import { sendFiles } from '../../../rooms/client/link.ts';
import type { FileKeeper } from '../fields.ts';
import type { Visit } from './visit.ts';

/** Files chosen in a lobby. They are kept only once the server has taken them. */
export function roomFiles({ cabinet, client }: Visit): FileKeeper {
  const change = async (make: () => void | Promise<void>): Promise<void> => {
    const undo = cabinet.fileUndo();
    await make();
    const { options } = client.lobby;
    try {
      await sendFiles(client, cabinet.uploads(options), cabinet.strandedChoices(options));
    } catch (error) {
      undo();
      throw error;
    }
  };
  return {
    files: cabinet.files,
    loadFile: (field: FileField, name, bytes) => change(() => cabinet.loadFile(field, name, bytes)),
    clearFile: (key) => change(() => cabinet.clearFile(key)),
  };
}
