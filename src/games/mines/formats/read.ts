import { InputError } from '../../../engine/errors.ts';
import { msg } from '../../../engine/messages.ts';
import { decodeText, utf16Of } from '../../../engine/text.ts';
import type { BoardFile, PositionFile } from './contents.ts';
import { hasMbfLength, notMbf, readMbf } from './mbf.ts';
import { refuseCommonKinds, refuseOtherBinary, refuseOtherText } from './other-kinds.ts';
import { looksLikePosition, readPosition, readTextBoard, rowsOf } from './text.ts';

const TAB = 9;

export function readText(text: string): BoardFile | PositionFile {
  const lines = rowsOf(text);
  if (lines.length === 0)
    throw new InputError(msg('mines.file.empty', 'There is no board or position in it.'));
  refuseOtherText(lines[0].text);
  return looksLikePosition(lines) ? readPosition(lines) : readTextBoard(lines);
}

/** Any of the three formats, told apart by content. Throws `InputError`. */
export function readContents(bytes: Uint8Array): BoardFile | PositionFile {
  const isBinary = !utf16Of(bytes) && bytes.some((byte) => byte < TAB);
  // MBF has no signature, and its width and height may happen to spell another's.
  if (isBinary && hasMbfLength(bytes)) return readMbf(bytes);
  refuseCommonKinds(bytes);
  if (!isBinary) return readText(decodeText(bytes));
  refuseOtherBinary(bytes);
  throw notMbf(bytes);
}

export function boardIn(contents: BoardFile | PositionFile): BoardFile {
  if (contents.kind === 'board') return contents;
  throw new InputError(
    msg(
      'mines.file.isPosition',
      'This is a position, which does not say where the mines are. Analyse it.',
    ),
  );
}

export function positionIn(contents: BoardFile | PositionFile): PositionFile {
  if (contents.kind === 'position') return contents;
  throw new InputError(
    msg(
      'mines.file.isBoard',
      'This is a board with its mines shown. Play it with the file option.',
    ),
  );
}
