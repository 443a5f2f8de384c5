import { type Emit, HOUSE, type Move, type Seat } from '../../engine/game.ts';
import { letterOf } from './letters.ts';
import type { Question } from './questions/question.ts';
import { ask, endPhase, forfeit, judge, personMustAnswer } from './turn.ts';
import type { Action, Setup, State } from './types.ts';

type Refusal = string | undefined;

export function seatCount(setup: Setup): number {
  return setup.players.filter(({ kind }) => kind === 'person').length;
}

function answer(state: State, seat: Seat, choice: number, emit: Emit): Refusal {
  const { question } = state;
  if (state.phase !== 'question' || !question) return 'No question is open.';
  if (seat !== state.active) return 'This question is not yours.';
  if (choice >= question.choices.length) return `There is no choice ${letterOf(choice)}.`;
  judge(state, question, choice, emit);
  return undefined;
}

function moveOn(state: State, seat: Seat, emit: Emit): Refusal {
  const isAnothers = seat !== state.active && isSeated(state, state.active);
  if (state.phase === 'reveal' && isAnothers) return 'Your opponent is still reading the answer.';
  if (personMustAnswer(state)) return 'The question must be answered first.';
  if (state.phase === 'roll' || state.phase === 'deal') return 'Wait for the question.';
  endPhase(state, emit);
  return undefined;
}

function deal(state: State, question: Question, emit: Emit): Refusal {
  const { maxChoices } = state.setup;
  if (state.phase !== 'deal') return 'No question is due.';
  if (question.choices.length > maxChoices) return `At most ${maxChoices} choices are allowed.`;
  ask(state, question, emit);
  return undefined;
}

function isSeated(state: State, seat: Seat): boolean {
  return state.setup.players[seat]?.kind === 'person';
}

function actAsHouse(state: State, action: Action, emit: Emit): Refusal {
  if (action.type === 'deal') return deal(state, action.question, emit);
  if (action.type !== 'forfeit') return 'The house cannot do that.';
  if (!isSeated(state, action.seat)) return 'Nobody sits there.';
  forfeit(state, action.seat, emit);
  return undefined;
}

export function act(state: State, { seat, action }: Move<Action>, emit: Emit): Refusal {
  if (seat === HOUSE) return actAsHouse(state, action, emit);
  if (!isSeated(state, seat)) return 'You have no seat in this game.';
  if (action.type === 'answer') return answer(state, seat, action.choice, emit);
  if (action.type === 'continue') return moveOn(state, seat, emit);
  return 'Only the house can do that.';
}
