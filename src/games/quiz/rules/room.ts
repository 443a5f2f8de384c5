// How each mode is played in a room.

import type { RoomRules, Seat } from '../../../engine/game.ts';
import type { DuelTypes } from './duel/types.ts';
import { MOST_PLAYERS, type PartyTypes } from './party/types.ts';
import { hostView } from './party/view.ts';
import { parseHostCommand, parseVerdict } from './schemas.ts';
import type { PacedTypes } from './self-paced/types.ts';
import { hostView as pacedHostView } from './self-paced/view.ts';

const EVERY_MODE = {
  bots: { pauseMs: 2500 },
  ignores: ['opponent', 'accuracy', 'name', 'opponentName', 'rivals', 'practice', 'missed'],
  leave: (seat: Seat) => ({ type: 'forfeit', seat }) as const,
  moment: ({ turn, phase }: { turn: number; phase: string }) => `${turn} ${phase}`,
  rename: (seat: Seat, name: string) => ({ type: 'rename', seat, name }) as const,
};

export const duelRoom: RoomRules<DuelTypes> = { ...EVERY_MODE, leastSeats: 2, mostSeats: 2 };

const WHOLE_CLASS = {
  mostSeats: MOST_PLAYERS,
  lateJoin: true,
  arrive: (seat: Seat, name: string) => ({ type: 'join', seat, name }) as const,
  rejoin: (seat: Seat) => ({ type: 'rejoin', seat }) as const,
  reusesSeats: true,
  finish: { type: 'finish' } as const,
  // It holds what each player answered, which is not the others' business.
  sharesReplay: () => false,
};

export const partyRoom: RoomRules<PartyTypes> = {
  ...EVERY_MODE,
  ...WHOLE_CLASS,
  leastSeats: 1,
  presence: (seat, isHere) => ({ type: isHere ? 'back' : 'away', seat }),
  command: parseHostCommand,
  hostView,
};

export const pacedRoom: RoomRules<PacedTypes> = {
  ...EVERY_MODE,
  ...WHOLE_CLASS,
  bots: undefined,
  // The teacher opens it first, and the pupils come when they can.
  leastSeats: 0,
  staysOpen: true,
  moment: ({ phase }) => phase,
  command: parseVerdict,
  hostView: pacedHostView,
};
