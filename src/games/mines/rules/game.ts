// Mines as a `Game`: open every cell that holds no mine.
// A mask says which cells a clue counts, so no code may assume eight neighbours.
import type { Game } from '../../../engine/game.ts';
import { digest } from '../../../engine/hash.ts';
import { bots } from '../bots/index.ts';
import { generateJob } from '../generator/generate.ts';
import { hintJob } from '../hints/hint.ts';
import { oddsJob } from '../odds/analyze.ts';
import { reviewJob } from '../review/review.ts';
import { solveJob } from '../solver/solve.ts';
import { act, start } from './act.ts';
import { hasEnded } from './board.ts';
import { createHouse } from './house.ts';
import { options } from './options.ts';
import { sharedBoard } from './room.ts';
import { parseAction, parseSetup } from './schemas.ts';
import { setupFor } from './setup.ts';
import type { MinesTypes } from './types.ts';

export const mines: Game<MinesTypes> = {
  id: 'mines',
  rulesVersion: 1,
  options,
  setup: setupFor,
  parseSetup,
  parseAction,
  seats: (setup) => setup.seats ?? 1,
  start,
  act,
  house: createHouse,
  waitingOn: ({ board }) =>
    board.status === 'dealing' ? [] : Array.from({ length: board.seats ?? 1 }, (_, seat) => seat),
  observe: ({ board }) => ({ ...board }),
  isOver: ({ board }) => hasEnded(board),
  result: ({ board }) => ({ won: board.status === 'won', score: board.opened }),
  fingerprint: ({ board, layout }) => ({
    status: board.status,
    times: [board.startedMs, board.endedMs],
    cells: digest([layout, board.clues, board.marks].join('/')),
  }),
  bots,
  jobs: [generateJob, hintJob, oddsJob, reviewJob, solveJob],
  room: { classic: sharedBoard },
};
