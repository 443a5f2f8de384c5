// Reads a maze file. The format is told from the content, never from the name, and the code for
// pictures is loaded only for a picture.

import { InputError } from '../../../engine/errors.ts';
import { COMMON_KINDS, refuseKinds } from '../../../engine/file-kinds.ts';
import { msg } from '../../../engine/messages.ts';
import { decodeText, fileSize } from '../../../engine/text.ts';
import type { WallDigit } from './digit-grid.ts';
import { type MazeFile, MOST_FILE_BYTES } from './maze-file.ts';
import { readMazeText } from './read-text.ts';

const PNG_SIGNATURE = [0x89, 0x50, 0x4e, 0x47];
const WAY_OUT = msg('maze.file.wayOut', 'Give the maze itself, as plain text or a PNG picture.');

export function isPicture(bytes: Uint8Array): boolean {
  return PNG_SIGNATURE.every((byte, at) => bytes[at] === byte);
}

export function readText(bytes: Uint8Array, wall?: WallDigit): MazeFile {
  if (bytes.length > MOST_FILE_BYTES) {
    throw new InputError(
      msg('maze.file.tooLarge', 'The file is too large. The limit is {limit}.', {
        limit: fileSize(MOST_FILE_BYTES),
      }),
    );
  }
  refuseKinds(bytes, COMMON_KINDS, WAY_OUT);
  return readMazeText(decodeText(bytes), wall);
}

/** Any format, told by its content. Throws `InputError`, whose message does not name the file. */
export async function readMazeFile(bytes: Uint8Array, wall?: WallDigit): Promise<MazeFile> {
  if (!isPicture(bytes)) return readText(bytes, wall);
  const { readPicture } = await import('./picture.ts');
  return readPicture(bytes);
}
