// How each mode is played in a room.

import type { RoomRules, Seat } from '../../../engine/game.ts';
import type { DuelTypes } from './duel/types.ts';
import { MOST_PLAYERS, type PartyTypes } from './party/types.ts';
import { hostView } from './party/view.ts';
import { parseHostCommand } from './schemas.ts';

const EITHER_MODE = {
  bots: { pauseMs: 2500 },
  ignores: ['opponent', 'accuracy', 'name', 'opponentName', 'rivals', 'practice', 'missed'],
  leave: (seat: Seat) => ({ type: 'forfeit', seat }) as const,
  moment: ({ turn, phase }: { turn: number; phase: string }) => `${turn} ${phase}`,
  rename: (seat: Seat, name: string) => ({ type: 'rename', seat, name }) as const,
};

export const duelRoom: RoomRules<DuelTypes> = { ...EITHER_MODE, leastSeats: 2, mostSeats: 2 };

export const partyRoom: RoomRules<PartyTypes> = {
  ...EITHER_MODE,
  leastSeats: 1,
  mostSeats: MOST_PLAYERS,
  lateJoin: true,
  arrive: (seat, name) => ({ type: 'join', seat, name }),
  rejoin: (seat) => ({ type: 'rejoin', seat }),
  reusesSeats: true,
  finish: { type: 'finish' },
  command: parseHostCommand,
  hostView,
  // It holds what each player answered, which is not the others' business.
  sharesReplay: () => false,
};
