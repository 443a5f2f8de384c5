import type { Seat, Viewer } from '../../../../engine/game.ts';
import { groupAnswers } from '../../questions/kinds/index.ts';
import { picturesIn } from '../../questions/picture.ts';
import { givenIn, withoutKey } from '../answers.ts';
import { noticeOf } from '../setup.ts';
import { secondsOf } from '../timing.ts';
import { mayPick } from './picks.ts';
import { leadOf, msSpent, rollOf, scoredAnswers, stakesFor } from './round.ts';
import { catchUpOf } from './scoring.ts';
import { leadingSquare, sizesOf } from './teams.ts';
import type {
  Answer,
  PartyReveal,
  PartyState,
  PartyView,
  Progress,
  RacerView,
  TeamView,
} from './types.ts';

const PODIUM_PLACES = 3;

function catchUpAt({ setup: { chase } }: PartyState, behind: number): Pick<Progress, 'catchUp'> {
  return chase ? { catchUp: catchUpOf(chase, behind) } : {};
}

function racerAt(state: PartyState, seat: Seat): RacerView {
  const racer = state.players[seat];
  return { seat, ...racer, ...catchUpAt(state, leadOf(state) - racer.square) };
}

function teamsOf(state: PartyState): TeamView[] {
  const lead = leadingSquare(state.teams);
  const sizes = sizesOf(state);
  return state.teams.map(({ distance, before, behind, ...progress }, team) => ({
    ...progress,
    size: sizes[team],
    ...catchUpAt(state, lead - progress.square),
  }));
}

function wasAbsent({ scored, players, answers }: PartyState, viewer: Viewer): boolean {
  if (viewer === 'spectator' || !players[viewer]) return false;
  return players[viewer].asked === 0 || !(answers[viewer] || scored.includes(viewer));
}

function everyone(state: PartyState): RacerView[] {
  return state.players.map((_, seat) => racerAt(state, seat));
}

function revealOf(state: PartyState, viewer: Viewer, seesAll: boolean): PartyReveal | null {
  const { phase, question, spread } = state;
  if (phase !== 'reveal' || !question) return null;
  const answers = scoredAnswers(state);
  const isRight = ({ right, choice = -1 }: Answer): boolean =>
    right ?? question.correct.includes(choice);
  const count = { answered: answers.length, right: answers.filter(isRight).length };
  const reveal = {
    correct: question.correct,
    explanation: question.explanation ?? null,
    ...picturesIn(question, 'explanation'),
    spread,
    count: { ...count, asked: state.scored.length },
    ...(wasAbsent(state, viewer) && { wasAbsent: true }),
  };
  if (!question.kind) return reveal;
  const marks = {
    ...count,
    isYoursRight: viewer !== 'spectator' && state.answers[viewer]?.right === true,
  };
  if (!seesAll || !state.history.at(-1)?.shown) return { ...reveal, marks };
  return { ...reveal, marks, typed: groupAnswers(question, answers) };
}

function ownAnswer(
  { answers }: PartyState,
  me: RacerView | null,
): Pick<PartyView, 'choice' | 'given'> {
  const answer = me && answers[me.seat];
  if (!answer) return { choice: null };
  return answer.choice === undefined
    ? { choice: null, given: givenIn(answer) }
    : { choice: answer.choice };
}

function answeredCount(state: PartyState): number {
  const now = state.phase === 'question' ? msSpent(state) : Infinity;
  const given = state.order.map((seat) => state.answers[seat]);
  return given.filter((answer) => answer && answer.ms <= now).length;
}

function aheadOf(state: PartyState, me: RacerView | null): Pick<PartyView, 'ahead'> {
  // Those in a dead heat share the place of the first of them.
  const index = (me?.place ?? 0) - 2;
  if (index < PODIUM_PLACES || state.setup.teams) return {};
  return { ahead: racerAt(state, state.order[index]) };
}

function extrasOf(
  state: PartyState,
  me: RacerView | null,
): Pick<PartyView, 'teams' | 'isLiningUp' | 'mayPick'> {
  const offer = me?.place && mayPick(state, me.seat);
  return {
    ...(state.setup.teams && { teams: teamsOf(state) }),
    ...(state.isLiningUp && { isLiningUp: true }),
    ...(offer && { mayPick: offer }),
  };
}

export function observe(state: PartyState, viewer: Viewer): PartyView {
  const { setup, phase } = state;
  const me = viewer !== 'spectator' && state.players[viewer] ? racerAt(state, viewer) : null;
  const seesAll = viewer === 'spectator' || !setup.inRoom;
  return {
    mode: 'party',
    phase,
    secondsLeft: secondsOf(state.ticksLeft),
    secondsTotal: secondsOf(state.ticksTotal),
    paused: state.paused,
    turn: state.turn,
    questions: setup.questions,
    goal: state.goal,
    inRoom: setup.inRoom,
    playing: state.order.length,
    you: me?.seat ?? null,
    me,
    ...ownAnswer(state, me),
    stakes: me && phase === 'question' && !setup.teams ? stakesFor(state, me) : null,
    roll: phase === 'roll' ? null : rollOf(state),
    question: state.question && withoutKey(state.question, phase === 'reveal'),
    reveal: revealOf(state, viewer, seesAll),
    leaders: state.order.slice(0, PODIUM_PLACES).map((seat) => racerAt(state, seat)),
    players: seesAll ? everyone(state) : null,
    answered: seesAll ? answeredCount(state) : null,
    history: setup.inRoom ? null : state.history,
    ...noticeOf(seesAll ? setup : {}),
    ...extrasOf(state, me),
    ...(!seesAll && aheadOf(state, me)),
  };
}

/** It goes on a projector, so it too holds no key to an open question. */
export function hostView(state: PartyState, viewer: Viewer = 'spectator'): PartyView {
  return {
    ...observe(state, viewer),
    reveal: revealOf(state, viewer, true),
    players: everyone(state),
    answered: answeredCount(state),
    history: state.history,
  };
}
