// Reads a maze file. The format is told from the content, never from the name, and a
// picture's decoder is loaded only for that picture.

import { InputError } from '../../../engine/errors.ts';
import { COMMON_KINDS, refuseKinds } from '../../../engine/file-kinds.ts';
import { msg } from '../../../engine/messages.ts';
import { decodePicture } from '../../../engine/pictures/decode.ts';
import { pictureFormat } from '../../../engine/pictures/picture.ts';
import { decodeText, fileSize } from '../../../engine/text.ts';
import type { WallDigit } from './digit-grid.ts';
import { checkPixels, type MazeFile, MOST_FILE_BYTES } from './maze-file.ts';
import { readPicture } from './picture/read.ts';
import { readMazeText } from './read-text.ts';

const WAY_OUT = msg(
  'maze.file.wayOut',
  'Give the maze itself, as plain text or a PNG or JPEG picture.',
);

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
  const format = pictureFormat(bytes);
  if (!format) return readText(bytes, wall);
  return readPicture(await decodePicture(bytes, format, checkPixels), format);
}
