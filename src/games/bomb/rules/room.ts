import type { RoomRules } from '../../../engine/game.ts';
import { msg } from '../../../engine/messages.ts';
import { parseChat } from '../../../engine/room.ts';
import type { BombTypes } from './types.ts';

export const MOST_READERS = 7;

export const coopRoom: RoomRules<BombTypes> = {
  leastSeats: 2,
  mostSeats: 1 + MOST_READERS,
  role: (seat) =>
    seat === 0 ? msg('bomb.role.coordinator', 'coordinator') : msg('bomb.role.reader', 'reader'),
  leave: (seat) => ({ type: 'leave', seat }),
  presence: (seat, isHere) => ({ type: isHere ? 'back' : 'away', seat }),
  ignores: ['guide'],
  ceilings: { speed: 4 },
  signals: { chat: parseChat },
  keptSignals: ['chat'],
};
