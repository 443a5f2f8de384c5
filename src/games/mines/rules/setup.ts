// Turns options, or a board file, into a set-up.
// A stored set-up passes the same check that its mines fit.

import { InputError } from '../../../engine/errors.ts';
import type { MatchRequest } from '../../../engine/game.ts';
import { msg } from '../../../engine/messages.ts';
import { Random } from '../../../engine/random.ts';
import type { BoardFile } from '../formats/contents.ts';
import { tooManyMines } from '../generator/generate.ts';
import { canStartAnywhere } from '../generator/start.ts';
import { isLayoutFor } from './act.ts';
import { allCells, neighbours } from './grid.ts';
import { MAX_ROOM_SIDE, MIN_SIDE, SHARED_SEATS } from './limits.ts';
import { MASKS, MAX_MASK_SIDE, maskPicture, offsetsOf } from './mask.ts';
import type { MinesOptions, MinesTypes, Setup } from './types.ts';

type RuleKey = 'forgiving' | 'assist';

function randomShape(seed: string): Pick<Setup, 'width' | 'height' | 'mines' | 'mask'> {
  const random = new Random(`minefield/${seed}`);
  const width = random.between(10, 19);
  const height = random.between(10, 19);
  const mines = Math.floor((width * height) / 6) + random.between(0, 4);
  return { width, height, mines, mask: random.pick(Object.keys(MASKS)) };
}

/** The most cells that a first click can keep clear, wherever it lands. */
function mostKeptClear({ width, height, mask, wrap, firstClick, noGuess }: Setup): number {
  // The generator gives up the opening if the mines need the space.
  if (noGuess || firstClick === 'safe' || firstClick === 'none') return 1;
  // A board larger than the mask offers no fuller neighbourhood.
  const sample = {
    width: Math.min(width, MAX_MASK_SIDE),
    height: Math.min(height, MAX_MASK_SIDE),
    offsets: offsetsOf(mask),
    wrap,
  };
  return 1 + Math.max(...allCells(sample).map((cell) => neighbours(sample, cell).length));
}

/** Tidies the mask, and checks that the mines fit. Throws `InputError`. */
export function checkedSetup(given: Setup): Setup {
  const setup = { ...given, mask: maskPicture(given.mask) };
  const { width, height, mines } = setup;
  if (setup.imported && (setup.noGuess || !isLayoutFor(setup, setup.imported))) {
    throw new InputError(msg('mines.setup.badImport', 'The imported mines do not fit the board.'));
  }
  const most = width * height - mostKeptClear(setup);
  if (mines <= most) return setup;
  if (mostKeptClear(setup) === 1) throw tooManyMines(width, height, mines);
  throw new InputError(
    msg(
      'mines.setup.noSpaceForOpening',
      'Too many mines: a {width}×{height} board holds at most {most} with this mask and an ' +
        'opening, not {mines}.',
      { width, height, most, mines },
    ),
  );
}

function importedSetup(board: BoardFile, { mask, noGuess }: MinesOptions): Omit<Setup, RuleKey> {
  const { width, height, mines, start } = board;
  if (noGuess) {
    throw new InputError(
      msg(
        'mines.setup.noGuessFile',
        'A no-guess board is generated, so it cannot come from a file.',
      ),
    );
  }
  if (Math.min(width, height) < MIN_SIDE || mines.length === 0) {
    throw new InputError(
      msg('mines.setup.tooSmall', 'A board to play needs a mine, and sides of {least} or more.', {
        least: MIN_SIDE,
      }),
    );
  }
  const imported = start === undefined ? { mines } : { mines, start };
  return { width, height, mines: mines.length, mask, firstClick: 'none', imported };
}

function chosenSetup(options: MinesOptions, seed: string): Omit<Setup, RuleKey> {
  const { width, height, mines, mask } = options.size === 'random' ? randomShape(seed) : options;
  const chosen = { width, height, mines, mask, firstClick: options.firstClick };
  if (!options.noGuess) return chosen;
  const { grade } = options;
  // Dealt before play, so that a grade that cannot be had is refused before the first click.
  if (grade !== 'any') return { ...chosen, firstClick: 'fixed', noGuess: true, grade };
  const grid = { width, height, offsets: offsetsOf(maskPicture(mask)), wrap: options.wrap };
  const firstClick = canStartAnywhere(grid) ? options.firstClick : 'fixed';
  return { ...chosen, firstClick, noGuess: true };
}

export function setupFor({ options, seed, files, names }: MatchRequest<MinesTypes>): Setup {
  const { forgiving, assist, wrap } = options;
  const board = files.file as BoardFile | undefined;
  if (names && board && Math.max(board.width, board.height) > MAX_ROOM_SIDE) {
    throw new InputError(
      msg('mines.setup.tooLargeForRoom', 'A board can have sides of at most {most} in a room.', {
        most: MAX_ROOM_SIDE,
      }),
    );
  }
  const chosen = board ? importedSetup(board, options) : chosenSetup(options, seed);
  const setup = checkedSetup({ ...chosen, forgiving, assist, ...(wrap && { wrap }) });
  return names ? { ...setup, seats: SHARED_SEATS } : setup;
}
