// Maze's rules, joined from its two modes. In explore one player edits a maze and nobody wins. In a
// race, players run from corner to corner.
import { gameWithModes } from '../../../engine/modes.ts';
import { bots } from '../bots/index.ts';
import { exploreRules } from './explore.ts';
import { options } from './options.ts';
import { raceRules } from './race.ts';
import { parseAction } from './schemas.ts';
import type { MazeModes } from './types.ts';

export const maze = gameWithModes<MazeModes>(
  { id: 'maze', rulesVersion: 1, options, parseAction, bots, arenaMode: 'race' },
  { explore: exploreRules, race: raceRules },
);
