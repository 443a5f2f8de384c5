import type { Game } from '../../../engine/game.ts';
import { bots } from '../bots.ts';
import { duelRules } from '../duel/rules.ts';
import type { DuelTypes } from '../duel/types.ts';
import { createHouse } from '../house.ts';
import { isParty, type QuizTypes, type Rules } from '../modes.ts';
import { options } from '../options.ts';
import { partyRules } from '../party/rules.ts';
import { duelRoom, partyRoom } from '../room.ts';
import { parseAction } from '../schemas.ts';
import { TICKS_PER_SECOND } from '../types.ts';

function rulesOf(subject: unknown): Rules<QuizTypes> {
  return isParty(subject) ? partyRules : duelRules;
}

export const quiz: Game<QuizTypes> = {
  id: 'quiz',
  rulesVersion: 1,
  options,
  setup: (request) => rulesOf(request.options).setup(request),
  parseSetup: (raw) => rulesOf(raw).parseSetup(raw),
  parseAction,
  seats: (setup) => rulesOf(setup).seats(setup),
  start: (setup, seed) => rulesOf(setup).start(setup, seed),
  act: (state, move, emit) => rulesOf(state).act(state, move, emit),
  clock: {
    rate: () => TICKS_PER_SECOND,
    tick: (state, _intents, emit) => rulesOf(state).tick(state, emit),
  },
  house: createHouse,
  waitingOn: (state) => rulesOf(state).waitingOn(state),
  observe: (state, viewer) => rulesOf(state).observe(state, viewer),
  isOver: (state) => state.phase === 'over',
  result: (state, seat) => rulesOf(state).result(state, seat),
  fingerprint: (state) => rulesOf(state).fingerprint(state),
  bots,
  room: { classic: duelRoom, party: partyRoom },
};

/** The same game, for callers that never ask for a party. */
export const classicQuiz = quiz as Game<DuelTypes>;
