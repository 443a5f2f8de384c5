import { type Game, Random } from '../../../engine/authoring.ts';
import { findLevel, LEVELS } from '../levels/index.ts';
import type { Level } from '../levels/level.ts';
import { offersIn } from './offers.ts';
import { ANY_LEVEL } from './options.ts';
import type { LocksOptions, LocksTypes } from './types.ts';

/** For a program from a file. */
export const MOST_EDITS = 12;
/** Few enough that every edited program of every level can be searched for a false fix. */
const LEVEL_EDITS = 3;

/** With no progress to go by, the course starts at its beginning and an arena draws by seed. */
function chooseLevel({ mode, level }: LocksOptions, seed: string): Level {
  const isDrawn = level === ANY_LEVEL || mode === 'break';
  return findLevel(level) ?? (isDrawn ? new Random(seed).pick(LEVELS) : LEVELS[0]);
}

export const setup: Game<LocksTypes>['setup'] = ({ options, seed, files: { file } }) => {
  const { mode } = options;
  if (typeof file === 'string') {
    const offers = offersIn(file);
    return { mode, level: null, program: file, offers, mostEdits: MOST_EDITS, par: null };
  }
  const { id, program, offers, par } = chooseLevel(options, seed);
  return { mode, level: id, program, offers, mostEdits: LEVEL_EDITS, par };
};
