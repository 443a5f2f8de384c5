import type { Emit, Seat } from '../../../engine/game.ts';
import { Random, withRandom } from '../../../engine/random.ts';
import { listed, plainLine } from '../../../engine/text.ts';
import { letterOf } from '../letters.ts';
import type { Question } from '../questions/question.ts';
import { HURRY_SECONDS, revealTicks, simulatedChoice } from '../turn.ts';
import { DIE_FACES, TICKS_PER_SECOND } from '../types.ts';
import type { Answer, PartyPhase, PartySetup, PartyState, Racer } from './types.ts';

const MS_PER_TICK = 1000 / TICKS_PER_SECOND;
const PODIUM_TICKS = 8 * TICKS_PER_SECOND;
/** The shortest and longest that a simulated player thinks. */
const THINKING_TICKS = [20, 120];

export function newRacer({ name, kind }: Pick<Racer, 'name' | 'kind'>, square: number): Racer {
  return { name, kind, square, asked: 0, right: 0, ms: 0, place: 1 };
}

export function start(setup: PartySetup, seed: string): PartyState {
  const random = new Random(seed);
  const rolls = Array.from({ length: setup.questions }, () => random.between(1, DIE_FACES));
  return {
    mode: 'party',
    setup,
    random: random.save(),
    rolls,
    // A faultless game ends exactly on the last square, so nobody runs out of board.
    goal: rolls.reduce((sum, roll) => sum + roll + setup.bonus, 0),
    phase: 'roll',
    ticksLeft: setup.pauses.roll,
    ticksTotal: setup.pauses.roll,
    paused: false,
    turn: 1,
    players: setup.players.map((player) => newRacer(player, 0)),
    order: [...setup.players.keys()],
    question: null,
    answers: [],
    spread: [],
    history: [],
  };
}

function enter(state: PartyState, phase: PartyPhase, ticks = 0): void {
  state.phase = phase;
  state.ticksLeft = ticks;
  state.ticksTotal = ticks;
}

export function rollOf({ rolls, turn }: PartyState): number {
  return rolls[turn - 1];
}

/** How long the question has been open. */
export function msSpent({ ticksTotal, ticksLeft }: PartyState): number {
  return (ticksTotal - ticksLeft) * MS_PER_TICK;
}

/** The people who have yet to answer. */
export function undecided({ phase, order, answers }: PartyState): Seat[] {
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

function simulatedAnswer(state: PartyState, question: Question, seat: Seat): Answer | null {
  const player = state.setup.players[seat];
  if (player?.kind !== 'simulated') return null;
  const [least, most] = THINKING_TICKS.map((ticks) => Math.min(ticks, state.ticksTotal));
  return withRandom(state, (random) => ({
    choice: simulatedChoice(question, player.accuracy, random),
    ms: random.between(least, most) * MS_PER_TICK,
  }));
}

export function ask(state: PartyState, question: Question, emit: Emit): void {
  enter(state, 'question', (question.seconds ?? state.setup.seconds) * TICKS_PER_SECOND);
  state.question = question;
  state.answers = state.players.map((_, seat) => simulatedAnswer(state, question, seat));
  const choices = question.choices.map((text, index) => `${letterOf(index)}) ${text}`);
  emit('question', plainLine(`Question ${state.turn}: ${question.text} ${choices.join(' ')}`));
}

function record(state: PartyState, question: Question, skipped: boolean): void {
  const { turn, answers } = state;
  state.history.push({ turn, question, roll: rollOf(state), skipped, answers: [...answers] });
}

function score(state: PartyState, question: Question, seat: Seat): void {
  const { bonus, penalty } = state.setup;
  const racer = state.players[seat];
  const answer = state.answers[seat];
  const isRight = answer !== null && question.correct.includes(answer.choice);
  racer.asked++;
  racer.square += rollOf(state) + (isRight ? bonus : -penalty);
  if (!isRight) return;
  racer.right++;
  racer.ms += answer.ms;
}

export function closeQuestion(state: PartyState, question: Question, emit: Emit): void {
  const { setup, order, answers } = state;
  for (const seat of order) score(state, question, seat);
  rank(state);
  record(state, question, false);
  state.spread = question.choices.map(
    (_, choice) => order.filter((seat) => answers[seat]?.choice === choice).length,
  );
  state.paused = false;
  enter(state, 'reveal', setup.hostPaced ? 0 : revealTicks(setup, question.explanation));
  emit('reveal', `The answer is ${listed(question.correct.map(letterOf))}.`);
}

export function closeIfAnswered(state: PartyState, emit: Emit): void {
  const { phase, question, order } = state;
  if (phase !== 'question' || !question || order.length === 0) return;
  if (undecided(state).length === 0) closeQuestion(state, question, emit);
}

function nextQuestion(state: PartyState, emit: Emit): void {
  const { setup } = state;
  state.question = null;
  state.answers = [];
  state.spread = [];
  if (state.turn === setup.questions) {
    enter(state, 'podium', setup.hostPaced ? 0 : PODIUM_TICKS);
    const first = state.players.filter(({ place }) => place === 1).map(({ name }) => name);
    emit('podium', `First place: ${first.join(', ') || 'nobody'}.`);
    return;
  }
  state.turn++;
  enter(state, 'roll', setup.pauses.roll);
  emit('turn', `Question ${state.turn} of ${setup.questions}.`);
}

/** Nobody moves, and the board shrinks by what the question was worth. */
export function skip(state: PartyState, question: Question, emit: Emit): void {
  record(state, question, true);
  state.goal -= rollOf(state) + state.setup.bonus;
  state.paused = false;
  emit('skipped', `Question ${state.turn} is skipped.`);
  nextQuestion(state, emit);
}

/** Does what happens when the present phase's time is up. */
export function endPhase(state: PartyState, emit: Emit): void {
  const { phase, question } = state;
  state.paused = false;
  if (phase === 'roll') {
    enter(state, 'deal');
    emit('roll', `The die shows ${rollOf(state)}.`);
  } else if (phase === 'question' && question) closeQuestion(state, question, emit);
  else if (phase === 'reveal') nextQuestion(state, emit);
  else enter(state, 'over');
}

export function tick(state: PartyState, emit: Emit): void {
  const isWaiting = state.phase !== 'roll' && state.ticksTotal === 0;
  if (state.paused || isWaiting) return;
  state.ticksLeft--;
  if (state.ticksLeft <= 0) endPhase(state, emit);
  else if (state.phase === 'question' && state.ticksLeft === HURRY_SECONDS * TICKS_PER_SECOND) {
    emit('hurry', `${HURRY_SECONDS} seconds are left.`);
  }
}
