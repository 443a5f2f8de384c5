// Reads a maze file. The format is told from the content, never from the name, and the code for
// pictures is loaded only for a picture.

import { InputError } from '../../../engine/errors.ts';
import { msg } from '../../../engine/messages.ts';
import { decodeText, fileSize } from '../../../engine/text.ts';
import { readBlockText } from './block-text.ts';
import { type MazeFile, MOST_FILE_BYTES } from './maze-file.ts';
import { MazeText } from './maze-text.ts';
import { readMovingAi } from './moving-ai.ts';
import { readNum } from './num.ts';
import { readThinWall } from './thin-wall.ts';

const PNG_SIGNATURE = [0x89, 0x50, 0x4e, 0x47];
const SNIFFED = 100_000;

export function isPicture(bytes: Uint8Array): boolean {
  return PNG_SIGNATURE.every((byte, at) => bytes[at] === byte);
}

export function readText(bytes: Uint8Array): MazeFile {
  if (bytes.length > MOST_FILE_BYTES) {
    throw new InputError(
      msg('maze.file.tooLarge', 'The file is too large. The limit is {limit}.', {
        limit: fileSize(MOST_FILE_BYTES),
      }),
    );
  }
  const text = decodeText(bytes);
  const opening = text.trimStart().slice(0, SNIFFED);
  if (opening === '') throw new InputError(msg('maze.file.empty', 'The file is empty.'));
  if (/^type\s+octile/i.test(opening)) return readMovingAi(new MazeText(text));
  if (/^\d+[ \t]+\d+[ \t]+\d/.test(opening)) return readNum(text);
  if (/^([o+.] {3})*[o+.]---/.test(opening)) return readThinWall(new MazeText(text));
  if (/^[#█ .*SGE]+\t*([\r\n]|$)/.test(opening)) return readBlockText(new MazeText(text));
  if (/^version\s/.test(opening)) {
    throw new InputError(
      msg(
        'maze.file.isScenario',
        'This is a scenario file. Give its map, and this file with --scen.',
      ),
    );
  }
  throw new InputError(
    msg(
      'maze.file.notAMaze',
      'This is not a maze. Expected a Moving AI map, thin-wall text, mms .num, block text or PNG.',
    ),
  );
}

/** Any format, told by its content. Throws `InputError`, whose message does not name the file. */
export async function readMazeFile(bytes: Uint8Array): Promise<MazeFile> {
  if (!isPicture(bytes)) return readText(bytes);
  const { readPicture } = await import('./picture.ts');
  return readPicture(bytes);
}
