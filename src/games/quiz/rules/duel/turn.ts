// A duel's turn, phase by phase: the roll, the question, the answer and the move.

import type { Emit, Seat } from '../../../../engine/game.ts';
import { randomState, withRandom } from '../../../../engine/random.ts';
import { kindOf } from '../../questions/kinds/index.ts';
import type { Given } from '../../questions/kinds/kind.ts';
import { letterOf, type Question } from '../../questions/question.ts';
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
  readingTicks,
  revealTicks,
} from '../timing.ts';
import type { Stakes } from '../types.ts';
import type { DuelSetup, DuelState } from './types.ts';

export function start(setup: DuelSetup, seed: string): DuelState {
  return {
    setup,
    random: randomState(seed),
    ...firstTurn(setup),
    active: 0,
    standings: setup.players.map(() => ({ square: 0, asked: 0, right: 0 })),
    from: 0,
    roll: null,
    result: null,
    winner: null,
    forfeited: null,
  };
}

function nameOf(state: DuelState, seat = state.active): string {
  return state.setup.players[seat].name;
}

export function personMustAnswer(state: DuelState): boolean {
  return state.phase === 'question' && state.setup.players[state.active].kind === 'person';
}

export function stakesOf({ setup, from, roll }: DuelState): Stakes {
  const { right, wrong } = stakesAt(setup, from + (roll ?? 0));
  return { right: Math.min(setup.goal, right), wrong };
}

function moveTo(state: DuelState, square: number): void {
  state.standings[state.active].square = square;
  if (square === state.setup.goal) state.winner = state.active;
}

function endRoll(state: DuelState, emit: Emit): void {
  const { goal, pauses } = state.setup;
  state.roll = withRandom(state, rollDie);
  emit('roll', `${nameOf(state)} rolls ${state.roll} on square ${state.from}.`);
  if (state.from + state.roll < goal) {
    enterPhase(state, 'deal');
    return;
  }
  moveTo(state, goal);
  enterPhase(state, 'finish', 2 * pauses.roll);
}

export function ask(state: DuelState, question: Question, emit: Emit): undefined {
  const { setup } = state;
  const allowed = answerTicks(setup, question);
  const thinking = setup.pauses.think + readingTicks(setup, question.text);
  const isPerson = setup.players[state.active].kind === 'person';
  state.question = question;
  enterPhase(state, 'question', isPerson ? allowed : Math.min(allowed, thinking));
  emit('question', `${nameOf(state)} is asked: ${questionLogLine(question)}`);
}

/** It quotes nothing that was typed, because the other player gets it too. */
function answerLogLine(given: Given | null): string {
  if (!given) return 'runs out of time';
  return given.choice === undefined ? 'answers' : `answers ${letterOf(given.choice)}`;
}

/** Without an answer, the time ran out. */
export function scoreAnswer(
  state: DuelState,
  question: Question,
  given: Given | null,
  emit: Emit,
): undefined {
  const right = given !== null && kindOf(question).isRight(question, given);
  const square = stakesOf(state)[right ? 'right' : 'wrong'];
  const standing = state.standings[state.active];
  standing.asked++;
  if (right) standing.right++;
  state.result = { choice: given?.choice ?? null, right };
  if (given && question.kind) state.result.given = given;
  moveTo(state, square);
  enterPhase(state, 'reveal', revealTicks(state.setup, question.explanation));

  const key = question.kind
    ? keyLogLine(question)
    : `The answer is ${letterOf(question.correct[0])}`;
  const text = `${nameOf(state)} ${answerLogLine(given)}. ${right ? 'Right' : key}. Now on square ${square}.`;
  emit(right ? 'right' : 'wrong', text);
}

function closeQuestion(state: DuelState, question: Question, emit: Emit): void {
  const player = state.setup.players[state.active];
  const given =
    player.kind === 'simulated'
      ? withRandom(state, (random) => simulatedAnswer(question, player.accuracy, random))
      : null;
  scoreAnswer(state, question, given, emit);
}

function endGame(state: DuelState, winner: Seat, emit: Emit): void {
  state.winner = winner;
  enterPhase(state, 'over');
  const personWon = state.setup.players[winner].kind === 'person';
  emit(personWon ? 'won' : 'lost', `${nameOf(state, winner)} wins.`);
}

export function passTurn(state: DuelState): void {
  state.turn++;
  state.active = 1 - state.active;
  state.from = state.standings[state.active].square;
  state.roll = null;
  state.question = null;
  state.result = null;
  enterPhase(state, 'roll', state.setup.pauses.roll);
}

/** Does what happens when the present phase's time is up. */
export function endPhase(state: DuelState, emit: Emit): undefined {
  const question = openQuestion(state);
  if (state.phase === 'roll') endRoll(state, emit);
  else if (question) closeQuestion(state, question, emit);
  else if (state.winner !== null) endGame(state, state.winner, emit);
  else {
    passTurn(state);
    emit('turn', `Turn ${state.turn}: ${nameOf(state)}.`);
  }
}

export function tick(state: DuelState, _intents: unknown, emit: Emit): void {
  if (state.phase === 'deal') return;
  state.ticksLeft--;
  if (state.ticksLeft <= 0) endPhase(state, emit);
  else if (personMustAnswer(state) && isTimeToHurry(state)) {
    emit('hurry', `${nameOf(state)} has ${HURRY_SECONDS} seconds left.`);
  }
}

/** Leaving loses the game, unless the winning move has been made already. */
export function forfeit(state: DuelState, seat: Seat, emit: Emit): undefined {
  if (state.winner === null) state.forfeited = seat;
  emit('left', `${nameOf(state, seat)} has left.`);
  endGame(state, state.winner ?? 1 - seat, emit);
}
