import type { Seat, Viewer } from '../../../engine/game.ts';
import { type Stakes, TICKS_PER_SECOND } from '../types.ts';
import { withoutKey } from '../view.ts';
import { msSpent, rollOf } from './round.ts';
import type { PartyReveal, PartyState, PartyView, RacerView } from './types.ts';

const PODIUM_PLACES = 3;

function racerAt({ players }: PartyState, seat: Seat): RacerView {
  const { name, kind, square, place, asked, right, ms } = players[seat];
  return { seat, name, kind, square, place, asked, right, ms };
}

function stakesFor(state: PartyState, { square }: RacerView): Stakes {
  const reached = square + rollOf(state);
  return { right: reached + state.setup.bonus, wrong: reached - state.setup.penalty };
}

function revealOf({ phase, question, spread }: PartyState): PartyReveal | null {
  if (phase !== 'reveal' || !question) return null;
  return { correct: question.correct, explanation: question.explanation ?? null, spread };
}

function answeredCount(state: PartyState): number {
  const now = state.phase === 'question' ? msSpent(state) : Infinity;
  const given = state.order.map((seat) => state.answers[seat]);
  return given.filter((answer) => answer && answer.ms <= now).length;
}

export function observe(state: PartyState, viewer: Viewer): PartyView {
  const { setup, phase } = state;
  const me = viewer !== 'spectator' && state.players[viewer] ? racerAt(state, viewer) : null;
  const seesAll = viewer === 'spectator' || !setup.inRoom;
  return {
    mode: 'party',
    phase,
    secondsLeft: Math.ceil(state.ticksLeft / TICKS_PER_SECOND),
    secondsTotal: Math.ceil(state.ticksTotal / TICKS_PER_SECOND),
    paused: state.paused,
    turn: state.turn,
    questions: setup.questions,
    goal: state.goal,
    inRoom: setup.inRoom,
    playing: state.order.length,
    you: me?.seat ?? null,
    me,
    choice: (me && state.answers[me.seat]?.choice) ?? null,
    stakes: me && phase === 'question' ? stakesFor(state, me) : null,
    roll: phase === 'roll' ? null : rollOf(state),
    question: state.question && withoutKey(state.question),
    reveal: revealOf(state),
    leaders: state.order.slice(0, PODIUM_PLACES).map((seat) => racerAt(state, seat)),
    players: seesAll ? state.players.map((_, seat) => racerAt(state, seat)) : null,
    answered: seesAll ? answeredCount(state) : null,
    history: setup.inRoom ? null : state.history,
    notice: (seesAll && setup.notice) || null,
  };
}

/** It goes on a projector, so it too holds no key to an open question. */
export function hostView(state: PartyState): PartyView {
  return { ...observe(state, 'spectator'), history: state.history };
}
