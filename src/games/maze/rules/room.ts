import type { RoomRules } from '../../../engine/room.ts';
import { MOST_SEATS } from './options.ts';
import type { HouseAction } from './schemas.ts';
import type { MazeTypes } from './types.ts';

const MOST_SIDE = 120;

/** Everyone runs the same maze at once, and the first at the goal wins. */
export const raceRoom: RoomRules<MazeTypes> = {
  leastSeats: 1,
  mostSeats: MOST_SEATS,
  bots: { pauseMs: 350 },
  ignores: ['rival'],
  ceilings: { width: MOST_SIDE, height: MOST_SIDE },
  leave: (seat) => ({ type: 'forfeit', seat }),
  deadline(state): { ms: number; action: HouseAction } | undefined {
    const ms = state.mode === 'race' ? state.setup.limitMs : null;
    return ms === null ? undefined : { ms, action: { type: 'time-up' } };
  },
};
