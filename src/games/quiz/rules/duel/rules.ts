// The classic mode: two players take turns. This file says who may do what, and when.

import { type Emit, HOUSE, type Move, type Seat } from '../../../../engine/game.ts';
import { msg } from '../../../../engine/messages.ts';
import type { ModeRules } from '../../../../engine/modes.ts';
import { kindOf } from '../../questions/kinds/index.ts';
import type { Given } from '../../questions/kinds/kind.ts';
import {
  givenIn,
  NO_QUESTION,
  NO_SEAT,
  NOBODY_THERE,
  openQuestion,
  type Refusal,
  whyNotDeal,
  whyNotMoveOn,
} from '../answers.ts';
import { createHouse } from '../house.ts';
import { duelRoom } from '../room.ts';
import { TICKS_PER_SECOND } from '../types.ts';
import { parseSetup, setupFor } from './setup.ts';
import { ask, endPhase, forfeit, personMustAnswer, scoreAnswer, start, tick } from './turn.ts';
import type { DuelAction, DuelState, DuelTypes } from './types.ts';
import { observe } from './view.ts';

const NOT_FOR_HOUSE = msg('quiz.refusal.notForHouse', 'The house cannot do that.');
const ONLY_HOUSE = msg('quiz.refusal.onlyHouse', 'Only the house can do that.');
const NOT_YOURS = msg('quiz.refusal.notYours', 'This question is not yours.');
const STILL_READING = msg(
  'quiz.refusal.stillReading',
  'Your opponent is still reading the answer.',
);
const ANSWER_FIRST = msg('quiz.refusal.answerFirst', 'The question must be answered first.');

function answer(state: DuelState, seat: Seat, given: Given, emit: Emit): Refusal {
  const question = openQuestion(state);
  if (!question) return NO_QUESTION;
  if (seat !== state.active) return NOT_YOURS;
  return kindOf(question).whyNot(question, given) ?? scoreAnswer(state, question, given, emit);
}

function moveOn(state: DuelState, seat: Seat, emit: Emit): Refusal {
  const isAnothers = seat !== state.active && isSeated(state, state.active);
  if (state.phase === 'reveal' && isAnothers) return STILL_READING;
  if (personMustAnswer(state)) return ANSWER_FIRST;
  return whyNotMoveOn(state) ?? endPhase(state, emit);
}

function isSeated(state: DuelState, seat: Seat): boolean {
  return state.setup.players[seat]?.kind === 'person';
}

function actAsHouse(state: DuelState, action: DuelAction, emit: Emit): Refusal {
  if (action.type === 'deal')
    return whyNotDeal(state, action.question) ?? ask(state, action.question, emit);
  if (action.type !== 'forfeit' && action.type !== 'rename') return NOT_FOR_HOUSE;
  if (!isSeated(state, action.seat)) return NOBODY_THERE;
  if (action.type === 'forfeit') return forfeit(state, action.seat, emit);
  // A copy, since the replay holds the set-up as it was at the start.
  state.setup = structuredClone(state.setup);
  state.setup.players[action.seat].name = action.name;
  return undefined;
}

function act(state: DuelState, { seat, action }: Move<DuelAction>, emit: Emit): Refusal {
  if (seat === HOUSE) return actAsHouse(state, action, emit);
  if (!isSeated(state, seat)) return NO_SEAT;
  if (action.type === 'answer') return answer(state, seat, givenIn(action), emit);
  if (action.type === 'continue') return moveOn(state, seat, emit);
  return ONLY_HOUSE;
}

export const duelRules: ModeRules<DuelTypes> = {
  setup: setupFor,
  parseSetup,
  seats: ({ players }) => players.filter(({ kind }) => kind === 'person').length,
  start,
  actionTypes: ['answer', 'continue', 'deal', 'forfeit', 'rename'],
  refuseOtherAction: (seat) => (seat === HOUSE ? NOT_FOR_HOUSE : ONLY_HOUSE),
  act,
  clock: { rate: () => TICKS_PER_SECOND, tick },
  house: createHouse,
  room: duelRoom,
  waitingOn: (state) => (personMustAnswer(state) ? [state.active] : []),
  observe,
  isOver: ({ phase }) => phase === 'over',
  result: (state, seat) => ({ won: state.winner === seat, score: state.standings[seat].square }),
  fingerprint: ({ turn, phase, ticksLeft, roll, standings, winner }) => [
    turn,
    phase,
    ticksLeft,
    roll,
    standings.map(({ square }) => square),
    winner,
  ],
};
