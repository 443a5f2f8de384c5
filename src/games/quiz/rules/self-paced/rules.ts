// The self-paced mode: everyone gets the same questions, and goes through them when they like.

import { type Emit, HOUSE, type Move, type Seat } from '../../../../engine/game.ts';
import type { ModeRules } from '../../../../engine/modes.ts';
import { kindOf } from '../../questions/kinds/index.ts';
import { isTyped, type Question } from '../../questions/question.ts';
import {
  NO_SEAT,
  NOBODY_THERE,
  NOT_NEXT_SEAT,
  ONLY_HOST,
  ONLY_PLAYER,
  questionLogLine,
  type Refusal,
  whyNotDeal,
  whyNotMoveOn,
} from '../answers.ts';
import { createHouse } from '../house.ts';
import { MOST_PLAYERS } from '../party/types.ts';
import { pacedRoom } from '../room.ts';
import { NOBODY_TYPED, seatsJudged, type Verdict } from '../verdict.ts';
import { actAsPupil, newPupil, rightCount, turnOf } from './pupil.ts';
import { parseSetup, setupFor } from './setup.ts';
import type { PacedAction, PacedSetup, PacedState, PacedTypes, Pupil } from './types.ts';
import { observe } from './view.ts';

function start(setup: PacedSetup): PacedState {
  const pupils = setup.names.map(newPupil);
  return { mode: 'self-paced', setup, phase: 'deal', turn: 1, questions: [], accepted: [], pupils };
}

function deal(state: PacedState, question: Question): undefined {
  state.questions.push(question);
  state.accepted.push([]);
  if (state.turn++ === state.setup.questions) state.phase = 'open';
}

function join({ setup, pupils }: PacedState, seat: Seat, name: string): Refusal {
  if (!setup.inRoom || (seat !== pupils.length && !pupils[seat]?.hasLeft)) return NOT_NEXT_SEAT;
  pupils[seat] = newPupil(name);
  return undefined;
}

function change(pupil: Pupil | undefined, changes: Partial<Pupil>): Refusal {
  if (!pupil) return NOBODY_THERE;
  Object.assign(pupil, changes);
  return undefined;
}

/** It also holds for those who give that answer later. */
function judge({ questions, accepted, pupils }: PacedState, verdict: Verdict): Refusal {
  const index = (verdict.turn ?? 0) - 1;
  const question = questions[index];
  if (!question || !isTyped(question)) return NOBODY_TYPED;
  const answers = pupils.map((pupil) => pupil.answers[index]);
  const seats = seatsJudged(question, answers, verdict);
  if (!Array.isArray(seats)) return seats;
  const right = verdict.type === 'accept';
  const group = kindOf(question).groupOf(question, verdict);
  accepted[index] = right
    ? [...accepted[index], group]
    : accepted[index].filter((one) => one !== group);
  for (const answer of seats.flatMap((seat) => answers[seat] ?? [])) answer.right = right;
  return undefined;
}

function actAsHouse(state: PacedState, action: PacedAction): Refusal {
  switch (action.type) {
    case 'deal':
      return whyNotDeal(state, action.question) ?? deal(state, action.question);
    case 'join':
      return join(state, action.seat, action.name);
    case 'rename':
      return change(state.pupils[action.seat], { name: action.name });
    case 'forfeit':
    case 'rejoin':
      return change(state.pupils[action.seat], { hasLeft: action.type === 'forfeit' });
    case 'accept':
    case 'retract':
      return judge(state, action);
    case 'finish':
      state.phase = 'over';
      return undefined;
    default:
      return ONLY_PLAYER;
  }
}

/** Only alone, since in a room every event goes to everyone. */
function followSolo(state: PacedState, pupil: Pupil, emit: Emit): void {
  const turn = turnOf(pupil);
  if (pupil.step === 'question') {
    emit('question', `Question ${turn}: ${questionLogLine(state.questions[turn - 1])}`);
  } else if (pupil.step === 'done') {
    state.phase = 'over';
    emit('done', `${rightCount(pupil)} of ${turn} right.`);
  }
}

function act(state: PacedState, { seat, action, ms }: Move<PacedAction>, emit: Emit): Refusal {
  if (seat === HOUSE) return actAsHouse(state, action);
  const pupil = state.pupils[seat];
  if (!pupil || pupil.hasLeft) return NO_SEAT;
  if (action.type !== 'answer' && action.type !== 'next' && action.type !== 'timeout') {
    return ONLY_HOST;
  }
  const refusal = whyNotMoveOn(state) ?? actAsPupil(state, pupil, action, ms);
  if (!refusal && !state.setup.inRoom) followSolo(state, pupil, emit);
  return refusal;
}

function waitingOn({ phase, pupils }: PacedState): Seat[] {
  if (phase !== 'open') return [];
  return pupils.flatMap(({ step, hasLeft }, seat) => (step === 'done' || hasLeft ? [] : seat));
}

export const pacedRules: ModeRules<PacedTypes> = {
  setup: setupFor,
  parseSetup,
  seats: ({ inRoom }) => (inRoom ? MOST_PLAYERS : 1),
  start,
  actionTypes: [
    'answer',
    'next',
    'timeout',
    'deal',
    'join',
    'rejoin',
    'rename',
    'forfeit',
    'finish',
    'accept',
    'retract',
  ],
  refuseOtherAction: () => ONLY_HOST,
  act,
  house: createHouse,
  room: pacedRoom,
  waitingOn,
  observe,
  isOver: ({ phase }) => phase === 'over',
  result: ({ pupils, questions }, seat) => {
    const score = pupils[seat] ? rightCount(pupils[seat]) : 0;
    return { won: score > 0 && score === questions.length, score };
  },
  fingerprint: ({ phase, turn, pupils }) => [
    phase,
    turn,
    pupils.map((pupil) => [pupil.step, pupil.answers.length, rightCount(pupil)]),
  ],
};
