// The host goes through what was typed: shows it, and accepts answers that the bank lacks.

import type { Emit, Seat } from '../../../../engine/game.ts';
import { msg } from '../../../../engine/messages.ts';
import { isTyped } from '../../questions/question.ts';
import { QUESTION_CLOSED, type Refusal } from '../answers.ts';
import { enterPhase } from '../timing.ts';
import { seatsJudged, type Verdict } from '../verdict.ts';
import { score, settle, wasRight } from './round.ts';
import { countedRounds, roundsBefore } from './seats.ts';
import type { PartyState, ReviewAction, Round } from './types.ts';

const NOTHING_TYPED = msg('quiz.refusal.nothingTyped', 'No typed question has just closed.');

/** Someone who left before it closed is scored only when they come back. */
function isScored({ players, history }: PartyState, seat: Seat): boolean {
  const counted = countedRounds(history);
  return roundsBefore(counted, seat, players[seat]) + players[seat].asked === counted.length;
}

/** Takes the last question's score back, so that it can be scored anew. */
function unscore(state: PartyState, round: Round, seat: Seat): void {
  const racer = state.players[seat];
  if (wasRight(round, seat)) {
    racer.right--;
    racer.ms -= round.answers[seat]?.ms ?? 0;
  }
  const earlier = countedRounds(state.history).slice(-racer.asked, -1).reverse();
  const miss = earlier.findIndex((other) => !wasRight(other, seat));
  racer.streak = miss < 0 ? earlier.length : miss;
  racer.square = racer.from ?? 0;
  racer.asked--;
}

function markAgain(state: PartyState, round: Round, seat: Seat, right: boolean): void {
  const answer = state.answers[seat];
  if (!answer || answer.right === right) return;
  const counts = isScored(state, seat);
  if (counts) unscore(state, round, seat);
  state.answers[seat] = { ...answer, right };
  round.answers[seat] = state.answers[seat];
  if (counts) score(state, round, seat);
}

function judge(state: PartyState, round: Round, verdict: Verdict, emit: Emit): Refusal {
  const seats = seatsJudged(round.question, state.answers, verdict);
  if (!Array.isArray(seats)) return seats;
  const right = verdict.type === 'accept';
  for (const seat of seats) markAgain(state, round, seat, right);
  settle(state, round);
  // Every player gets the event, so it does not quote the answer.
  emit(verdict.type, right ? 'The host accepts an answer.' : 'The host takes an answer back.');
  return undefined;
}

export function review(state: PartyState, action: ReviewAction, emit: Emit): Refusal {
  const round = state.history.at(-1);
  if (state.phase !== 'reveal' || !round || !isTyped(round.question)) return NOTHING_TYPED;
  if (action.turn !== undefined && action.turn !== state.turn) return QUESTION_CLOSED;
  if ('text' in action) return judge(state, round, action, emit);
  round.shown = action.type === 'show';
  // No timer cuts the host's reading short.
  enterPhase(state, 'reveal');
  state.paused = false;
  return undefined;
}
