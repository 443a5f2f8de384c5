// The party mode: all answer the same question at once. This file says who may do what, and when.

import { type Emit, HOUSE, type Move, type Seat } from '../../../../engine/game.ts';
import { msg } from '../../../../engine/messages.ts';
import type { ModeRules } from '../../../../engine/modes.ts';
import { kindOf } from '../../questions/kinds/index.ts';
import {
  givenIn,
  NO_QUESTION,
  NO_SEAT,
  ONLY_HOST,
  ONLY_PLAYER,
  openQuestion,
  QUESTION_CLOSED,
  type Refusal,
  STILL_OPEN,
  whyNotDeal,
  whyNotMoveOn,
} from '../answers.ts';
import { createHouse } from '../house.ts';
import { partyRoom } from '../room.ts';
import { TICKS_PER_SECOND } from '../types.ts';
import { pick } from './picks.ts';
import { review } from './review.ts';
import {
  ask,
  closeIfAnswered,
  endPhase,
  finish,
  msSpent,
  skip,
  start,
  tick,
  yetToAnswer,
} from './round.ts';
import { isSeated, join, leave, rejoin, rename, setAway } from './seats.ts';
import { parseSetup, setupFor } from './setup.ts';
import {
  HOST_COMMANDS,
  MOST_PLAYERS,
  type PartyAction,
  type PartyState,
  type PartyTypes,
} from './types.ts';
import { observe } from './view.ts';

const REFUSALS = {
  answered: msg('quiz.refusal.answered', 'You have answered already.'),
  paused: msg('quiz.refusal.paused', 'The game is paused already.'),
  notPaused: msg('quiz.refusal.notPaused', 'The game is not paused.'),
};

type AnswerAction = Extract<PartyAction, { type: 'answer' }>;

/** It emits nothing, because every event goes to every player. A pause refuses no answer. */
function answer(state: PartyState, seat: Seat, action: AnswerAction, emit: Emit): Refusal {
  const { turn } = action;
  const question = openQuestion(state);
  if (!question) return NO_QUESTION;
  if (turn !== undefined && turn !== state.turn) return QUESTION_CLOSED;
  if (state.answers[seat]) return REFUSALS.answered;
  const refusal = kindOf(question).whyNot(question, action);
  if (refusal) return refusal;
  state.answers[seat] = { ...givenIn(action), ms: msSpent(state) };
  closeIfAnswered(state, emit);
  return undefined;
}

function moveOn(state: PartyState, emit: Emit): Refusal {
  if (state.phase === 'question') return STILL_OPEN;
  const refusal = state.isLiningUp ? undefined : whyNotMoveOn(state);
  return refusal ?? endPhase(state, emit);
}

function setPaused(state: PartyState, paused: boolean, emit: Emit): Refusal {
  if (state.paused === paused) return paused ? REFUSALS.paused : REFUSALS.notPaused;
  state.paused = paused;
  emit('pause', paused ? 'Paused.' : 'The game goes on.');
  closeIfAnswered(state, emit);
  return undefined;
}

function endQuestion(state: PartyState, how: 'close' | 'skip', emit: Emit): Refusal {
  const question = openQuestion(state);
  if (!question) return NO_QUESTION;
  return how === 'skip' ? skip(state, question, emit) : endPhase(state, emit);
}

function actAsHouse(state: PartyState, action: PartyAction, emit: Emit): Refusal {
  switch (action.type) {
    case 'answer':
    case 'pawn':
    case 'team':
      return ONLY_PLAYER;
    case 'deal':
      return whyNotDeal(state, action.question) ?? ask(state, action.question, emit);
    case 'join':
      return join(state, action.seat, action.name);
    case 'forfeit':
      return leave(state, action.seat, emit);
    case 'rejoin':
      return rejoin(state, action.seat);
    case 'away':
    case 'back':
      return setAway(state, action.seat, action.type === 'away');
    case 'rename':
      return rename(state, action.seat, action.name);
    case 'finish':
      return finish(state, emit);
    case 'continue':
      return moveOn(state, emit);
    case 'pause':
    case 'resume':
      return setPaused(state, action.type === 'pause', emit);
    case 'close':
    case 'skip':
      return endQuestion(state, action.type, emit);
    default:
      return review(state, action, emit);
  }
}

function act(state: PartyState, { seat, action }: Move<PartyAction>, emit: Emit): Refusal {
  if (seat === HOUSE) return actAsHouse(state, action, emit);
  if (!isSeated(state, seat)) return NO_SEAT;
  if (action.type === 'answer') return answer(state, seat, action, emit);
  if (action.type === 'pawn' || action.type === 'team') return pick(state, seat, action);
  if (action.type === 'continue' && !state.setup.inRoom) return moveOn(state, emit);
  return ONLY_HOST;
}

function hasWon({ players, teams }: PartyState, seat: Seat): boolean {
  const { place, team } = players[seat] ?? {};
  return team === undefined ? place === 1 : place !== null && teams[team].place === 1;
}

export const partyRules: ModeRules<PartyTypes> = {
  setup: setupFor,
  parseSetup,
  seats: ({ inRoom }) => (inRoom ? MOST_PLAYERS : 1),
  start,
  actionTypes: [
    'answer',
    'pawn',
    'team',
    'deal',
    'join',
    'rejoin',
    'away',
    'back',
    'rename',
    'forfeit',
    'finish',
    'show',
    'hide',
    'accept',
    'retract',
    ...HOST_COMMANDS,
  ],
  refuseOtherAction: () => ONLY_HOST,
  act,
  clock: { rate: () => TICKS_PER_SECOND, tick },
  house: createHouse,
  room: partyRoom,
  waitingOn: yetToAnswer,
  observe,
  isOver: ({ phase }) => phase === 'over',
  result: (state, seat) => ({
    won: state.phase === 'over' && hasWon(state, seat),
    score: state.players[seat]?.square ?? 0,
  }),
  fingerprint: ({ turn, phase, ticksLeft, paused, players, teams }) => [
    turn,
    phase,
    ticksLeft,
    paused,
    players.map(({ square, ms }) => [square, ms]),
    ...teams.map(({ distance, ms }) => [distance, ms]),
  ],
};
