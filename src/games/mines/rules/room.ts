import type { RoomRules } from '../../../engine/game.ts';
import { MAX_ROOM_SIDE, SHARED_SEATS } from './limits.ts';
import { parseCursor } from './schemas.ts';
import type { MinesTypes } from './types.ts';

/** Everyone works on one board, and wins or loses together. */
export const sharedBoard: RoomRules<MinesTypes> = {
  leastSeats: 1,
  mostSeats: SHARED_SEATS,
  bots: { pauseMs: 1500 },
  ceilings: { width: MAX_ROOM_SIDE, height: MAX_ROOM_SIDE },
  lateJoin: true,
  sameViewForAll: true,
  // A move names its cell, so it means the same however late it is.
  moment: () => 'board',
  signals: { cursor: parseCursor },
};
