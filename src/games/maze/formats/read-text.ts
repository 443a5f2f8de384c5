// Tells the formats of text apart by their first lines.
import { InputError } from '../../../engine/errors.ts';
import { msg } from '../../../engine/messages.ts';
import { readBlockText } from './block-text.ts';
import { readDigitGrid, type WallDigit } from './digit-grid.ts';
import { accountFor, splitHeading } from './heading.ts';
import type { MazeFile } from './maze-file.ts';
import { MazeText } from './maze-text.ts';
import { readMovingAi } from './moving-ai.ts';
import { looksLikeNum, readNum } from './num.ts';
import { readThinWall } from './thin-wall.ts';

const SNIFFED = 100_000;
const THIN_WALLS = /^([o+.])(?: +\1| *[a-z*] *\1)*-+\1.*[\r\n]+[^|\r\n]*(\||[\r\n]+\1)/i;
const DIGITS = /^([^=\r\n]*=)?[\s[{(,;'"]*([SAsa][\s,;'"]*)?[01]/;
const BLOCKS = /^[#█%Xx .*_SGEABFPsgeabfp-]+\t*([\r\n]|$)/;

function readBody(text: string, wall?: WallDigit): MazeFile {
  const opening = text.trimStart().slice(0, SNIFFED);
  if (/^type\s+octile/i.test(opening)) return readMovingAi(new MazeText(text));
  if (looksLikeNum(opening)) return readNum(text);
  if (THIN_WALLS.test(opening) || /^[o+]-/.test(opening)) {
    return readThinWall(new MazeText(text).unindented());
  }
  if (DIGITS.test(opening)) return readDigitGrid(new MazeText(text), wall);
  if (BLOCKS.test(opening)) return readBlockText(new MazeText(text));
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
      'This is not a maze. Expected blocks such as #, thin walls such as +--+, a grid of 0 and ' +
        '1, a Moving AI map, mms .num or a picture.',
    ),
  );
}

/** `wall` is for a grid of digits. Throws `InputError`. */
export function readMazeText(text: string, wall?: WallDigit): MazeFile {
  if (text.trim() === '') throw new InputError(msg('maze.file.empty', 'The file is empty.'));
  const { heading, body } = splitHeading(text);
  const file = readBody(body, wall);
  return { ...file, notes: [...accountFor(heading, file.grid), ...(file.notes ?? [])] };
}
