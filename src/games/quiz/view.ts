import type { Viewer } from '../../engine/game.ts';
import type { Question } from './questions/question.ts';
import { stakesOf } from './turn.ts';
import type { QuestionView, Reveal, State, View } from './types.ts';

function withoutKey({ text, choices, topic, level }: Question): QuestionView {
  return { text, choices, topic: topic ?? null, level: level ?? null };
}

function revealOf({ question, verdict }: State): Reveal | null {
  if (!question || !verdict) return null;
  return { ...verdict, correct: question.correct, explanation: question.explanation ?? null };
}

export function observe(state: State, viewer: Viewer): View {
  const { setup } = state;
  return {
    phase: state.phase,
    ticksLeft: state.ticksLeft,
    ticksTotal: state.ticksTotal,
    turn: state.turn,
    you: viewer === 'spectator' ? null : viewer,
    active: state.active,
    goal: setup.goal,
    players: setup.players.map((player, seat) => ({ ...player, ...state.standings[seat] })),
    from: state.from,
    roll: state.roll,
    question: state.question && withoutKey(state.question),
    stakes: state.phase === 'question' ? stakesOf(state) : null,
    reveal: revealOf(state),
    winner: state.winner,
    forfeited: state.forfeited,
    notice: setup.notice ?? null,
  };
}
