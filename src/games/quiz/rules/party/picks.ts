// A player chooses a pawn or a team.

import type { Seat } from '../../../../engine/game.ts';
import { msg } from '../../../../engine/messages.ts';
import type { Refusal } from '../answers.ts';
import { hasEnded } from './round.ts';
import { rankTeams } from './teams.ts';
import type { PartyState, PickAction } from './types.ts';

/** Each change is logged, and a room's log has a limit. */
export const MOST_PICKS = 200;

const NOT_NOW = msg('quiz.refusal.noPick', 'You cannot change that now.');
const NO_TEAM = msg('quiz.refusal.noTeam', 'There is no such team.');

/** A pawn can be changed in any wait. A team is fixed once a question has counted for it. */
export function mayPick(state: PartyState, seat: Seat): PickAction['type'] | undefined {
  const { setup, phase, players, answers, picks } = state;
  const isToAnswer = phase === 'question' && !answers[seat];
  if (isToAnswer || hasEnded(state) || picks[seat] >= MOST_PICKS) return undefined;
  if (!setup.teams) return 'pawn';
  return setup.teams.chosen && players[seat].asked === 0 ? 'team' : undefined;
}

export function pick(state: PartyState, seat: Seat, action: PickAction): Refusal {
  if (mayPick(state, seat) !== action.type) return NOT_NOW;
  const racer = state.players[seat];
  if (action.type === 'pawn') racer.pawn = action.pawn;
  else if (action.team < state.teams.length) racer.team = action.team;
  else return NO_TEAM;
  state.picks[seat] = (state.picks[seat] ?? 0) + 1;
  rankTeams(state);
  return undefined;
}
