// A race in a room. Everyone runs the same maze at once, the first at the goal wins, and the server
// keeps the time limit.
import type { RoomRules } from '../../../engine/game.ts';
import { MOST_SEATS } from './options.ts';
import type { RaceTypes } from './types.ts';

const MOST_SIDE = 120;

export const raceRoom: RoomRules<RaceTypes> = {
  leastSeats: 1,
  mostSeats: MOST_SEATS,
  bots: { pauseMs: 350 },
  ignores: ['rival', 'shape'],
  ceilings: { width: MOST_SIDE, height: MOST_SIDE },
  leave: (seat) => ({ type: 'forfeit', seat }),
  rename: (seat, name) => ({ type: 'rename', seat, name }),
  deadline: ({ setup: { limitMs } }) =>
    limitMs === null ? undefined : { ms: limitMs, action: { type: 'time-up' } },
};
