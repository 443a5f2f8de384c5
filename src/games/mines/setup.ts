import { InputError } from '../../engine/errors.ts';
import type { Request } from '../../engine/game.ts';
import { Random } from '../../engine/random.ts';
import { allCells, neighbours } from './grid.ts';
import { MASKS, MAX_MASK_SIDE, maskPicture, offsetsOf } from './mask.ts';
import { type MinesTypes, type Setup, SHARED_SEATS } from './types.ts';

type Minefield = Pick<Setup, 'width' | 'height' | 'mines' | 'mask'>;

function randomMinefield(seed: string): Minefield {
  const random = new Random(`minefield/${seed}`);
  const width = random.between(10, 19);
  const height = random.between(10, 19);
  const mines = Math.floor((width * height) / 6) + random.between(0, 4);
  return { width, height, mines, mask: random.pick(Object.keys(MASKS)) };
}

/** The most cells that a first click can keep clear, wherever it lands. */
function mostKeptClear({ width, height, mask, firstClick }: Setup): number {
  if (firstClick === 'safe') return 1;
  // A board larger than the mask offers no fuller neighbourhood.
  const sample = {
    width: Math.min(width, MAX_MASK_SIDE),
    height: Math.min(height, MAX_MASK_SIDE),
    offsets: offsetsOf(mask),
  };
  return 1 + Math.max(...allCells(sample).map((cell) => neighbours(sample, cell).length));
}

/** Tidies the mask, and checks that the mines fit. Throws `InputError`. */
export function checkedSetup(given: Setup): Setup {
  const setup = { ...given, mask: maskPicture(given.mask) };
  const { width, height, mines } = setup;
  const most = width * height - mostKeptClear(setup);
  if (mines <= most) return setup;
  const reason = setup.firstClick === 'safe' ? '' : ' with this mask and an opening';
  throw new InputError(
    `Too many mines: a ${width}×${height} board holds at most ${most}${reason}, not ${mines}.`,
  );
}

export function setupFor({ options, seed, names }: Request<MinesTypes>): Setup {
  const { firstClick, forgiving, assist } = options;
  const { width, height, mines, mask } =
    options.size === 'random' ? randomMinefield(seed) : options;
  const setup = checkedSetup({ width, height, mines, mask, firstClick, forgiving, assist });
  return names ? { ...setup, seats: SHARED_SEATS } : setup;
}
