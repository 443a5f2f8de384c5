// The classic mode: one board, played alone or shared by a room.
import { digest } from '../../../engine/hash.ts';
import { msg } from '../../../engine/messages.ts';
import type { ModeRules } from '../../../engine/modes.ts';
import { act, start } from './act.ts';
import { hasEnded } from './board.ts';
import { createHouse } from './house.ts';
import { sharedBoard } from './room.ts';
import { parseSetup } from './schemas.ts';
import { setupFor } from './setup.ts';
import type { MinesTypes } from './types.ts';

export const classicRules: ModeRules<MinesTypes> = {
  setup: setupFor,
  parseSetup,
  seats: (setup) => setup.seats ?? 1,
  start,
  actionTypes: ['open', 'flag', 'unflag', 'chord', 'resolve', 'deal'],
  refuseOtherAction: () => msg('mines.refusal.notRace', 'That can be done only in a race.'),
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
  room: sharedBoard,
};
