// App-Man in a room: one player is App-Man, and up to four are the ghosts. Bots fill empty seats.
import type { RoomRules } from '../../../engine/game.ts';
import { GHOST_NAMES } from './ghosts/actors.ts';
import type { AppmanTypes } from './types.ts';

/** A name, like the ghosts', so it is the same in every language. */
export const PLAYER_NAME = 'App-Man';

export const versus: RoomRules<AppmanTypes> = {
  leastSeats: 1 + GHOST_NAMES.length,
  mostSeats: 1 + GHOST_NAMES.length,
  role: (seat) => (seat === 0 ? PLAYER_NAME : GHOST_NAMES[seat - 1]),
  bots: { pauseMs: 0, standIn: true },
  ignores: ['ghosts', 'ghostSeats'],
  freshMs: 2000,
  ceilings: { speed: 2 },
};
