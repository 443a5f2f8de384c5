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
import { ask, endPhase, forfeit, personMustAnswer, scoreAnswer } from './turn.ts';
import type { DuelAction, DuelSetup, DuelState } from './types.ts';

export function seatCount(setup: DuelSetup): number {
  return setup.players.filter(({ kind }) => kind === 'person').length;
}

function answer(state: DuelState, seat: Seat, choice: number, emit: Emit): Refusal {
  const question = openQuestion(state);
  if (!question) return NO_QUESTION;
  if (seat !== state.active) return 'This question is not yours.';
  const refusal = whyNotChoose(question, choice);
  if (refusal) return refusal;
  scoreAnswer(state, question, choice, emit);
  return undefined;
}

function moveOn(state: DuelState, seat: Seat, emit: Emit): Refusal {
  const isAnothers = seat !== state.active && isSeated(state, state.active);
  if (state.phase === 'reveal' && isAnothers) return 'Your opponent is still reading the answer.';
  if (personMustAnswer(state)) return 'The question must be answered first.';
  const refusal = whyNotMoveOn(state);
  if (!refusal) endPhase(state, emit);
  return refusal;
}

function deal(state: DuelState, question: Question, emit: Emit): Refusal {
  const refusal = whyNotDeal(state, question);
  if (!refusal) ask(state, question, emit);
  return refusal;
}

function isSeated(state: DuelState, seat: Seat): boolean {
  return state.setup.players[seat]?.kind === 'person';
}

function actAsHouse(state: DuelState, action: DuelAction, emit: Emit): Refusal {
  if (action.type === 'deal') return deal(state, action.question, emit);
  if (action.type !== 'forfeit') return 'The house cannot do that.';
  if (!isSeated(state, action.seat)) return NOBODY_THERE;
  forfeit(state, action.seat, emit);
  return undefined;
}

export function act(state: DuelState, { seat, action }: Move<DuelAction>, emit: Emit): Refusal {
  if (seat === HOUSE) return actAsHouse(state, action, emit);
  if (!isSeated(state, seat)) return NO_SEAT;
  if (action.type === 'answer') return answer(state, seat, action.choice, emit);
  if (action.type === 'continue') return moveOn(state, seat, emit);
  return 'Only the house can do that.';
}
