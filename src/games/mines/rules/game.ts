// Mines as a `Game`: open every cell that holds no mine.
// A mask says which cells a clue counts, so no code may assume eight neighbours.
import { gameWithModes } from '../../../engine/modes.ts';
import { bots } from '../bots/index.ts';
import { generateJob } from '../generator/generate.ts';
import { hintJob } from '../hints/hint.ts';
import { oddsJob } from '../odds/analyze.ts';
import { reviewJob } from '../review/review.ts';
import { solveJob } from '../solver/solve.ts';
import { studyJob } from '../statistics/study.ts';
import { classicRules } from './classic.ts';
import { options } from './options.ts';
import { raceRules } from './race/rules.ts';
import type { MinesModes } from './race/types.ts';
import { parseAction } from './schemas.ts';

export const mines = gameWithModes<MinesModes>(
  {
    id: 'mines',
    rulesVersion: 1,
    options,
    parseAction,
    bots,
    jobs: [generateJob, hintJob, oddsJob, reviewJob, solveJob, studyJob],
  },
  { classic: classicRules, race: raceRules },
);
