import type { VNode } from 'preact';
import { type DieScene, pipsOf } from '../presenter/die.ts';

export function Die({ face, rolling }: DieScene): VNode {
  return (
    <svg
      class={rolling ? 'quiz-die quiz-die-rolling' : 'quiz-die'}
      viewBox="0 0 100 100"
      role="img"
      aria-label={rolling ? 'The die is rolling' : `The die shows ${face}`}
    >
      <rect x={3} y={3} width={94} height={94} rx={20} />
      {pipsOf(face).map(({ x, y }) => (
        <circle key={`${x},${y}`} cx={27 + x * 23} cy={27 + y * 23} r={8.5} />
      ))}
    </svg>
  );
}
