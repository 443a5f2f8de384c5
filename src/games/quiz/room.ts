import type { RoomRules } from '../../engine/room.ts';
import type { Types } from './types.ts';

export const classicRoom: RoomRules<Types> = {
  leastSeats: 2,
  mostSeats: 2,
  bots: { pauseMs: 2500 },
  ignores: ['opponent', 'accuracy', 'name', 'opponentName'],
  leave: (seat) => ({ type: 'forfeit', seat }),
};
