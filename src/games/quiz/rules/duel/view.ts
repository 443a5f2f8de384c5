import type { Viewer } from '../../../../engine/game.ts';
import { picturesIn } from '../../questions/picture.ts';
import { isTyped } from '../../questions/question.ts';
import { withoutKey } from '../answers.ts';
import { noticeOf } from '../setup.ts';
import type { Reveal } from '../types.ts';
import { stakesOf } from './turn.ts';
import type { DuelState, DuelView } from './types.ts';

function revealOf(state: DuelState, viewer: Viewer): Reveal | null {
  const { question, result, active, setup } = state;
  if (!question || !result) return null;
  const { choice, right, given } = result;
  const reveal = {
    choice,
    right,
    correct: question.correct,
    explanation: question.explanation ?? null,
    ...picturesIn(question, 'explanation'),
  };
  if (!given) return reveal;
  const isPrivate =
    isTyped(question) && viewer !== active && setup.players[active].kind === 'person';
  return { ...reveal, given: isPrivate ? {} : given };
}

export function observe(state: DuelState, viewer: Viewer): DuelView {
  const { setup } = state;
  return {
    phase: state.phase,
    ticksLeft: state.ticksLeft,
    ticksTotal: state.ticksTotal,
    turn: state.turn,
    you: viewer === 'spectator' ? null : viewer,
    active: state.active,
    goal: setup.goal,
    // Not a spread: V8 gives each such object a class of its own, which a busy server pays for.
    players: setup.players.map((player, seat) => Object.assign({}, player, state.standings[seat])),
    from: state.from,
    roll: state.roll,
    question: state.question && withoutKey(state.question, state.result !== null),
    stakes: state.phase === 'question' ? stakesOf(state) : null,
    reveal: revealOf(state, viewer),
    winner: state.winner,
    forfeited: state.forfeited,
    ...noticeOf(setup),
  };
}
