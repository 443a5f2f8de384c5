// Players who join a party, leave it and come back while it runs.

import type { Emit, Seat } from '../../../../engine/game.ts';
import { msg } from '../../../../engine/messages.ts';
import { NOBODY_THERE, NOT_NEXT_SEAT, type Refusal } from '../answers.ts';
import { person } from '../setup.ts';
import { closeIfAnswered, hasEnded, newRacer, rank, score } from './round.ts';
import { stepOf } from './scoring.ts';
import { evenOut, smallestTeam } from './teams.ts';
import type { PartyState, Racer, Round } from './types.ts';

const ENDED = msg('quiz.refusal.ended', 'The race has ended.');

export function isSeated({ players }: PartyState, seat: Seat): boolean {
  return players[seat]?.kind === 'person' && players[seat].place !== null;
}

export function countedRounds(history: Round[]): Round[] {
  return history.filter(({ skipped }) => !skipped);
}

/** How many of the `counted` rounds came before a player joined. */
export function roundsBefore(counted: Round[], seat: Seat, { joinedAfter }: Racer): number {
  return joinedAfter ?? counted.filter(({ answers }) => seat >= answers.length).length;
}

/** A late player starts as if they had missed the earlier questions. */
export function join(state: PartyState, seat: Seat, name: string): Refusal {
  const { setup, players } = state;
  if (hasEnded(state)) return ENDED;
  const wasLeft = players[seat]?.place === null;
  if (!setup.inRoom || (seat !== players.length && !wasLeft)) return NOT_NEXT_SEAT;
  const counted = countedRounds(state.history);
  const steps = counted.map(({ roll }) => stepOf(setup, { roll, streak: 0, behind: 0 }));
  const square = steps.reduce((sum, step) => sum + step, 0);
  players[seat] = newRacer(person(name), square);
  if (wasLeft) players[seat].joinedAfter = counted.length;
  if (setup.teams) players[seat].team = smallestTeam(state);
  if (state.question) state.answers[seat] = null;
  state.order.push(seat);
  rank(state);
  return undefined;
}

/** Whoever has run the whole race keeps their place. */
export function leave(state: PartyState, seat: Seat, emit: Emit): Refusal {
  if (!isSeated(state, seat)) return NOBODY_THERE;
  if (hasEnded(state)) return undefined;
  state.players[seat].place = null;
  state.order = state.order.filter((other) => other !== seat);
  state.away = state.away.filter((other) => other !== seat);
  evenOut(state);
  rank(state);
  closeIfAnswered(state, emit);
  return undefined;
}

/** They stand where they would if they had stayed and given no more answers. */
export function rejoin(state: PartyState, seat: Seat): Refusal {
  const racer = state.players[seat];
  if (racer?.place !== null) return NOBODY_THERE;
  const counted = countedRounds(state.history);
  const missed = counted.slice(roundsBefore(counted, seat, racer) + racer.asked);
  for (const round of missed) score(state, round, seat);
  state.order.push(seat);
  evenOut(state);
  rank(state);
  return undefined;
}

/** It matters only to a team's average, so other games refuse it and their logs stay short. */
export function setAway(state: PartyState, seat: Seat, isAway: boolean): Refusal {
  const isNews = isSeated(state, seat) && state.away.includes(seat) !== isAway;
  if (!state.setup.teams || !isNews) return NOBODY_THERE;
  state.away = isAway ? [...state.away, seat] : state.away.filter((other) => other !== seat);
  return undefined;
}

export function rename(state: PartyState, seat: Seat, name: string): Refusal {
  if (!isSeated(state, seat)) return NOBODY_THERE;
  state.players[seat].name = name;
  return undefined;
}
