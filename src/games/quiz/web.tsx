import './web.css';
import './web-card.css';
import type { VNode } from 'preact';
import type { BoardProps } from '../../ui/web/board.ts';
import { isParty } from './modes.ts';
import type { PartyScene } from './party/scene.ts';
import { PartyBoard } from './party/web.tsx';
import type { Pawn, Scene, Target } from './scene.ts';
import { Card } from './web-card.tsx';
import { Die, Track } from './web-track.tsx';

function Player({ number, name, colour, active, record }: Pawn): VNode {
  return (
    <div class="quiz-player" aria-current={active} style={{ '--player': `var(--${colour})` }}>
      <span class="quiz-number">{number}</span>
      <bdi class="quiz-name">{name}</bdi>
      <span class="quiz-record">{record}</span>
    </div>
  );
}

function ClassicBoard(props: BoardProps<Scene, Target>): VNode {
  const { scene } = props;
  const [first, second] = scene.pawns;
  return (
    <div class="quiz">
      <div class="quiz-table">
        <Track scene={scene} />
        <div class="quiz-players">
          <Player {...first} />
          <Die {...scene.die} />
          <Player {...second} />
        </div>
      </div>
      <Card {...props} />
    </div>
  );
}

export function Board({ scene, ...props }: BoardProps<Scene | PartyScene, Target>): VNode {
  if (isParty(scene)) return <PartyBoard scene={scene} {...props} />;
  return <ClassicBoard scene={scene} {...props} />;
}
