import { type Emit, HOUSE, type Move, type Seat } from '../../../../engine/game.ts';
import type { Question } from '../../questions/question.ts';
import {
  NO_QUESTION,
  NO_SEAT,
  NOBODY_THERE,
  openQuestion,
  type Refusal,
  whyNotChoose,
  whyNotDeal,
  whyNotMoveOn,
} from '../answers.ts';
import {
  ask,
  closeIfAnswered,
  endPhase,
  hasEnded,
  msSpent,
  newRacer,
  rank,
  skip,
} from './round.ts';
import { MOST_PLAYERS, type PartyAction, type PartySetup, type PartyState } from './types.ts';

type AnswerAction = Extract<PartyAction, { type: 'answer' }>;

export function seatCount({ inRoom }: PartySetup): number {
  return inRoom ? MOST_PLAYERS : 1;
}

function isSeated({ players }: PartyState, seat: Seat): boolean {
  return players[seat]?.kind === 'person' && players[seat].place !== null;
}

/** It emits nothing, because every event goes to every player. A pause refuses no answer. */
function answer(
  state: PartyState,
  seat: Seat,
  { choice, turn }: AnswerAction,
  emit: Emit,
): Refusal {
  const question = openQuestion(state);
  if (!question) return NO_QUESTION;
  if (turn !== undefined && turn !== state.turn) return 'That question is closed.';
  if (state.answers[seat]) return 'You have answered already.';
  const refusal = whyNotChoose(question, choice);
  if (refusal) return refusal;
  state.answers[seat] = { choice, ms: msSpent(state) };
  if (!state.paused) closeIfAnswered(state, emit);
  return undefined;
}

function moveOn(state: PartyState, emit: Emit): Refusal {
  if (state.phase === 'question') return 'The question is still open.';
  const refusal = whyNotMoveOn(state);
  if (!refusal) endPhase(state, emit);
  return refusal;
}

function deal(state: PartyState, question: Question, emit: Emit): Refusal {
  const refusal = whyNotDeal(state, question);
  if (!refusal) ask(state, question, emit);
  return refusal;
}

/** A latecomer starts where silence would have brought them. */
function join(state: PartyState, seat: Seat, name: string): Refusal {
  const { setup, players, history } = state;
  if (hasEnded(state)) return 'The race has ended.';
  if (!setup.inRoom || seat !== players.length) return 'That seat is not the next one.';
  const counted = history.filter(({ skipped }) => !skipped);
  const square = counted.reduce((sum, { roll }) => sum + roll - setup.penalty, 0);
  players.push(newRacer({ name, kind: 'person' }, square));
  if (state.question) state.answers.push(null);
  state.order.push(seat);
  rank(state);
  return undefined;
}

/** Whoever has run the whole race keeps their place. */
function leave(state: PartyState, seat: Seat, emit: Emit): Refusal {
  if (!isSeated(state, seat)) return NOBODY_THERE;
  if (hasEnded(state)) return undefined;
  state.players[seat].place = null;
  state.order = state.order.filter((other) => other !== seat);
  rank(state);
  if (!state.paused) closeIfAnswered(state, emit);
  return undefined;
}

function setPaused(state: PartyState, paused: boolean, emit: Emit): Refusal {
  if (state.paused === paused) return `The game is ${paused ? 'paused already' : 'not paused'}.`;
  state.paused = paused;
  emit('pause', paused ? 'Paused.' : 'The game goes on.');
  if (!paused) closeIfAnswered(state, emit);
  return undefined;
}

function endQuestion(state: PartyState, how: 'close' | 'skip', emit: Emit): Refusal {
  const question = openQuestion(state);
  if (!question) return NO_QUESTION;
  if (how === 'skip') skip(state, question, emit);
  else endPhase(state, emit);
  return undefined;
}

function actAsHouse(state: PartyState, action: PartyAction, emit: Emit): Refusal {
  switch (action.type) {
    case 'answer':
      return 'Only a player can do that.';
    case 'deal':
      return deal(state, action.question, emit);
    case 'join':
      return join(state, action.seat, action.name);
    case 'forfeit':
      return leave(state, action.seat, emit);
    case 'continue':
      return moveOn(state, emit);
    case 'pause':
    case 'resume':
      return setPaused(state, action.type === 'pause', emit);
    case 'close':
    case 'skip':
      return endQuestion(state, action.type, emit);
  }
}

export function act(state: PartyState, { seat, action }: Move<PartyAction>, emit: Emit): Refusal {
  if (seat === HOUSE) return actAsHouse(state, action, emit);
  if (!isSeated(state, seat)) return NO_SEAT;
  if (action.type === 'answer') return answer(state, seat, action, emit);
  if (action.type === 'continue' && !state.setup.inRoom) return moveOn(state, emit);
  return 'Only the host can do that.';
}
