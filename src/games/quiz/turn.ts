import type { Emit, Seat } from '../../engine/game.ts';
import { type Random, randomState, withRandom } from '../../engine/random.ts';
import { plainLine } from '../../engine/text.ts';
import { letterOf } from './letters.ts';
import type { Question } from './questions/question.ts';
import {
  DIE_FACES,
  type Phase,
  type Setup,
  type Stakes,
  type State,
  TICKS_PER_SECOND,
} from './types.ts';

export const HURRY_SECONDS = 5;

export function start(setup: Setup, seed: string): State {
  return {
    setup,
    random: randomState(seed),
    phase: 'roll',
    ticksLeft: setup.pauses.roll,
    ticksTotal: setup.pauses.roll,
    turn: 1,
    active: 0,
    standings: setup.players.map(() => ({ square: 0, asked: 0, right: 0 })),
    from: 0,
    roll: null,
    question: null,
    verdict: null,
    winner: null,
    forfeited: null,
  };
}

function enter(state: State, phase: Phase, ticks = 0): void {
  state.phase = phase;
  state.ticksLeft = ticks;
  state.ticksTotal = ticks;
}

function nameOf(state: State, seat = state.active): string {
  return state.setup.players[seat].name;
}

export function personMustAnswer(state: State): boolean {
  return state.phase === 'question' && state.setup.players[state.active].kind === 'person';
}

export function stakesOf({ setup, from, roll }: State): Stakes {
  const reached = from + (roll ?? 0);
  return { right: Math.min(setup.goal, reached + setup.bonus), wrong: reached - setup.penalty };
}

function readingTicks({ pauses }: Pick<Setup, 'pauses'>, text: string): number {
  return Math.ceil((text.length * pauses.reading) / 100);
}

export function revealTicks(setup: Pick<Setup, 'pauses'>, explanation = ''): number {
  return setup.pauses.reveal + readingTicks(setup, explanation);
}

function moveTo(state: State, square: number): void {
  state.standings[state.active].square = square;
  if (square === state.setup.goal) state.winner = state.active;
}

function rollDie(state: State, emit: Emit): void {
  const { goal, pauses } = state.setup;
  state.roll = withRandom(state, (random) => random.between(1, DIE_FACES));
  emit('roll', `${nameOf(state)} rolls ${state.roll} on square ${state.from}.`);
  if (state.from + state.roll < goal) {
    enter(state, 'deal');
    return;
  }
  moveTo(state, goal);
  enter(state, 'finish', 2 * pauses.roll);
}

export function ask(state: State, question: Question, emit: Emit): void {
  const { setup } = state;
  const allowed = (question.seconds ?? setup.seconds) * TICKS_PER_SECOND;
  const thinking = setup.pauses.think + readingTicks(setup, question.text);
  const isPerson = setup.players[state.active].kind === 'person';
  state.question = question;
  enter(state, 'question', isPerson ? allowed : Math.min(allowed, thinking));
  const choices = question.choices.map((text, index) => `${letterOf(index)}) ${text}`);
  emit('question', plainLine(`${nameOf(state)} is asked: ${question.text} ${choices.join(' ')}`));
}

/** A null choice is silence. */
export function judge(state: State, question: Question, choice: number | null, emit: Emit): void {
  const { setup } = state;
  const right = choice !== null && question.correct.includes(choice);
  const standing = state.standings[state.active];
  standing.asked++;
  if (right) standing.right++;
  state.verdict = { choice, right };
  moveTo(state, stakesOf(state)[right ? 'right' : 'wrong']);
  enter(state, 'reveal', revealTicks(setup, question.explanation));

  const deed = choice === null ? 'runs out of time' : `answers ${letterOf(choice)}`;
  const key = right ? 'Right' : `The answer is ${letterOf(question.correct[0])}`;
  const text = `${nameOf(state)} ${deed}. ${key}. Now on square ${standing.square}.`;
  emit(right ? 'right' : 'wrong', text);
}

export function simulatedChoice(question: Question, accuracy: number, random: Random): number {
  const wrong = [...question.choices.keys()].filter((index) => !question.correct.includes(index));
  const knows = random.chance(accuracy / 100) || wrong.length === 0;
  return random.pick(knows ? question.correct : wrong);
}

function closeQuestion(state: State, question: Question, emit: Emit): void {
  const player = state.setup.players[state.active];
  const choice =
    player.kind === 'simulated'
      ? withRandom(state, (random) => simulatedChoice(question, player.accuracy, random))
      : null;
  judge(state, question, choice, emit);
}

function endGame(state: State, winner: Seat, emit: Emit): void {
  state.winner = winner;
  enter(state, 'over');
  const personWon = state.setup.players[winner].kind === 'person';
  emit(personWon ? 'won' : 'lost', `${nameOf(state, winner)} wins.`);
}

function passTurn(state: State, emit: Emit): void {
  state.turn++;
  state.active = 1 - state.active;
  state.from = state.standings[state.active].square;
  state.roll = null;
  state.question = null;
  state.verdict = null;
  enter(state, 'roll', state.setup.pauses.roll);
  emit('turn', `Turn ${state.turn}: ${nameOf(state)}.`);
}

/** Does what happens when the present phase's time is up. */
export function endPhase(state: State, emit: Emit): void {
  if (state.phase === 'roll') rollDie(state, emit);
  else if (state.phase === 'question' && state.question) closeQuestion(state, state.question, emit);
  else if (state.winner === null) passTurn(state, emit);
  else endGame(state, state.winner, emit);
}

export function tick(state: State, emit: Emit): void {
  if (state.phase === 'deal') return;
  state.ticksLeft--;
  if (state.ticksLeft <= 0) endPhase(state, emit);
  else if (personMustAnswer(state) && state.ticksLeft === HURRY_SECONDS * TICKS_PER_SECOND) {
    emit('hurry', `${nameOf(state)} has ${HURRY_SECONDS} seconds left.`);
  }
}

/** Leaving loses the game, unless the winning move has been made already. */
export function forfeit(state: State, seat: Seat, emit: Emit): void {
  if (state.winner === null) state.forfeited = seat;
  emit('left', `${nameOf(state, seat)} has left.`);
  endGame(state, state.winner ?? 1 - seat, emit);
}
