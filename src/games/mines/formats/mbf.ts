import { InputError } from '../../../engine/errors.ts';
import { msg } from '../../../engine/messages.ts';
import { type BoardFile, checkSize } from './contents.ts';

const HEADER_BYTES = 4;

function mineCount([, , high = 0, low = 0]: Uint8Array): number {
  return high * 256 + low;
}

export function hasMbfLength(bytes: Uint8Array): boolean {
  return bytes.length === HEADER_BYTES + 2 * mineCount(bytes);
}

/** It is called a damaged MBF only if its header could be one's. */
export function notMbf(bytes: Uint8Array): InputError {
  const [width, height = 0] = bytes;
  const count = mineCount(bytes);
  if (count === 0 || count >= width * height) {
    return new InputError(
      msg('mines.file.unknown', 'This is not a text board, a .mine position or an MBF board.'),
    );
  }
  return new InputError(
    msg(
      'mines.mbf.badLength',
      'This is not text, and an MBF board of {count, plural, one {# mine} other {# mines}} ' +
        'would have {expected} bytes, not {found}.',
      { count, expected: HEADER_BYTES + 2 * count, found: bytes.length },
    ),
  );
}

/** The file must have the length that its header gives. */
export function readMbf(bytes: Uint8Array): BoardFile {
  const [width, height] = bytes;
  checkSize(width, height);
  const mines = new Set<number>();
  for (let at = HEADER_BYTES; at < bytes.length; at += 2) {
    const [x, y] = bytes.subarray(at);
    if (x >= width || y >= height) {
      throw new InputError(
        msg(
          'mines.mbf.offBoard',
          'Byte {at}: the mine at {x},{y} is off the {width}×{height} board.',
          { at, x, y, width, height },
        ),
      );
    }
    if (mines.has(y * width + x)) {
      throw new InputError(
        msg('mines.mbf.twice', 'Byte {at}: the mine at {x},{y} is listed twice.', { at, x, y }),
      );
    }
    mines.add(y * width + x);
  }
  return { kind: 'board', width, height, mines: [...mines].sort((one, other) => one - other) };
}

export function writeMbf({ width, height, mines }: BoardFile): Uint8Array {
  const places = mines.flatMap((cell) => [cell % width, Math.floor(cell / width)]);
  return Uint8Array.from([width, height, mines.length >> 8, mines.length & 255, ...places]);
}
