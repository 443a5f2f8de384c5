// A party's round, phase by phase: the roll, the question, the scores and the ranking.

import type { Emit, Seat } from '../../../../engine/game.ts';
import { english } from '../../../../engine/messages.ts';
import { Random, withRandom } from '../../../../engine/random.ts';
import { kindOf, spreadOf } from '../../questions/kinds/index.ts';
import { type Question, rightAnswerSentence } from '../../questions/question.ts';
import {
  keyLogLine,
  openQuestion,
  questionLogLine,
  rollDie,
  simulatedAnswer,
  stakesAt,
} from '../answers.ts';
import {
  answerTicks,
  enterPhase,
  firstTurn,
  HURRY_SECONDS,
  isTimeToHurry,
  revealTicks,
} from '../timing.ts';
import { MS_PER_TICK, type Stakes, TICKS_PER_SECOND } from '../types.ts';
import type { Answer, PartySetup, PartyState, Racer, Round } from './types.ts';

const PODIUM_TICKS = 8 * TICKS_PER_SECOND;
/** The shortest and longest that a simulated player thinks. */
const THINKING_TICKS = [20, 120];

export function newRacer({ name, kind }: Pick<Racer, 'name' | 'kind'>, square: number): Racer {
  return { name, kind, square, asked: 0, right: 0, ms: 0, place: 1 };
}

export function start(setup: PartySetup, seed: string): PartyState {
  const random = new Random(seed);
  const rolls = Array.from({ length: setup.questions }, () => rollDie(random));
  return {
    mode: 'party',
    setup,
    random: random.save(),
    rolls,
    // A faultless game ends exactly on the last square, so nobody runs out of board.
    goal: rolls.reduce((sum, roll) => sum + roll + setup.bonus, 0),
    ...firstTurn(setup),
    paused: false,
    players: setup.players.map((player) => newRacer(player, 0)),
    order: [...setup.players.keys()],
    answers: [],
    spread: [],
    history: [],
  };
}

export function rollOf({ rolls, turn }: PartyState): number {
  return rolls[turn - 1];
}

export function stakesFor(state: PartyState, { square }: Racer): Stakes {
  return stakesAt(state.setup, square + rollOf(state));
}

export function hasEnded({ phase }: Pick<PartyState, 'phase'>): boolean {
  return phase === 'podium' || phase === 'over';
}

/** How long the question has been open. */
export function msSpent({ ticksTotal, ticksLeft }: PartyState): number {
  return (ticksTotal - ticksLeft) * MS_PER_TICK;
}

/** The people who have yet to answer. */
export function yetToAnswer({ phase, order, answers }: PartyState): Seat[] {
  return phase === 'question' ? order.filter((seat) => !answers[seat]) : [];
}

function byStanding(one: Racer, other: Racer): number {
  return other.square - one.square || one.ms - other.ms;
}

export function rank(state: PartyState): void {
  const { players } = state;
  state.order.sort((one, other) => byStanding(players[one], players[other]) || one - other);
  let ahead: Racer | undefined;
  for (const [index, seat] of state.order.entries()) {
    const racer = players[seat];
    racer.place = ahead && byStanding(ahead, racer) === 0 ? ahead.place : index + 1;
    ahead = racer;
  }
}

function rivalAnswer(state: PartyState, question: Question, seat: Seat): Answer | null {
  const player = state.setup.players[seat];
  if (player?.kind !== 'simulated') return null;
  const [least, most] = THINKING_TICKS.map((ticks) => Math.min(ticks, state.ticksTotal));
  return withRandom(state, (random) => ({
    ...simulatedAnswer(question, player.accuracy, random),
    ms: random.between(least, most) * MS_PER_TICK,
  }));
}

export function ask(state: PartyState, question: Question, emit: Emit): undefined {
  enterPhase(state, 'question', answerTicks(state.setup, question));
  state.question = question;
  state.answers = state.players.map((_, seat) => rivalAnswer(state, question, seat));
  emit('question', `Question ${state.turn}: ${questionLogLine(question)}`);
}

