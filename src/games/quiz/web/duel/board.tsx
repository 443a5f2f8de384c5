import './board.css';
import type { VNode } from 'preact';
import type { BoardProps } from '../../../../ui/web/board.ts';
import type { DuelScene, Pawn } from '../../presenter/duel/scene.ts';
import type { Target } from '../../presenter/scene.ts';
import { CardPanel, Die } from '../card.tsx';
import { Track } from './track.tsx';

function PlayerTag({ number, name, colour, active, score }: Pawn): VNode {
  return (
    <div class="quiz-player" aria-current={active} style={{ '--player': `var(--${colour})` }}>
      <span class="quiz-number">{number}</span>
      <bdi class="quiz-name">{name}</bdi>
      <span class="quiz-score">{score}</span>
    </div>
  );
}

export function DuelBoard(props: BoardProps<DuelScene, Target>): VNode {
  const { scene } = props;
  const [first, second] = scene.pawns;
  return (
    <div class="quiz" data-answering={scene.card?.answerable || undefined}>
      <div class="quiz-race">
        <Track scene={scene} />
        <div class="quiz-players">
          <PlayerTag {...first} />
          <Die {...scene.die} />
          <PlayerTag {...second} />
        </div>
      </div>
      <CardPanel {...props} />
    </div>
  );
}
