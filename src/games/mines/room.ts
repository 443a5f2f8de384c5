import { parseChat, type RoomRules } from '../../engine/room.ts';
import { parseCursor } from './schemas.ts';
import { type MinesTypes, SHARED_SEATS } from './types.ts';

const MOST_SIDE = 100;

/** Everyone works on one board, and wins or loses together. */
export const sharedBoard: RoomRules<MinesTypes> = {
  leastSeats: 1,
  mostSeats: SHARED_SEATS,
  bots: { pauseMs: 1500 },
  ceilings: { width: MOST_SIDE, height: MOST_SIDE },
  lateJoin: true,
  signals: { cursor: parseCursor, chat: parseChat },
};