function record(state: PartyState, question: Question, skipped: boolean): Round {
  const { turn, answers } = state;
  const round = { turn, question, roll: rollOf(state), skipped, answers: [...answers] };
  state.history.push(round);
  return round;
}

export function score({ setup, players }: PartyState, round: Round, seat: Seat): void {
  const racer = players[seat];
  const answer = round.answers[seat];
  const stakes = stakesAt(setup, racer.square + round.roll);
  racer.asked++;
  if (answer && (answer.right ?? kindOf(round.question).isRight(round.question, answer))) {
    racer.square = stakes.right;
    racer.right++;
    racer.ms += answer.ms;
  } else racer.square = stakes.wrong;
}

function marked(question: Question, answer: Answer | null): Answer | null {
  return answer && { ...answer, right: kindOf(question).isRight(question, answer) };
}

/** To the present question, from those who have not left. */
export function answersInRace({ players, answers }: PartyState): Answer[] {
  return answers.flatMap((answer, seat) => (answer && players[seat].place !== null ? answer : []));
}

function closeQuestion(state: PartyState, question: Question, emit: Emit): void {
  const { setup, order } = state;
  if (question.kind) state.answers = state.answers.map((answer) => marked(question, answer));
  const round = record(state, question, false);
  for (const seat of order) score(state, round, seat);
  rank(state);
  state.spread = spreadOf(question, answersInRace(state));
  state.paused = false;
  enterPhase(state, 'reveal', setup.hostPaced ? 0 : revealTicks(setup, question.explanation));
  emit(
    'reveal',
    question.kind ? `${keyLogLine(question)}.` : english(rightAnswerSentence(question)),
  );
}

/** A paused question stays open, even when all have answered. */
export function closeIfAnswered(state: PartyState, emit: Emit): void {
  const question = openQuestion(state);
  if (state.paused || !question || state.order.length === 0) return;
  if (yetToAnswer(state).length === 0) closeQuestion(state, question, emit);
}

function nextQuestion(state: PartyState, emit: Emit, isCutShort = false): void {
  const { setup } = state;
  state.question = null;
  state.answers = [];
  state.spread = [];
  if (isCutShort || state.turn === setup.questions) {
    enterPhase(state, 'podium', setup.hostPaced ? 0 : PODIUM_TICKS);
    const first = state.players.filter(({ place }) => place === 1).map(({ name }) => name);
    emit('podium', `First place: ${first.join(', ') || 'nobody'}.`);
    return;
  }
  state.turn++;
  enterPhase(state, 'roll', setup.pauses.roll);
  emit('turn', `Question ${state.turn} of ${setup.questions}.`);
}

/** Nobody moves, and the board shrinks by what the question was worth. */
export function skip(state: PartyState, question: Question, emit: Emit): undefined {
  record(state, question, true);
  state.goal -= rollOf(state) + state.setup.bonus;
  state.paused = false;
  emit('skipped', `Question ${state.turn} is skipped.`);
  nextQuestion(state, emit);
}

/** Goes to the podium. An open question counts for nobody. */
export function finish(state: PartyState, emit: Emit): undefined {
  if (hasEnded(state)) return endPhase(state, emit);
  const question = openQuestion(state);
  if (question) record(state, question, true);
  state.paused = false;
  nextQuestion(state, emit, true);
}

/** Does what happens when the present phase's time is up. */
export function endPhase(state: PartyState, emit: Emit): undefined {
  const { phase, question } = state;
  state.paused = false;
  if (phase === 'roll') {
    enterPhase(state, 'deal');
    emit('roll', `The die shows ${rollOf(state)}.`);
  } else if (phase === 'question' && question) closeQuestion(state, question, emit);
  else if (phase === 'reveal') nextQuestion(state, emit);
  else enterPhase(state, 'over');
}

export function tick(state: PartyState, _intents: unknown, emit: Emit): void {
  const isWaiting = state.phase !== 'roll' && state.ticksTotal === 0;
  if (state.paused || isWaiting) return;
  state.ticksLeft--;
  if (state.ticksLeft <= 0) endPhase(state, emit);
  else if (isTimeToHurry(state)) {
    emit('hurry', `${HURRY_SECONDS} seconds are left.`);
  }
}
