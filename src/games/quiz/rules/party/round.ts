// A party's round, phase by phase: the roll, the question, the scores and the ranking.

import type { Emit, Seat } from '../../../../engine/game.ts';
import { english } from '../../../../engine/messages.ts';
import { Random, withRandom } from '../../../../engine/random.ts';
import { kindOf, spreadOf } from '../../questions/kinds/index.ts';
import { type Question, rightAnswerSentence } from '../../questions/question.ts';
import { keyLogLine, openQuestion, questionLogLine, rollDie, simulatedAnswer } from '../answers.ts';
import {
  answerTicks,
  enterPhase,
  firstTurn,
  HURRY_SECONDS,
  isTimeToHurry,
  revealTicks,
} from '../timing.ts';
import { MS_PER_TICK, type Stakes, TICKS_PER_SECOND } from '../types.ts';
import { countClimbs, givePlaces, goalOf, stepOf } from './scoring.ts';
import { dealTeams, markTeams, moveTeams, rankTeams } from './teams.ts';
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
  const state: PartyState = {
    mode: 'party',
    setup,
    random: random.save(),
    rolls,
    goal: goalOf(setup, rolls),
    ...firstTurn(setup),
    paused: false,
    players: setup.players.map((player) => newRacer(player, 0)),
    order: [...setup.players.keys()],
    answers: [],
    spread: [],
    history: [],
    scored: [],
    teams: [],
    away: [],
    averaged: [],
    isLiningUp: setup.lineUp !== undefined,
    picks: [],
  };
  if (setup.teams) dealTeams(state, setup.teams.count, seed);
  if (state.isLiningUp) enterPhase(state, 'roll', setup.hostPaced ? 0 : setup.lineUp);
  return state;
}

export function rollOf({ rolls, turn }: PartyState): number {
  return rolls[turn - 1];
}

/** The square of whoever is first. */
export function leadOf({ players, order }: PartyState): number {
  return players[order[0]]?.square ?? 0;
}

export function stakesFor(state: PartyState, { square, streak = 0 }: Racer): Stakes {
  const attempt = { roll: rollOf(state), behind: leadOf(state) - square };
  return {
    right: square + stepOf(state.setup, { ...attempt, streak: streak + 1 }),
    wrong: square + stepOf(state.setup, { ...attempt, streak: 0 }),
  };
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
  givePlaces(
    state.order.map((seat) => players[seat]),
    byStanding,
  );
  rankTeams(state);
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
  const round: Round = { turn, question, roll: rollOf(state), skipped, answers: [...answers] };
  if (state.setup.chase) round.lead = leadOf(state);
  state.history.push(round);
  return round;
}

export function wasRight({ question, answers }: Round, seat: Seat): boolean {
  const answer = answers[seat];
  return answer ? (answer.right ?? kindOf(question).isRight(question, answer)) : false;
}

export function score({ setup, players }: PartyState, round: Round, seat: Seat): void {
  const racer = players[seat];
  const { roll, lead = 0 } = round;
  const streak = wasRight(round, seat) ? (racer.streak ?? 0) + 1 : 0;
  racer.asked++;
  racer.streak = streak;
  racer.from = racer.square;
  racer.square += stepOf(setup, { roll, streak, behind: lead - racer.square });
  if (streak === 0) return;
  racer.right++;
  racer.ms += round.answers[seat]?.ms ?? 0;
}

/** Once the players are scored: moves the teams, and notes who has passed whom. */
export function settle(state: PartyState, { roll }: Round): void {
  countClimbs([...state.players, ...state.teams], () => {
    moveTeams(state, roll);
    rank(state);
  });
}

function marked(question: Question, answer: Answer | null): Answer | null {
  return answer && { ...answer, right: kindOf(question).isRight(question, answer) };
}

/** To the question that has just closed. Those who come or go afterwards change nothing. */
export function scoredAnswers({ scored, history }: PartyState): Answer[] {
  return scored.flatMap((seat) => history.at(-1)?.answers[seat] ?? []);
}

function closeQuestion(state: PartyState, question: Question, emit: Emit): void {
  const { setup, order } = state;
  if (question.kind) state.answers = state.answers.map((answer) => marked(question, answer));
  const round = record(state, question, false);
  state.scored = [...order];
  for (const runner of [...state.players, ...state.teams]) runner.climbed = 0;
  markTeams(state);
  for (const seat of order) score(state, round, seat);
  settle(state, round);
  state.spread = spreadOf(question, scoredAnswers(state));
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

function winnerNames({ setup, players, teams }: PartyState): string[] {
  if (!setup.teams) return players.filter(({ place }) => place === 1).map(({ name }) => name);
  return teams.flatMap(({ place }, index) => (place === 1 ? `team ${index + 1}` : []));
}

function beginRoll(state: PartyState, emit: Emit): void {
  state.isLiningUp = false;
  enterPhase(state, 'roll', state.setup.pauses.roll);
  emit('turn', `Question ${state.turn} of ${state.setup.questions}.`);
}

function nextQuestion(state: PartyState, emit: Emit, isCutShort = false): void {
  const { setup } = state;
  state.question = null;
  state.answers = [];
  state.spread = [];
  if (isCutShort || state.turn === setup.questions) {
    enterPhase(state, 'podium', setup.hostPaced ? 0 : PODIUM_TICKS);
    emit('podium', `First place: ${winnerNames(state).join(', ') || 'nobody'}.`);
    return;
  }
  state.turn++;
  beginRoll(state, emit);
}

/** Nobody moves, and the board shrinks by what the question was worth. */
export function skip(state: PartyState, question: Question, emit: Emit): undefined {
  record(state, question, true);
  const { setup, rolls, history } = state;
  state.goal = goalOf(
    setup,
    rolls.filter((_, index) => !history[index]?.skipped),
  );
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
  state.isLiningUp = false;
  nextQuestion(state, emit, true);
}

/** Does what happens when the present phase's time is up. */
export function endPhase(state: PartyState, emit: Emit): undefined {
  const { phase, question } = state;
  state.paused = false;
  if (state.isLiningUp) beginRoll(state, emit);
  else if (phase === 'roll') {
    enterPhase(state, 'deal');
    emit('roll', `The die shows ${rollOf(state)}.`);
  } else if (phase === 'question' && question) closeQuestion(state, question, emit);
  else if (phase === 'reveal') nextQuestion(state, emit);
  else enterPhase(state, 'over');
}

export function tick(state: PartyState, _intents: unknown, emit: Emit): void {
  const isRolling = state.phase === 'roll' && !state.isLiningUp;
  const isWaiting = !isRolling && state.ticksTotal === 0;
  if (state.paused || isWaiting) return;
  state.ticksLeft--;
  if (state.ticksLeft <= 0) endPhase(state, emit);
  else if (isTimeToHurry(state)) {
    emit('hurry', `${HURRY_SECONDS} seconds are left.`);
  }
}
