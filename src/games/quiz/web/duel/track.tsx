import type { VNode } from 'preact';
import type { Point } from '../../../../engine/geometry.ts';
import { t } from '../../../../ui/language.ts';
import {
  columnsOf,
  type DuelScene,
  markOf,
  type Pawn,
  placeOf,
  squareLabel,
} from '../../presenter/duel/scene.ts';
import { SIGNS } from '../../presenter/scene.ts';

const ROWS = 3;
/** From one square to the next, in the drawing's own units. */
const PITCH = 100;
const HEADROOM = 14;
const PAWN_OUTLINE = 'M-23 26q-2-11 9-15q7-9 7-22a15 15 0 1 1 14 0q0 13 7 22q11 4 9 15q-23 7-46 0z';

function centreOf(square: number, goal: number): Point {
  const { x, y } = placeOf(square, columnsOf(goal, ROWS));
  return { x: (x + 0.5) * PITCH, y: (y + 0.5) * PITCH + HEADROOM };
}

function Square({ scene, square }: { scene: DuelScene; square: number }): VNode {
  const { x, y } = centreOf(square, scene.goal);
  const mark = markOf(scene, square);
  const start = square === 0 ? 'start' : undefined;
  const isTaken = scene.pawns.some((pawn) => pawn.square === square);
  return (
    <g class="quiz-square" data-mark={mark ?? start} transform={`translate(${x} ${y})`}>
      <rect x={-40} y={-38} width={80} height={76} rx={18} />
      {!isTaken && <text>{squareLabel(square)}</text>}
      {mark && (
        <g class="quiz-square-sign" transform="translate(32 -30)">
          <circle r={16} />
          <text>{SIGNS[mark]}</text>
        </g>
      )}
    </g>
  );
}

function Piece({ scene, pawn }: { scene: DuelScene; pawn: Pawn }): VNode {
  const { x, y } = centreOf(pawn.square, scene.goal);
  const isShared = scene.pawns.every(({ square }) => square === pawn.square);
  const aside = isShared ? (pawn.number - 1.5) * 42 : 0;
  const style = { color: `var(--${pawn.colour})`, transform: `translate(${x + aside}px, ${y}px)` };
  return (
    <g class="quiz-pawn" style={style}>
      {/* A new key on every square starts the hop again. */}
      <g key={pawn.square} class="quiz-hop">
        <path d={PAWN_OUTLINE} />
        <text y={15}>{pawn.number}</text>
      </g>
    </g>
  );
}

export function Track({ scene }: { scene: DuelScene }): VNode {
  const { goal, pawns } = scene;
  const squares = Array.from({ length: goal + 1 }, (_, square) => square);
  const road = squares.map((square) => centreOf(square, goal)).map(({ x, y }) => `${x},${y}`);
  const places = pawns.map(({ name, square }) =>
    t('quiz.duel.place', '{name} is on square {square} of {goal}', { name, square, goal }),
  );
  const viewBox = `0 0 ${columnsOf(goal, ROWS) * PITCH} ${ROWS * PITCH + HEADROOM}`;
  return (
    <svg class="quiz-track" viewBox={viewBox} role="img" aria-label={places.join('. ')}>
      <polyline class="quiz-road" points={road.join(' ')} />
      {squares.map((square) => (
        <Square key={square} scene={scene} square={square} />
      ))}
      {pawns.map((pawn) => (
        <Piece key={pawn.number} scene={scene} pawn={pawn} />
      ))}
    </svg>
  );
}
